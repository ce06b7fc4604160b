import type { CellVisit } from './cells';
import { type Box, intersect, overlaps } from './geometry';
import { hashAt } from './noise';

/** The side of a block, which is also the number of bits in one of its rows. */
const BLOCK = 16;

/**
 * A set of cells anywhere on an endless map. It stores one bit for each cell, in blocks of 16 x 16, and only the blocks
 * that have a member. The blocks are in a hash table made of three typed arrays, because an entry in a Map would take
 * twice as much memory as the block that it points to.
 */
export class CellSet {
  private count = 0;
  /** Each block's column and row. */
  private places = new Int32Array(0);
  private rows = new Uint16Array(0);
  /**
   * The hash table: block numbers, counted from 1, at the hash of their position or in the next free slot. At least a
   * third of the slots stay free.
   */
  private slots = new Int32Array(1);

  has(x: number, y: number): boolean {
    const block = this.slots[this.slotOf(x >> 4, y >> 4)] - 1;
    return block >= 0 && (this.rows[block * BLOCK + (y & 15)] & (1 << (x & 15))) !== 0;
  }

  /** Returns whether the cell is new. */
  add(x: number, y: number): boolean {
    const row = this.claim(x >> 4, y >> 4) * BLOCK + (y & 15);
    const before = this.rows[row];
    return (this.rows[row] |= 1 << (x & 15)) !== before;
  }

  /**
   * Adds every cell of a box, one row of a block at a time, and calls `visitNew` for those that were not in the set.
   */
  addBox(box: Box, visitNew: CellVisit): void {
    for (const block of blocksUnder(box)) {
      const first = this.claim(block.x >> 4, block.y >> 4) * BLOCK;
      const part = intersect(box, block);
      const mask = maskOf(part);
      for (let y = part.y; y < part.y + part.height; y++) {
        visitBits(mask & ~this.rows[first + (y & 15)], block.x, y, visitNew);
        this.rows[first + (y & 15)] |= mask;
      }
    }
  }

  /** Visits the members that lie in a box. */
  forEachIn(box: Box, visit: CellVisit): void {
    for (const block of this.blocksIn(box)) {
      const first = (this.slots[this.slotOf(block.x >> 4, block.y >> 4)] - 1) * BLOCK;
      const part = intersect(box, block);
      for (let y = part.y; y < part.y + part.height; y++) {
        visitBits(maskOf(part) & this.rows[first + (y & 15)], block.x, y, visit);
      }
    }
  }

  /** The rows of the block that holds a cell, if it has any member. The lowest bit of a row is its leftmost cell. */
  rowsAt(x: number, y: number): Uint16Array | undefined {
    const block = this.slots[this.slotOf(x >> 4, y >> 4)] - 1;
    return block < 0 ? undefined : this.rows.subarray(block * BLOCK, (block + 1) * BLOCK);
  }

  /** The blocks that reach into a box and have any member. */
  blocksIn(box: Box): Box[] {
    const { count, places } = this;
    const isVast = box.width * box.height > count * BLOCK * BLOCK;
    if (!isVast) return blocksUnder(box).filter(({ x, y }) => this.slots[this.slotOf(x >> 4, y >> 4)] > 0);
    const all = Array.from({ length: count }, (_, block) => blockAt(places[2 * block], places[2 * block + 1]));
    return all.filter((block) => overlaps(box, block));
  }

  /** The slot that holds a block, or the free one where it would go. */
  private slotOf(column: number, row: number): number {
    const { slots, places } = this;
    for (let slot = Math.floor(hashAt(0, column, row) * slots.length); ; slot = (slot + 1) % slots.length) {
      const block = slots[slot] - 1;
      if (block < 0 || (places[2 * block] === column && places[2 * block + 1] === row)) return slot;
    }
  }

  /** The number of the block at this position. The block is created if it does not exist. */
  private claim(column: number, row: number): number {
    const known = this.slots[this.slotOf(column, row)];
    if (known > 0) return known - 1;
    if (2 * this.count === this.places.length) this.makeRoom(this.count + (this.count >> 2) + 8);
    this.places.set([column, row], 2 * this.count);
    this.slots[this.slotOf(column, row)] = ++this.count;
    return this.count - 1;
  }

  private makeRoom(capacity: number): void {
    const { places, rows } = this;
    (this.places = new Int32Array(2 * capacity)).set(places);
    (this.rows = new Uint16Array(BLOCK * capacity)).set(rows);
    this.slots = new Int32Array(Math.ceil(1.5 * capacity));
    for (let block = 0; block < this.count; block++) {
      this.slots[this.slotOf(places[2 * block], places[2 * block + 1])] = block + 1;
    }
  }
}

function blocksUnder({ x, y, width, height }: Box): Box[] {
  const blocks: Box[] = [];
  if (!(width > 0 && height > 0)) return blocks;
  for (let row = y >> 4; row * BLOCK < y + height; row++) {
    for (let column = x >> 4; column * BLOCK < x + width; column++) blocks.push(blockAt(column, row));
  }
  return blocks;
}

function blockAt(column: number, row: number): Box {
  return { x: column * BLOCK, y: row * BLOCK, width: BLOCK, height: BLOCK };
}

/** The bits of a row that a part of one block covers. */
function maskOf({ x, width }: Box): number {
  return ((1 << width) - 1) << (x & 15);
}

function visitBits(bits: number, left: number, y: number, visit: CellVisit): void {
  for (; bits !== 0; bits &= bits - 1) visit(left + 31 - Math.clz32(bits & -bits), y);
}
