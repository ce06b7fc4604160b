import type { FlatGrid } from '../../model/grid';
import { Code, MOST_TERRAINS } from '../../model/terrain';

export const PLACES = ['room', 'corridor', 'deadEnd', 'wall', 'outdoors'] as const;

/**
 * - `room`: inside a room or building.
 * - `corridor`: floor outside every room, which in a cave is all of it.
 * - `deadEnd`: the far end of a passage or nook.
 * - `wall`: beside a wall.
 * - `outdoors`: ground or road.
 */
export type Place = (typeof PLACES)[number];

type Cells = Pick<FlatGrid, 'codes' | 'width' | 'palette'>;

const enum Bit {
  Room = 1,
  Corridor = 2,
  DeadEnd = 4,
  Wall = 8,
  Outdoors = 16,
}

/** One bit for each place, in the order of `PLACES`. */
export function bitsOf(places: readonly Place[]): number {
  return places.reduce((bits, place) => bits | (1 << PLACES.indexOf(place)), 0);
}

/** The places that each terrain stands for outside a room, by its code. */
const TERRAIN_BITS = new Uint8Array(MOST_TERRAINS);
TERRAIN_BITS[Code.Floor] = Bit.Corridor;
TERRAIN_BITS[Code.Ground] = TERRAIN_BITS[Code.Road] = Bit.Outdoors;

/** The bits of the places that a walkable cell is in, where `inRoom` is 0 or 1. The cell must not be on the grid's edge. */
export function placesAt(grid: Cells, index: number, inRoom: number, passageWidth: number): number {
  const { codes, width } = grid;
  const { walkable } = grid.palette;
  const north = codes[index - width];
  const south = codes[index + width];
  const west = codes[index - 1];
  const east = codes[index + 1];
  // Wall is code 0, so only it goes negative when 1 is subtracted. Sign bits replace branches here that the CPU could
  // not predict.
  let bits = (((north - 1) | (south - 1) | (west - 1) | (east - 1)) >> 31) & Bit.Wall;
  bits |= (TERRAIN_BITS[grid.palette.grounds[codes[index]]] & ~(inRoom * Bit.Corridor)) | (inRoom * Bit.Room);
  const openSides = walkable[north] + walkable[south] + walkable[west] + walkable[east];
  if (passageWidth === 1) return bits | (((openSides - 2) >> 31) & Bit.DeadEnd);
  if (openSides === 4) return bits;
  const isDeadEnd =
    endsPassage(grid, index, -width, 1, passageWidth) ||
    endsPassage(grid, index, width, 1, passageWidth) ||
    endsPassage(grid, index, -1, width, passageWidth) ||
    endsPassage(grid, index, 1, width, passageWidth);
  return isDeadEnd ? bits | Bit.DeadEnd : bits;
}

/** Whether the cells across a passage, at most `widest` of them, are all stopped in the direction `ahead`. */
function endsPassage(
  { codes, palette: { walkable } }: Cells,
  index: number,
  ahead: number,
  across: number,
  widest: number,
): boolean {
  let first = index;
  while (walkable[codes[first - across]] && index - first < widest * across) first -= across;
  for (let cell = first, count = 1; walkable[codes[cell]]; cell += across, count++) {
    if (count > widest || walkable[codes[cell + ahead]]) return false;
  }
  return true;
}
