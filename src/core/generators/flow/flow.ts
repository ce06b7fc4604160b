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
  /** The sides of its inside, in cells: one number, `[least, most]`, or either for each of `{ width, height }`. */
  size?: number | Range | { width: number | Range; height: number | Range };
  /** Its shape, or several to pick from. */
  shape?: ShapeChoice | readonly ShapeChoice[];
  /** Pieces to pick from, in place of a size and a shape. Text is the name of a piece, or else a tag. */
  prefabs?: readonly (Prefab | string)[];
  /** The key, or the keys, that lie in it. Each opens one link with that `lock`. */
  key?: string | readonly string[];
  /** The switch that stands in it. It opens every link with that `switch`. */
  switch?: string;
  /** The chance that the room is there; `true` is a half. Without it, its links go too, but just two become one. */
  optional?: boolean | number;
  /** Makes it a row of this many rooms, or of `[least, most]`. Links to it reach the first, and links from it leave the last. */
  run?: number | Range;
}

/** What a link is. With none of the first six it is a plain door. */
export interface FlowLinkOptions {
  /** An arch, with no door. */
  open?: boolean;
  /** A locked door, and the name of its key. */
  lock?: string;
  /** A gate, and the name of its switch. */
  switch?: string;
  secret?: boolean;
  /** Only ever passed from the first room to the second. */
  oneWay?: boolean;
  /** Opens from the first room, and then stays open both ways. */
  shortcut?: boolean;
  /** False for rooms that stand wall to wall, true for a corridor. By default it may be either. */
  corridor?: boolean;
  /** The most cells of corridor between the walls of the two rooms, or `[least, most]`. */
  length?: number | Range;
}

export type FlowLink = readonly [from: string, to: string, options?: FlowLinkOptions];

/** The rooms of a floor by their keys, and the links between them. */
export interface Flow {
  rooms: Record<string, FlowRoom>;
  links: readonly FlowLink[];
  /** How likely it is in a list of flows: 1 by default. */
  weight?: number;
}

/** The options that each make a link another kind of door. */
export const DOOR_OPTIONS = ['open', 'lock', 'switch', 'secret', 'oneWay', 'shortcut'] as const;

export function doorOf(link: FlowLinkOptions): (typeof DOOR_OPTIONS)[number] | undefined {
  return DOOR_OPTIONS.find((name) => link[name]);
}

/** One number stands for a range that holds only it. */
export function rangeOf(value: number | Range): Range {
  return typeof value === 'number' ? [value, value] : value;
}

/** The cells of corridor that a link may have. */
export function lengthsOf({ corridor, length = Infinity }: FlowLinkOptions): Range {
  const [least, most] = typeof length === 'number' ? [0, length] : length;
  return corridor === false ? [0, 0] : [Math.max(least, corridor ? 1 : 0), most];
}
