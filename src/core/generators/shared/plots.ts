import type { Block, Lattice } from '../../kit';

/**
 * A bit set of the lattice nodes that have a room on them, 32 to a word, so that a whole row of a block is tested at
 * once.
 */
export class Plots {
  private readonly taken: Int32Array;
  /** The words are stored column by column, because blocks are read from top to bottom. */
  private readonly rows: number;

  constructor(private readonly lattice: Lattice) {
    this.rows = lattice.rows;
    this.taken = lattice.draft.scratch.ints(((lattice.columns + 31) >> 5) * this.rows);
  }

  /** Whether no room stands on a block or within `gap` nodes of it. */
  isClear(column: number, row: number, across: number, down: number, gap: number): boolean {
    const { taken, rows } = this;
    const left = Math.max(0, column - gap);
    const right = Math.min(this.lattice.columns, column + across + gap) - 1;
    const top = Math.max(0, row - gap);
    const bottom = Math.min(rows, row + down + gap);
    for (let word = left >> 5; word <= right >> 5; word++) {
      const bits = bitsBetween(left, right, word);
      for (let i = word * rows + top, end = word * rows + bottom; i < end; i++) if (taken[i] & bits) return false;
    }
    return true;
  }

  take({ column, row, across, down }: Block): void {
    const { taken, rows } = this;
    const right = column + across - 1;
    for (let word = column >> 5; word <= right >> 5; word++) {
      const bits = bitsBetween(column, right, word);
      for (let i = word * rows + row, end = i + down; i < end; i++) taken[i] |= bits;
    }
  }
}

/** The mask, within one word of a row, for the columns from `left` to `right`. */
function bitsBetween(left: number, right: number, word: number): number {
  return (-1 << Math.max(0, left - 32 * word)) & (-1 >>> Math.max(0, 32 * word + 31 - right));
}
