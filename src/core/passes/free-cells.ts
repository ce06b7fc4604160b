import { type Draft, Mark, MarkBit } from '../generation/draft';
import { inSlices, type Steps } from '../generation/steps';
import type { Distances } from './distances';
import { bitsOf, PLACES, placesAt } from './places';
import { listOf, type PopulateRule } from './rules';

const PLACE_BITS = PLACES.length;

/**
 * The cells that are free to be populated, sorted into groups of one terrain and the same places, and within each
 * group nearest first. A rule then takes whole stretches of a few groups, instead of testing every cell.
 */
export class FreeCells {
  /** The group of each cell in the order of the distances, counted from 1. A cell that is not free has 0. */
  private readonly groups: Int32Array;
  /** First the size of each group, then where it begins, and at last where it ends. */
  private readonly ends: Int32Array;
  private readonly sorted: Int32Array;
  /** The terrain and places of each group that has any cells. */
  private readonly keys: number[] = [];

  private constructor(
    private readonly draft: Draft,
    private readonly distances: Distances,
  ) {
    this.groups = draft.scratch.ints(distances.order.length);
    this.sorted = draft.scratch.ints(distances.order.length);
    this.ends = draft.scratch.ints(1 + (draft.grid.palette.terrains.length << PLACE_BITS));
  }

  static *of(draft: Draft, distances: Distances): Steps<FreeCells> {
    const free = new FreeCells(draft, distances);
    const { groups, ends } = free;
    yield* inSlices(groups.length, 1, (from, to) => free.classify(from, to));
    for (let group = 0, start = 0; group < ends.length; group++) {
      const size = ends[group];
      if (size > 0 && group > 0) free.keys.push(group - 1);
      ends[group] = start;
      start += size;
    }
    yield* inSlices(groups.length, 0.5, (from, to) => free.sort(from, to));
    return free;
  }

  /** Copies the cells that have a rule's terrain, places and distance, and returns how many there are. */
  gather(rule: PopulateRule, into: Int32Array): number {
    const { ends, sorted } = this;
    const needed = bitsOf(listOf(rule.place));
    const codes = listOf(rule.on).map((name) => this.draft.grid.palette.codeOf(name));
    let count = 0;
    const { minDistance = 0 } = rule;
    for (const key of this.keys) {
      if ((key & needed) !== needed) continue;
      if (codes.length > 0 && !codes.includes(key >> PLACE_BITS)) continue;
      const first = this.firstAsFarAs(minDistance, ends[key], ends[key + 1]);
      into.set(sorted.subarray(first, ends[key + 1]), count);
      count += ends[key + 1] - first;
    }
    return count;
  }

  private firstAsFarAs(least: number, low: number, high: number): number {
    const { steps } = this.distances;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (steps[this.sorted[middle]] < least) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private classify(from: number, to: number): void {
    const { marks, grid, passageWidth } = this.draft;
    const { groups, ends } = this;
    const { order } = this.distances;
    for (let i = from; i < to; i++) {
      const cell = order[i];
      const mark = marks[cell];
      const key = (grid.codes[cell] << PLACE_BITS) | placesAt(grid, cell, (mark >> MarkBit.Room) & 1, passageWidth);
      const isFree = ((mark & (Mark.Taken | Mark.Clear)) - 1) >> 31;
      ends[(groups[i] = (key + 1) & isFree)]++;
    }
  }

  private sort(from: number, to: number): void {
    const { groups, ends, sorted } = this;
    const { order } = this.distances;
    for (let i = from; i < to; i++) sorted[ends[groups[i]]++] = order[i];
  }
}
