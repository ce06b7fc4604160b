import { type Draft, type Random, repeat, type Steps } from '../../kit';

/** The share of open cells is rounded to this many binary digits. */
const SHARE_BITS = 7;

/**
 * A cellular automaton that packs 32 cells into each number, one bit each, and so updates 32 at once. It covers the map
 * except for its edge. Each row has a spare number before it, and the top and bottom rows are stored but stay solid.
 */
export class Automaton {
  private open: Int32Array;
  private spare: Int32Array;
  private readonly rows: number;
  private readonly stride: number;
  /** The bits of a row's last number that are on the map. */
  private readonly lastBits: number;

  constructor({ width, height, scratch }: Pick<Draft, 'width' | 'height' | 'scratch'>) {
    this.rows = height - 2;
    this.stride = ((width - 2) >> 5) + 2;
    this.lastBits = ~(-1 << ((width - 2) & 31));
    this.open = scratch.ints(this.stride * height + 1);
    this.spare = scratch.ints(this.open.length);
  }

  /**
   * Opens a random `share` of the cells. Each binary digit of the share, from the lowest, combines the bits so far with
   * random ones: a 0 halves the open cells, and a 1 halves the solid cells.
   */
  scatter(random: Random, share: number): Steps {
    const digits = Math.round(share * (1 << SHARE_BITS));
    return this.forEachRow(this.open, 8, (first, end) => {
      for (let word = first; word < end; word++) {
        let bits = 0;
        for (let digit = 0; digit < SHARE_BITS; digit++)
          bits = digits & (1 << digit) ? bits | random.salt() : bits & random.salt();
        this.open[word] = bits;
      }
    });
  }

  /** Each cell becomes open if most of the 3 x 3 cells around it are open, and otherwise solid. */
  smooth(): Steps {
    const { open: from, spare: to, stride } = this;
    this.open = to;
    this.spare = from;
    return this.forEachRow(to, 4, (first, end) => {
      for (let word = first; word < end; word++) {
        // The nine cells are added as binary digits: first the three of each row, then the rows.
        const above = word - stride;
        const below = word + stride;
        const one = onesAt(from, above) ^ onesAt(from, word) ^ onesAt(from, below);
        const two = mostOf(onesAt(from, above), onesAt(from, word), onesAt(from, below));
        const otherTwo = twosAt(from, above) ^ twosAt(from, word) ^ twosAt(from, below);
        const four = mostOf(twosAt(from, above), twosAt(from, word), twosAt(from, below));
        to[word] = (four & (one | two | otherTwo)) | (one & two & otherTwo);
      }
    });
  }

  /** Calls `visit` for each horizontal run of open cells, with its position on the map. */
  forEachRun(visit: (x: number, y: number, length: number) => void): Steps {
    return this.forEachRow(this.open, 32, (first, end, y) => {
      for (let word = first; word < end; word++) {
        for (let bits = this.open[word]; bits !== 0;) {
          const lowest = bits & -bits;
          // Adding the lowest bit carries through its stretch and sets the bit after it.
          const carried = (bits + lowest) | 0;
          const start = bitIndex(lowest);
          visit(1 + 32 * (word - first) + start, y, (carried === 0 ? 32 : bitIndex(carried & -carried)) - start);
          bits &= carried;
        }
      }
    });
  }

  private forEachRow(
    cells: Int32Array,
    cellsEach: number,
    work: (first: number, end: number, y: number) => void,
  ): Steps {
    const { stride, lastBits } = this;
    return repeat(this.rows, cellsEach * stride, (row) => {
      const end = (row + 2) * stride;
      work(end - stride + 1, end, row + 1);
      cells[end - 1] &= lastBits;
    });
  }
}

/** For each cell, the low bit of the number of open cells among it and its left and right neighbours. */
function onesAt(cells: Int32Array, word: number): number {
  return leftOf(cells, word) ^ cells[word] ^ rightOf(cells, word);
}

function twosAt(cells: Int32Array, word: number): number {
  return mostOf(leftOf(cells, word), cells[word], rightOf(cells, word));
}

function leftOf(cells: Int32Array, word: number): number {
  return (cells[word] << 1) | (cells[word - 1] >>> 31);
}

function rightOf(cells: Int32Array, word: number): number {
  return (cells[word] >>> 1) | (cells[word + 1] << 31);
}

/** The bits that are set in at least two of three numbers. */
function mostOf(a: number, b: number, c: number): number {
  return (a & b) | (c & (a | b));
}

function bitIndex(bit: number): number {
  return 31 - Math.clz32(bit);
}
