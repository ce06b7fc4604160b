/** What a draft notes about a cell beside its terrain, one bit each. */
export const enum Mark {
  /** Its terrain is final. */
  Reserved = 1,
  /** Nothing may be placed on it. */
  Clear = 2,
  /** Nothing that blocks may be placed on it. */
  Passable = 4,
  /** An entity stands on it. */
  Taken = 8,
  /** A solid entity or an exit stands on it. */
  Blocked = 16,
  /** It is inside a room. */
  Room = 32,
  /** While it is wall, no tunnel is dug through it. */
  Firm = 64,
  /** It is reserved from features too. */
  Spared = 128,
}

/** How far to shift a cell's marks to have one of them as 0 or 1. */
export const enum MarkBit {
  Blocked = 4,
  Room = 5,
}
