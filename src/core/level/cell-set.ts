import { type Box, type Cell, cellKey, intersect, overlaps } from '../space/geometry';

/** The side of a block, which is also the number of bits in one of its rows. */
export const BLOCK = 32;

type Visit = (x: number, y: number) => void;

/** A set of cells anywhere on an endless map, at one bit a cell in the blocks that have any. */
export class CellSet {
  /** Where each block's rows begin. They share one array, because an array of their own would weigh more than they do. */
  private readonly offsets = new Map<number, number>();
  private rows = new Int32Array(0);

  has(x: number, y: number): boolean {
    const offset = this.offsets.get(cellKey(x >> 5, y >> 5));
    return offset !== undefined && (this.rows[offset + (y & 31)] & (1 << x)) !== 0;
  }

  /** Returns whether the cell is new. */
  add(x: number, y: number): boolean {
    const row = this.offsetOf(x >> 5, y >> 5) + (y & 31);
    const before = this.rows[row];
    return (this.rows[row] |= 1 << x) !== before;
  }

  /** Adds a box a row of a block at a time, and visits only the cells that are new. */
  addBox(box: Box, visitNew: Visit): void {
    for (const block of blocksIn(box)) {
      const offset = this.offsetOf(block.x >> 5, block.y >> 5);
      const part = intersect(box, block);
      const mask = maskOf(part);
      for (let y = part.y; y < part.y + part.height; y++) {
        visitBits(mask & ~this.rows[offset + (y & 31)], block.x, y, visitNew);
        this.rows[offset + (y & 31)] |= mask;
      }
    }
  }

  /** Visits the members that lie in a box. */
  forEachIn(box: Box, visit: Visit): void {
    const isVast = box.width * box.height > this.offsets.size * BLOCK * BLOCK;
    for (const block of isVast ? this.blocks() : blocksIn(box)) {
      if (overlaps(box, block)) this.forEachInBlock(intersect(box, block), visit);
    }
  }

  /** Visits the members in a box that lies within one block. */
  forEachInBlock(part: Box, visit: Visit): void {
    const offset = this.offsets.get(cellKey(part.x >> 5, part.y >> 5));
    if (offset === undefined) return;
    for (let y = part.y; y < part.y + part.height; y++) {
      visitBits(maskOf(part) & this.rows[offset + (y & 31)], part.x & -BLOCK, y, visit);
    }
  }

  /** The blocks that have any member. */
  blocks(): Box[] {
    return Array.from(this.offsets.keys(), (key) => {
      const { x, y } = cellOfKey(key);
      return blockAt(x, y);
    });
  }

  private offsetOf(column: number, row: number): number {
    const known = this.offsets.get(cellKey(column, row));
    if (known !== undefined) return known;
    const offset = this.offsets.size * BLOCK;
    if (offset === this.rows.length) {
      const { rows } = this;
      this.rows = new Int32Array(offset + BLOCK * (8 + (this.offsets.size >> 3)));
      this.rows.set(rows);
    }
    this.offsets.set(cellKey(column, row), offset);
    return offset;
  }
}

/** The cell that `cellKey` gave a key for. */
export function cellOfKey(key: number): Cell {
  const y = Math.round(key / cellKey(0, 1)) | 0;
  return { x: key - cellKey(0, y), y };
}

function blocksIn({ x, y, width, height }: Box): Box[] {
  const blocks: Box[] = [];
  if (!(width > 0 && height > 0)) return blocks;
  for (let row = y >> 5; row * BLOCK < y + height; row++) {
    for (let column = x >> 5; column * BLOCK < x + width; column++) blocks.push(blockAt(column, row));
  }
  return blocks;
}

function blockAt(column: number, row: number): Box {
  return { x: column * BLOCK, y: row * BLOCK, width: BLOCK, height: BLOCK };
}

/** The bits of a row that a part of one block covers. A shift counts modulo 32, so `x` needs no masking. */
function maskOf({ x, width }: Box): number {
  return (-1 >>> (BLOCK - width)) << x;
}

function visitBits(bits: number, left: number, y: number, visit: Visit): void {
  for (; bits !== 0; bits &= bits - 1) visit(left + 31 - Math.clz32(bits & -bits), y);
}
