import type { Prefab, Range, RoomData, RoomRole } from '../../kit';
import type { ShapeChoice } from '../shared/shapes-option';

/** The most rooms that a flow may have, with every run at its longest. */
export const MOST_ROOMS = 500;

/** One room of a flow. */
export interface FlowRoom {
  /** One room is the `'start'`, and one the `'goal'`, which holds the stairs down. Any other role is the game's own. */
  role?: RoomRole;
  tags?: string | readonly string[];
  /** The room gets a copy as its `data`. */
  data?: RoomData;
  /**
   * The size of its interior, in cells: one number, `[least, most]`, or either of those for each of `{ width, height
   * }`.
   */
  size?: number | Range | { width: number | Range; height: number | Range };
  /** Its shape, or several to pick from. */
  shape?: ShapeChoice | readonly ShapeChoice[];
  /** Prefabs to pick from, in place of a size and a shape. A string is the name of a prefab, or else a tag. */
  prefabs?: readonly (Prefab | string)[];
  /** The key, or the keys, that lie in it. Each opens one link with that `lock`. */
  key?: string | readonly string[];
  /** The switch that stands in it. It opens every link with that `switch`. */
  switch?: string;
  /**
   * The chance that a floor has this room; `true` means 0.5. A room that is left out loses its links, but if it has
   * exactly two they are merged into one.
   */
  optional?: boolean | number;
  /**
   * Turns it into a chain of this many rooms: a number or `[least, most]`. Links to it reach the first room, and links
   * from it leave the last.
   */
  run?: number | Range;
}

/**
 * The options of a link. It is a plain door unless it has `open`, `lock`, `switch`, `secret`, `oneWay` or `shortcut`.
 */
export interface FlowLinkOptions {
  /** An arch, with no door. */
  open?: boolean;
  /** A locked door, and the name of its key. */
  lock?: string;
  /** A gate, and the name of its switch. */
  switch?: string;
  secret?: boolean;
  /** A door that can only be passed from the first room to the second. */
  oneWay?: boolean;
  /** A door that opens only from the first room, and then stays open both ways. */
  shortcut?: boolean;
  /** False for rooms that stand wall to wall, true for a corridor. By default it may be either. */
  corridor?: boolean;
  /** The length of the corridor between the two rooms' walls, in cells: a maximum, or `[least, most]`. */
  length?: number | Range;
}

export type FlowLink = readonly [from: string, to: string, options?: FlowLinkOptions];

/** A room graph: the rooms of a floor by name, and the links between them. */
export interface Flow {
  rooms: Record<string, FlowRoom>;
  links: readonly FlowLink[];
  /** How likely it is to be picked from a list of flows: 1 by default. */
  weight?: number;
}

/** The options that each make a link a different kind of door. */
export const DOOR_OPTIONS = ['open', 'lock', 'switch', 'secret', 'oneWay', 'shortcut'] as const;

export function doorOf(link: FlowLinkOptions): (typeof DOOR_OPTIONS)[number] | undefined {
  return DOOR_OPTIONS.find((name) => link[name]);
}

/** A single number `n` means the range `[n, n]`. */
export function rangeOf(value: number | Range): Range {
  return typeof value === 'number' ? [value, value] : value;
}

/** The range of corridor lengths, in cells, that a link allows. */
export function lengthsOf({ corridor, length = Infinity }: FlowLinkOptions): Range {
  const [least, most] = typeof length === 'number' ? [0, length] : length;
  return corridor === false ? [0, 0] : [Math.max(least, corridor ? 1 : 0), most];
}
