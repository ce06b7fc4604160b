import { type Draft, Mark } from '../generation/draft';
import { inSlices, type Steps } from '../generation/steps';
import { DisjointSets } from '../space/disjoint-sets';
import type { Size } from '../space/geometry';

/**
 * 1 for each cell where a square of `side`, with its top left corner there, has only open cells under it. The edge of a
 * sealed draft is never open, so code that walks these cells needs no bounds checks.
 */
export function* findOpenCells(draft: Draft, side: number = 1): Steps<Uint8Array> {
  const { marks, width } = draft;
  const { codes, palette } = draft.grid;
  const open = new Uint8Array(codes.length);
  yield* inSlices(codes.length, 0.25, (from, to) => markOpen(open, codes, palette.walkable, marks, from, to));
  for (let grown = 1; grown < side; grown++) {
    yield* inSlices(codes.length - width - 1, 0.25, (from, to) => {
      for (let i = from; i < to; i++) open[i] &= open[i + 1] & open[i + width] & open[i + width + 1];
    });
  }
  return open;
}

function markOpen(
  open: Uint8Array,
  codes: Uint8Array,
  walkable: Uint8Array,
  marks: Uint8Array,
  from: number,
  to: number,
): void {
  for (let i = from; i < to; i++) open[i] = marks[i] & Mark.Blocked ? 0 : walkable[codes[i]];
}

/**
 * The 4-connected regions of the open cells. It joins runs of cells along the rows instead of flooding, which reads
 * memory in order and so stays quick on maps far larger than the cache.
 */
export class Regions {
  /** The index of each run's first cell and of the cell after its last, in turn. */
  private readonly ends: number[] = [];
  private sets = new DisjointSets(0);

  static *of(open: Uint8Array, { width }: Size): Steps<Regions> {
    const regions = new Regions();
    yield* inSlices(open.length, 0.5, (from, to) => regions.findRuns(open, from, to));
    regions.sets = new DisjointSets(regions.runCount);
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
    return this.ends.length >> 1;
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
    const sizes = new Int32Array(this.runCount);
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
    let high = this.ends.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.ends[middle] <= index) low = middle + 1;
      else high = middle;
    }
    return low & 1 ? this.regionOfRun(low >> 1) : -1;
  }

  private findRuns(open: Uint8Array, from: number, to: number): void {
    const { ends } = this;
    let inRun = ends.length & 1;
    for (let i = from; i < to; i++) {
      if (open[i] === inRun) continue;
      ends.push(i);
      inRun ^= 1;
    }
  }

  private joinRuns(from: number, to: number, above: number, width: number): number {
    const { ends, sets } = this;
    for (let run = from; run < to; run++) {
      const start = ends[2 * run] - width;
      const end = ends[2 * run + 1] - width;
      while (ends[2 * above + 1] <= start) above++;
      for (let other = above; ends[2 * other] < end; other++) sets.join(run, other);
    }
    return above;
  }
}
