import { DungeonError, unknownName } from '../../core/errors';
import { Side } from '../spot';
import { defineLayout, type Layout, type Tiles } from './layout';

/**
 * Where a set's tiles are: its first index, when they follow one another; `{ first, columns }` for a block on a sheet
 * that is `columns` tiles wide; or each of them in order.
 */
export type Block = number | { first: number; columns: number } | readonly Tiles[];

/** The tiles of a block, row after row. */
export function tilesOf(block: Block, width: number, count: number): readonly Tiles[] {
  if (Array.isArray(block)) {
    if (block.length === count) return block;
    throw new DungeonError(`This layout takes ${count} tiles, but got ${block.length}.`);
  }
  const { first, columns } = typeof block === 'number' ? { first: block, columns: width } : { ...(block as Placed) };
  if (!(columns >= width)) throw new DungeonError(`This layout needs "columns", the sheet's width: ${width} or more.`);
  return Array.from({ length: count }, (_, at) => first + Math.floor(at / width) * columns + (at % width));
}

type Placed = Extract<Block, { first: number }>;

/** A corner shows only when both sides next to it join, which leaves 47 of the 256 masks. */
export function blobMask(mask: number): number {
  const sides = mask & 0x55;
  return sides | (mask & (sides << 1) & ((sides >> 1) | (sides << 7)));
}

const ALL_MASKS = Array.from({ length: 256 }, (_, mask) => mask);

/** The 47 neighbour masks of a blob, in the `'ascending'` order. */
export const BLOB_MASKS: readonly number[] = ALL_MASKS.filter((mask) => blobMask(mask) === mask);

function byMask(cases: readonly Tiles[], caseOf: (mask: number) => number): Layout {
  const table = Uint8Array.from(ALL_MASKS, caseOf);
  return defineLayout(cases, (spot) => table[spot.mask]);
}

const BLOB_ORDERS = { ascending: { width: 8, masks: BLOB_MASKS } };

/** A 47-tile blob, which draws any shape. */
export function blob47(block: Block, order: keyof typeof BLOB_ORDERS = 'ascending'): Layout {
  if (!Object.hasOwn(BLOB_ORDERS, order)) throw unknownName('blob order', order, Object.keys(BLOB_ORDERS));
  const { width, masks } = BLOB_ORDERS[order];
  const tiles = tilesOf(block, width, masks.length);
  return byMask(
    BLOB_MASKS.map((mask) => tiles[masks.indexOf(mask)]),
    (mask) => BLOB_MASKS.indexOf(blobMask(mask)),
  );
}

/** A 16-tile edge set. A tile's place is the sum of its joined sides: north 1, east 2, south 4, west 8. */
export function edges16(block: Block): Layout {
  return byMask(tilesOf(block, 4, 16), (mask) => pack(mask, [Side.N, Side.E, Side.S, Side.W]));
}

function pack(mask: number, bits: readonly number[]): number {
  return bits.reduce((sum, bit, place) => (mask & bit ? sum + (1 << place) : sum), 0);
}
