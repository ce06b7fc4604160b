import type { Box } from '../space/geometry';

/** A built-in role, or one of a generator's own. */
export type RoomRole =
  'start' | 'goal' | 'treasure' | 'deadEnd' | 'inn' | 'smithy' | 'shop' | 'temple' | 'home' | (string & {});

/** A room, hall or building. Its bounds include its walls. */
export interface Room extends Box {
  readonly id: string;
  /** `'room'`, `'hall'`, `'building'`, or a generator's own. */
  readonly kind: string;
  /** The bounds less the walls. */
  readonly interior: Box;
  /**
   * What it is for. A building is an `'inn'`, `'smithy'`, `'shop'`, `'temple'` or `'home'`; a room of a finite dungeon
   * may be the `'start'`, the `'goal'`, a `'treasure'` room or a `'deadEnd'`.
   */
  readonly role?: RoomRole;
  /** The name of the piece that it was made from. */
  readonly name?: string;
  /** That piece's tags. */
  readonly tags?: readonly string[];
  /** How many rooms are walked through to get here from the start. Not on a streamed level. */
  readonly depth?: number;
  /** The ids of the rooms that can be walked to without crossing another. Not on a streamed level. */
  readonly links?: readonly string[];
  /** Whether it is among its level's `mainPath`. */
  readonly onMainPath?: boolean;
}
