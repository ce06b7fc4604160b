import { cellsIn } from '../../base/cells';
import { type Box, type Cell, clamp, type Size } from '../../base/geometry';
import { hashAt } from '../../base/noise';
import { Random } from '../../base/random';
import { boundsOf } from '../../model/limits';
import type { SharedSettings } from '../config';

/** The side of a chunk. The last one across or down a container takes the remainder, so it is 16 to 47 cells. */
export const CHUNK_SIDE = 32;

/** A join keeps this far from the start of its edge, and its first cell `JOIN_INSET + 3` from the end. */
const JOIN_INSET = 6;

/**
 * Where the chunks of a level lie, and where each meets its neighbours. A chunk is identified by its column and row, as
 * `{x, y}`. All of this is part of the save format.
 */
export class Chunking {
  readonly bounds: Box;
  /** The columns and rows that hold chunks. */
  readonly range: Box;
  private readonly salts: readonly number[];

  constructor(private readonly settings: Pick<SharedSettings, 'seed' | keyof Size | 'passageWidth' | 'minWall'>) {
    const bounds = (this.bounds = boundsOf(settings));
    const count = (cells: number): number => Math.max(1, Math.round(cells / CHUNK_SIDE));
    this.range = { x: bounds.x >> 5, y: bounds.y >> 5, width: count(bounds.width), height: count(bounds.height) };
    const random = new Random(`${settings.seed}/joins`);
    this.salts = [random.salt(), random.salt()];
  }

  /** The chunk that holds a cell, or is nearest to it. */
  chunkOf(x: number, y: number): Cell {
    const { range } = this;
    return {
      x: clamp(Math.floor(x / CHUNK_SIDE), range.x, range.x + range.width - 1),
      y: clamp(Math.floor(y / CHUNK_SIDE), range.y, range.y + range.height - 1),
    };
  }

  /** The cells of a chunk. */
  boxOf({ x: column, y: row }: Cell): Box {
    const { bounds, range } = this;
    const x = column * CHUNK_SIDE;
    const y = row * CHUNK_SIDE;
    const width = column === range.x + range.width - 1 ? bounds.x + bounds.width - x : CHUNK_SIDE;
    return { x, y, width, height: row === range.y + range.height - 1 ? bounds.y + bounds.height - y : CHUNK_SIDE };
  }

  /** The columns and rows of the chunks that a box of cells reaches into. */
  rangeOf({ x, y, width, height }: Box): Box {
    const first = this.chunkOf(x, y);
    const last = this.chunkOf(x + width - 1, y + height - 1);
    return { x: first.x, y: first.y, width: last.x - first.x + 1, height: last.y - first.y + 1 };
  }

  /** The chunks that a box of cells reaches into, row by row. */
  chunksIn(box: Box): Cell[] {
    return cellsIn(this.rangeOf(box));
  }

  /** The gaps, `passageWidth` wide, that lie across a chunk's left and top edges. Its neighbours own the other two. */
  joinsOf(chunk: Cell): Box[] {
    const { passageWidth, minWall } = this.settings;
    const { x, y, width, height } = this.boxOf(chunk);
    const along = (edge: number, length: number): number =>
      JOIN_INSET + Math.floor(hashAt(this.salts[edge], chunk.x, chunk.y) * Math.max(0, length - 2 * JOIN_INSET - 3));
    // A join reaches past the walls that two chunks share, since neither of them may dig those.
    const across = Math.max(passageWidth, minWall.width);
    const down = Math.max(passageWidth, minWall.height);
    const left = { x: x - across, y: y + along(0, height), width: 2 * across, height: passageWidth };
    const top = { x: x + along(1, width), y: y - down, width: passageWidth, height: 2 * down };
    return [...(chunk.x > this.range.x ? [left] : []), ...(chunk.y > this.range.y ? [top] : [])];
  }
}
