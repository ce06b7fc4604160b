import { DungeonError, quote } from '../../core/base/errors';
import type { Tiles } from './layout';

/** A rectangle of tiles on a sheet. */
interface Placed {
  /** The index of its top left tile. */
  readonly first: number;
  /** How many tiles wide the whole sheet is. */
  readonly columns: number;
}

/**
 * Where the tiles of a set are on the sheet: the first index if they are consecutive, a rectangle on a wider sheet, or
 * a list.
 */
export type Block = number | Placed | readonly Tiles[];

/** The tiles of a block that is `width` tiles wide, row after row. */
export function tilesOf(block: Block, width: number, count: number): readonly Tiles[] {
  const { first, columns } = typeof block === 'number' ? { first: block, columns: width } : { ...(block as Placed) };
  if (first >= 0 && columns >= width) {
    return Array.from({ length: count }, (_, at) => first + Math.floor(at / width) * columns + (at % width));
  }
  if (Array.isArray(block) && block.length === count) return block;
  throw new DungeonError(
    `This layout takes its first index, a list of ${count} tiles, or { first, columns } for a sheet of ${width} ` +
      `columns or more, but got ${quote(block)}.`,
  );
}
