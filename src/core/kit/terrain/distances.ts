import type { Cell } from '../../base/geometry';
import { CELLS_A_SLICE, type Steps } from '../../base/steps';
import type { WorkingDraft } from '../working-draft';
import { countOnes, findOpenCells } from './open-cells';

/** The open cells that can be walked to from one cell. */
export interface Flooded {
  /** Their indexes, nearest first. */
  readonly order: Int32Array;
  /** For each number of steps, up to the farthest, how many cells are nearer than that. */
  readonly nearer: readonly number[];
  readonly isAllReached: boolean;
}

export interface Distances extends Flooded {
  /** How many steps away each cell is, by its index. One that was not reached has 0, as the first cell does. */
  readonly steps: Int32Array;
}

/** Unless `needsSteps`, `steps` is left empty. */
export function* measureDistances(draft: WorkingDraft, from: Cell, needsSteps: boolean): Steps<Distances> {
  const steps = draft.scratch.ints(needsSteps ? draft.marks.length : 0);
  const { order, nearer, isAllReached } = yield* floodFrom(draft, from, needsSteps ? steps : undefined);
  return { order, nearer, isAllReached, steps };
}

/**
 * A flood fill from a cell. If `steps` is given, each cell's distance is added to its entry there. It is faster
 * without, especially on a large map.
 */
export function* floodFrom(draft: WorkingDraft, from: Cell, steps?: Int32Array): Steps<Flooded> {
  const unvisited = yield* findOpenCells(draft);
  const first = (from.y * draft.width + from.x) | 0;
  unvisited[first] = 0;
  const count = 1 + (yield* countOnes(unvisited));
  // The flood fill writes one entry past the cells that it keeps.
  const order = draft.scratch.list(count + 1);
  order[0] = first;
  const flood = new Flood(unvisited, order, draft.width);
  while (flood.spread(steps)) yield;
  return { order: order.subarray(0, flood.reached), nearer: flood.nearer, isAllReached: flood.reached === count };
}

class Flood {
  readonly nearer: number[] = [];
  reached = 1;
  private next = 0;

  constructor(
    private readonly unvisited: Uint8Array,
    private readonly order: Int32Array,
    private readonly width: number,
  ) {}

  /** Spreads by whole rings until a slice of cells is done. Returns whether there is more to do. */
  spread(steps?: Int32Array): boolean {
    const { unvisited, order, width, nearer } = this;
    let { next, reached } = this;
    for (const pause = next + CELLS_A_SLICE; next < reached && next < pause;) {
      const distance = nearer.push(next) - 1;
      for (const ringEnd = reached; next < ringEnd; next++) {
        const cell = order[next];
        if (steps !== undefined) steps[cell] += distance;
        // Each neighbour is written, and kept only if it is new. A branch here could not be predicted.
        order[reached] = cell - width;
        reached += unvisited[cell - width] | 0;
        order[reached] = cell - 1;
        reached += unvisited[cell - 1] | 0;
        order[reached] = cell + 1;
        reached += unvisited[cell + 1] | 0;
        order[reached] = cell + width;
        reached += unvisited[cell + width] | 0;
        unvisited[cell - width] = unvisited[cell - 1] = unvisited[cell + 1] = unvisited[cell + width] = 0;
      }
    }
    this.next = next;
    this.reached = reached;
    return next < reached;
  }
}

/** How many cells are fewer than `least` steps away. They come first in `order`. */
export function countNearerThan({ nearer, order }: Flooded, least: number): number {
  return least > nearer.length - 1 ? order.length : nearer[Math.max(0, Math.ceil(least))];
}

/** How many cells are nearer than the one at this index in `order`. */
export function countNearerThanPlace({ nearer }: Flooded, place: number): number {
  return nearer[firstAtLeast(nearer, place + 1, 0, nearer.length) - 1];
}

/**
 * A binary search in a sorted stretch of a list: the index of the first number that is `least` or more, or else the
 * stretch's end.
 */
export function firstAtLeast(list: ArrayLike<number>, least: number, low: number, high: number): number {
  while (low < high) {
    const middle = (low + high) >> 1;
    if (list[middle] < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The longest of the walks, in steps. */
export function farthestOf({ nearer }: Flooded): number {
  return nearer.length - 1;
}

/** Where the walk through a level ends, and how far each cell is from where it begins. */
export interface Walk {
  /** The stairs down, or else a far cell of the last zone. */
  readonly goal: Cell;
  readonly distances: Distances;
  /** Whether `distances.steps` has been used for something else since. */
  isSpent?: boolean;
}

/** The neighbour of a cell that is nearest the start, or -1 if none was reached. */
export function stepBack({ steps, order }: Distances, cell: number, width: number): number {
  let best = -1;
  for (let side = 0, least = steps.length; side < 4; side++) {
    const next = cell + (side & 1 ? 2 - side : (side - 1) * width);
    if (next === order[0]) return next;
    if (!(steps[next] > 0 && steps[next] < least)) continue;
    best = next;
    least = steps[next];
  }
  return best;
}
