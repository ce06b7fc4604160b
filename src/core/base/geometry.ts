import { DungeonError, quote } from './errors';

/** A position in cells. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** A width and a height. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle of cells, from its top left corner. */
export interface Box extends Cell, Size {}

/** The four steps to a neighbour, clockwise from north. */
export const STEPS: readonly Cell[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/** How far from the origin an endless level reaches, in cells. Within it every `cellKey` is an exact number. */
export const FARTHEST = 30_000_000;

/** Packs a pair of coordinates, which may be negative, into one number for use as a key. */
export function cellKey(x: number, y: number): number {
  return y * 0x4000000 + x;
}

export function clamp(value: number, least: number, most: number): number {
  return value < least ? least : value > most ? most : value;
}

export function contains(box: Box, x: number, y: number): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

export function isSameBox(a: Box, b: Box): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The box with a margin added on every side. A negative margin shrinks it. */
export function grow(box: Box, marginX: number, marginY: number = marginX): Box {
  return { x: box.x - marginX, y: box.y - marginY, width: box.width + 2 * marginX, height: box.height + 2 * marginY };
}

/** The box that two boxes share. Its width or height is 0 if they do not overlap. */
export function intersect(a: Box, b: Box): Box {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x);
  return { x, y, width, height: Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y) };
}

/**
 * A box's fields as small integers. JavaScript engines give all boxes the same layout, so once any box has held a
 * fraction they all hold doubles, and a hot loop that counts from one runs at half speed.
 */
export function wholeNumbersOf({ x, y, width, height }: Box): [x: number, y: number, width: number, height: number] {
  return [x | 0, y | 0, width | 0, height | 0];
}

export function centreOf(box: Box): Cell {
  return { x: box.x + (box.width >> 1), y: box.y + (box.height >> 1) };
}

/** The square that reaches `radius` cells from `centre` each way. */
export function around(centre: Cell, radius: number): Box {
  return { x: centre.x - radius, y: centre.y - radius, width: 2 * radius + 1, height: 2 * radius + 1 };
}

/** The Manhattan distance between two cells: the steps from one to the other if nothing is in the way. */
export function stepsBetween(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** Throws unless `x` and `y` are whole numbers, to catch pixels and NaN where `caller` needs a cell. */
export function checkCell(cell: Cell, caller: string): void {
  if (Number.isInteger(cell?.x) && Number.isInteger(cell.y)) return;
  throw new DungeonError(`${caller} needs x and y in whole cells, but got ${quote(cell?.x)} and ${quote(cell?.y)}.`);
}

/** A copy of a cell, box or entity, moved right by `by.x` and down by `by.y`. */
export function moved<Placed extends Cell>(placed: Placed, by: Cell): Placed {
  return { ...placed, x: placed.x + by.x, y: placed.y + by.y };
}

/**
 * Like `moved`, for a box with no other fields. It is many times faster, since it always builds the same shape of
 * object.
 */
export function movedBox({ x, y, width, height }: Box, by: Cell): Box {
  return { x: x + by.x, y: y + by.y, width, height };
}

/** The cell that is `steps` cells away in a direction. `way` is the direction's index in `STEPS`. */
export function stepped({ x, y }: Cell, way: number, steps: number): Cell {
  return { x: x + STEPS[way].x * steps, y: y + STEPS[way].y * steps };
}

/** The smallest box that contains both boxes. */
export function union(a: Box, b: Box): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}
