import { parseChoice } from '../../core/base/check';
import { unknownName } from '../../core/base/errors';
import { Side } from '../spot';
import { type Block, tilesOf } from './block';
import { defineLayout, type Layout, type Tiles } from './layout';

/** A corner shows only when both sides next to it join, which leaves 47 of the 256 masks. */
export function blobMask(mask: number): number {
  const sides = mask & 0x55;
  return sides | (mask & (sides << 1) & ((sides >> 1) | (sides << 7)));
}

/** The corners of a cell whose four cells all join: north-east 1, south-east 2, south-west 4, north-west 8. */
export function cornersOf(mask: number): number {
  const shown = blobMask(mask);
  return ((shown >> 1) & 1) | ((shown >> 2) & 2) | ((shown >> 3) & 4) | ((shown >> 4) & 8);
}

const upTo = (length: number): number[] => Array.from({ length }, (_, at) => at);

/** The 47 neighbour masks of a blob, in the `'ascending'` order. */
export const BLOB_MASKS: readonly number[] = upTo(256).filter((mask) => blobMask(mask) === mask);

const READING_BITS = [Side.NW, Side.N, Side.NE, Side.W, Side.E, Side.SW, Side.S, Side.SE];

/** How wide a template is, and the case that each of its tiles shows. */
type Order = readonly [width: number, cases: readonly number[]];

// prettier-ignore
const BLOB_ORDERS = {
  ascending: [8, BLOB_MASKS],
  reading: [8, [...BLOB_MASKS].sort((a, b) => pack(a, READING_BITS) - pack(b, READING_BITS))],
  cr31: [7, [
    0, 4, 92, 124, 116, 80, -1,
    16, 20, 87, 223, 241, 21, 64,
    29, 117, 85, 71, 221, 125, 112,
    31, 253, 113, 28, 127, 247, 209,
    23, 199, 213, 95, 255, 245, 81,
    5, 84, 93, 119, 215, 193, 17,
    -1, 1, 7, 197, 69, 68, 65,
  ]],
  godot: [12, [
    16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112,
    17, 21, 85, 81, 29, 127, 253, 113, 31, 119, -1, 245,
    1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241,
    0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193,
  ]],
  gamemaker: [8, [
    255, 127, 253, 125, 247, 119, 245, 117,
    223, 95, 221, 93, 215, 87, 213, 85,
    31, 29, 23, 21, 124, 116, 92, 84,
    241, 209, 113, 81, 199, 71, 197, 69,
    17, 68, 28, 20, 112, 80, 193, 65,
    7, 5, 16, 4, 1, 64, 0,
  ]],
} satisfies Record<string, Order>;

const EDGE_ORDERS = {
  ascending: [4, upTo(16)],
  cr31: [4, [4, 6, 14, 12, 5, 7, 15, 13, 1, 3, 11, 9, 0, 2, 10, 8]],
} satisfies Record<string, Order>;

const CORNER_ORDERS = {
  ascending: [4, upTo(16)],
  cr31: [4, [4, 3, 14, 6, 10, 7, 15, 13, 1, 9, 11, 12, 0, 2, 5, 8]],
} satisfies Record<string, Order>;

export type CornerOrder = keyof typeof CORNER_ORDERS;

/** A 47-tile blob autotile set, which can draw any shape. */
export function blob47(block: Block, order: keyof typeof BLOB_ORDERS = 'ascending'): Layout {
  return inOrder(block, BLOB_ORDERS, order, blobMask);
}

/**
 * A 16-tile edge autotile set. In ascending order, a tile's position in the set is the sum of its joined sides: N 1, E
 * 2, S 4, W 8.
 */
export function edges16(block: Block, order: keyof typeof EDGE_ORDERS = 'ascending'): Layout {
  return inOrder(block, EDGE_ORDERS, order, (mask) => pack(mask, [Side.N, Side.E, Side.S, Side.W]));
}

/**
 * A 16-tile corner autotile set. In ascending order, a tile's position in the set is the sum of its filled corners: NE
 * 1, SE 2, SW 4, NW 8. A cell that fills no corner gets the full tile, since the empty tile would make it invisible.
 */
export function corners16(block: Block, order: CornerOrder = 'ascending'): Layout {
  return { ...inOrder(block, CORNER_ORDERS, order, (mask) => cornersOf(mask) || 15), minWall: { width: 2, height: 2 } };
}

/** The tiles of a corner set, by the sum of their filled corners. */
export function cornerTiles(block: Block, order: CornerOrder): Tiles[] {
  const [width, shown] = CORNER_ORDERS[parseChoice(order, 'order', Object.keys(CORNER_ORDERS) as CornerOrder[])];
  const tiles = tilesOf(block, width, shown.length);
  return upTo(16).map((corners) => tiles[shown.indexOf(corners)]);
}

/** A layout that depends only on the neighbour mask, so it costs one table look-up per cell. */
export function byMask(cases: readonly Tiles[], placeOf: (mask: number) => number): Layout {
  const places = upTo(256).map(placeOf);
  return defineLayout(cases, (spot) => places[spot.mask]);
}

function inOrder(block: Block, orders: Record<string, Order>, name: string, caseOf: (mask: number) => number): Layout {
  if (!Object.hasOwn(orders, name)) throw unknownName('order', name, Object.keys(orders));
  const [width, shown] = orders[name];
  const cases = shown.filter((each) => each >= 0);
  const tiles = tilesOf(block, width, shown.length).filter((_, at) => shown[at] >= 0);
  return byMask(tiles, (mask) => cases.indexOf(caseOf(mask)));
}

function pack(mask: number, bits: readonly number[]): number {
  return bits.reduce((sum, bit, place) => (mask & bit ? sum + (1 << place) : sum), 0);
}
