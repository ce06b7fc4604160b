import { inSlices, type Steps } from '../../base/steps';
import { Mark, MarkBit } from '../../kit/marks';
import { PLACES, placesAt } from '../../kit/placement/places';
import type { Spawner } from '../../kit/placement/spawner';
import { countNearerThan, firstAtLeast, type Flooded } from '../../kit/terrain/distances';
import type { WorkingDraft } from '../../kit/working-draft';

const PLACE_BITS = PLACES.length;

/**
 * The cells that are free to be populated, sorted into groups with the same terrain and the same `place` bits, and
 * within each group nearest first. A rule then takes whole stretches of a few groups, instead of testing every cell.
 * Cells are given by their indexes in `reach.order`.
 */
export class FreeCells {
  /**
   * At first this holds the group of each cell, counted from 1, or 0 if it is not free. Later it holds the result of
   * `gather`.
   */
  readonly cells: Int32Array;
  /** First the size of each group, then where it begins, and at last where it ends. */
  private readonly ends: Int32Array;
  private readonly sorted: Int32Array;
  /** The terrain and places of each group that has any cells. */
  private readonly keys: number[] = [];

  private constructor(
    private readonly draft: WorkingDraft,
    private readonly reach: Flooded,
  ) {
    this.cells = draft.scratch.list(reach.order.length);
    this.sorted = draft.scratch.list(reach.order.length);
    this.ends = draft.scratch.ints(1 + (draft.grid.palette.terrains.length << PLACE_BITS));
  }

  static *of(draft: WorkingDraft, reach: Flooded): Steps<FreeCells> {
    const free = new FreeCells(draft, reach);
    const { cells: groups, ends } = free;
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

  /** Copies into `cells` those that have a rule's terrain, places and distance, and returns how many there are. */
  gather(spawner: Spawner): number {
    const { ends, sorted } = this;
    let count = 0;
    const tooNear = countNearerThan(this.reach, spawner.minDistance);
    for (const key of this.keys) {
      if (!spawner.suitsTerrain(key >> PLACE_BITS, key & ~(-1 << PLACE_BITS))) continue;
      const first = firstAtLeast(sorted, tooNear, ends[key], ends[key + 1]);
      this.cells.set(sorted.subarray(first, ends[key + 1]), count);
      count += ends[key + 1] - first;
    }
    return count;
  }

  private classify(from: number, to: number): void {
    const { marks, grid, passageWidth } = this.draft;
    const { cells: groups, ends } = this;
    const { order } = this.reach;
    for (let i = from; i < to; i++) {
      const cell = order[i];
      const mark = marks[cell];
      const key = (grid.codes[cell] << PLACE_BITS) | placesAt(grid, cell, (mark >> MarkBit.Room) & 1, passageWidth);
      const isFree = ((mark & (Mark.Taken | Mark.Clear)) - 1) >> 31;
      ends[(groups[i] = (key + 1) & isFree)]++;
    }
  }

  private sort(from: number, to: number): void {
    const { cells: groups, ends, sorted } = this;
    for (let i = from; i < to; i++) sorted[ends[groups[i]]++] = i;
  }
}
