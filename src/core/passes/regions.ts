import { type Draft, Mark, MarkBit } from '../generation/draft';
import type { Scratch } from '../generation/scratch';
import { inSlices, type Steps } from '../generation/steps';
import { DisjointSets } from '../space/disjoint-sets';

const enum Quad {
  /** A 1 in each of the four cells. */
  Ones = 0x01010101,
}

/**
 * 1 for each cell where a square of `side`, with its top left corner there, has only open cells under it. The edge of a
 * sealed draft is never open, so code that walks these cells needs no bounds checks.
 */
export function* findOpenCells(draft: Draft, side: number = 1): Steps<Uint8Array> {
  const { marks, width } = draft;
  const { codes, palette } = draft.grid;
  const open = draft.scratch.bytes(codes.length);
  const quads = codes.length >> 2;
  yield* inSlices(quads, 1, (from, to) =>
    markOpen(quadsOf(open), quadsOf(codes), palette.walkable, quadsOf(marks), from, to),
  );
  for (let i = 4 * quads; i < codes.length; i++) open[i] = marks[i] & Mark.Blocked ? 0 : palette.walkable[codes[i]];
  for (let grown = 1; grown < side; grown++) {
    yield* inSlices(codes.length - width - 1, 0.25, (from, to) => {
      for (let i = from; i < to; i++) open[i] &= open[i + 1] & open[i + width] & open[i + width + 1];
    });
  }
  return open;
}

/** The same memory, four cells to a number, which makes a pass over every cell about three times as quick. */
function quadsOf(cells: Uint8Array): Int32Array {
  return new Int32Array(cells.buffer, cells.byteOffset, cells.length >> 2);
}

export function isAllZero(cells: Uint8Array): boolean {
  const quads = quadsOf(cells);
  let any = 0;
  for (let i = 0; i < quads.length; i++) any |= quads[i];
  for (let i = 4 * quads.length; i < cells.length; i++) any |= cells[i];
  return any === 0;
}

function markOpen(
  open: Int32Array,
  codes: Int32Array,
  walkable: Uint8Array,
  marks: Int32Array,
  from: number,
  to: number,
): void {
  for (let i = from; i < to; i++) {
    const quad = codes[i];
    // Wall is 0 and floor is 1, so a quad of nothing else already says which of its cells are walkable.
    const isWalkable =
      (quad & ~Quad.Ones) === 0
        ? quad
        : walkable[quad & 255] |
          (walkable[(quad >> 8) & 255] << 8) |
          (walkable[(quad >> 16) & 255] << 16) |
          (walkable[quad >>> 24] << 24);
    open[i] = isWalkable & ~(marks[i] >> MarkBit.Blocked);
  }
}

/**
 * The 4-connected regions of the open cells. It joins runs of cells along the rows instead of flooding, which reads
 * memory in order and so stays quick on maps far larger than the cache.
 */
export class Regions {
  /** The index of each run's first cell and of the cell after its last, in turn. */
  private ends: Int32Array;
  private endCount = 0;
  private sets!: DisjointSets;

  private constructor(private readonly scratch: Scratch) {
    this.ends = scratch.ints(0);
  }

  /** The regions of the places where a square of `side` fits, each known by its top left cell. */
  static *of(draft: Draft, side: number = 1): Steps<Regions> {
    const { scratch, width } = draft;
    const open = yield* findOpenCells(draft, side);
    const regions = new Regions(scratch);
    yield* inSlices(open.length, 0.5, (from, to) => regions.findRuns(open, from, to));
    regions.sets = new DisjointSets(scratch.ints(regions.runCount));
    let above = 0;
    yield* inSlices(regions.runCount, 4, (from, to) => {
      above = regions.joinRuns(from, to, above, width);
    });
    return regions;
  }

  get count(): number {
    return this.sets.count;
  }

  get runCount(): number {
    return this.endCount >> 1;
  }

  runStart(run: number): number {
    return this.ends[2 * run];
  }

  runEnd(run: number): number {
    return this.ends[2 * run + 1];
  }

  /** A region is known by its first run. */
  regionOfRun(run: number): number {
    return this.sets.find(run);
  }

  /** How many cells each region has. */
  sizes(): Int32Array {
    const sizes = this.scratch.ints(this.runCount);
    for (let run = 0; run < sizes.length; run++) sizes[this.regionOfRun(run)] += this.runEnd(run) - this.runStart(run);
    return sizes;
  }

  largest(sizes: Int32Array = this.sizes()): number {
    let largest = 0;
    for (let region = 1; region < sizes.length; region++) if (sizes[region] > sizes[largest]) largest = region;
    return largest;
  }

  /** The region of a cell, or -1 if the cell is not open. */
  regionAt(index: number): number {
    let low = 0;
    let high = this.endCount;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.ends[middle] <= index) low = middle + 1;
      else high = middle;
    }
    return low & 1 ? this.regionOfRun(low >> 1) : -1;
  }

  /** `from` must be a multiple of 4. */
  private findRuns(open: Uint8Array, from: number, to: number): void {
    if (this.ends.length <= this.endCount + to - from) {
      const grown = this.scratch.ints(2 * this.endCount + to - from + 1);
      grown.set(this.ends);
      this.ends = grown;
    }
    const { ends } = this;
    let count = this.endCount;
    const quads = quadsOf(open);
    for (let i = from, before = count & 1; i < to;) {
      if (i + 4 <= to && quads[i >> 2] === before * Quad.Ones) {
        i += 4;
        continue;
      }
      // Each index is written, and kept only where a run begins or ends. A branch here could not be predicted.
      for (const end = Math.min(to, i + 4); i < end; i++) {
        ends[count] = i;
        count += open[i] ^ before;
        before = open[i];
      }
    }
    this.endCount = count;
  }

  private joinRuns(from: number, to: number, above: number, width: number): number {
    const { ends, sets } = this;
    for (let run = from; run < to; run++) {
      const start = ends[2 * run] - width;
      const end = ends[2 * run + 1] - width;
      while (ends[2 * above + 1] <= start) above++;
      for (let other = above; other < run && ends[2 * other] < end; other++) sets.join(run, other);
    }
    return above;
  }
}
