import { DisjointSets } from '../../base/disjoint-sets';
import { type Box, overlaps } from '../../base/geometry';
import type { Scratch } from '../../base/scratch';
import { inSlices, type Steps } from '../../base/steps';
import type { WorkingDraft } from '../working-draft';
import { findOpenCells, Quad, quadsOf } from './open-cells';

/**
 * The 4-connected regions of the open cells. It joins runs of cells along the rows instead of flood filling, which
 * reads memory in order and so stays fast on maps far larger than the CPU's cache.
 */
export class Regions {
  /** The index of each run's first cell and of the cell after its last, in turn. */
  private ends: Int32Array;
  private endCount = 0;
  private sets!: DisjointSets;

  private constructor(
    private readonly scratch: Scratch,
    private readonly width: number,
  ) {
    this.ends = scratch.list(0);
  }

  /** The regions of the positions where a square of `side` fits. A position is identified by its top left cell. */
  static *of(draft: WorkingDraft, side: number = 1): Steps<Regions> {
    const { scratch, width } = draft;
    const open = yield* findOpenCells(draft, side);
    const regions = new Regions(scratch, width);
    yield* inSlices(open.length, 0.5, (from, to) => regions.findRuns(open, from, to));
    regions.sets = new DisjointSets(scratch.list(regions.runCount));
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

  boxOfRun(run: number): Box {
    const start = this.runStart(run);
    return { x: start % this.width, y: Math.floor(start / this.width), width: this.runEnd(run) - start, height: 1 };
  }

  /** 1 for each region that has a cell in a box. */
  reaching(box: Box): Uint8Array {
    const reaches = new Uint8Array(this.runCount);
    for (let run = 0; run < this.runCount; run++)
      if (overlaps(this.boxOfRun(run), box)) reaches[this.regionOfRun(run)] = 1;
    return reaches;
  }

  /** A region is identified by the number of its first run. */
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
      const grown = this.scratch.list(2 * this.endCount + to - from + 1);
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
