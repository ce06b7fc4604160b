import type { Draft } from '../generation/draft';
import { CELLS_A_SLICE, type Steps } from '../generation/steps';
import type { Cell } from '../space/geometry';
import { findOpenCells, isAllZero } from './regions';

/** The open cells that can be walked to from one cell. */
export interface Reach {
  /** Their indexes, nearest first. */
  readonly order: Int32Array;
  /** For each number of steps, up to the farthest, how many cells are nearer than that. */
  readonly nearer: readonly number[];
  readonly isAllReached: boolean;
}

export interface Distances extends Reach {
  /** How many steps away each cell is, by its index. One that was not reached has 0, as the first cell does. */
  readonly steps: Int32Array;
}

export function* measureDistances(draft: Draft, from: Cell): Steps<Distances> {
  const steps = draft.scratch.ints(draft.marks.length);
  const { order, nearer, isAllReached } = yield* findReach(draft, from, steps);
  return { order, nearer, isAllReached, steps };
}

/** It is quicker without `steps` to write to, which on a large map misses the cache at every cell. */
export function findReach(draft: Draft, from: Cell, steps?: Int32Array): Steps<Reach> {
  const order = draft.scratch.ints(draft.marks.length);
  order[0] = from.y * draft.width + from.x;
  return draft.scratch.during(() => Flood.over(draft, order, steps));
}

class Flood {
  private readonly nearer: number[] = [];
  private reached = 1;
  private next = 0;

  private constructor(
    private readonly unvisited: Uint8Array,
    private readonly order: Int32Array,
    private readonly width: number,
  ) {
    unvisited[order[0]] = 0;
  }

  static *over(draft: Draft, order: Int32Array, steps?: Int32Array): Steps<Reach> {
    const unvisited = yield* findOpenCells(draft);
    const flood = new Flood(unvisited, order, draft.width);
    while (flood.spread(steps)) yield;
    return { order: order.subarray(0, flood.reached), nearer: flood.nearer, isAllReached: isAllZero(unvisited) };
  }

  /** Spreads by whole rings until a slice of cells is done. Returns whether there is more to do. */
  private spread(steps?: Int32Array): boolean {
    const { unvisited, order, width, nearer } = this;
    let { next, reached } = this;
    for (const pause = next + CELLS_A_SLICE; next < reached && next < pause;) {
      const distance = nearer.push(next) - 1;
      for (const ringEnd = reached; next < ringEnd; next++) {
        const cell = order[next];
        if (steps !== undefined) steps[cell] = distance;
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
export function countNearerThan({ nearer, order }: Reach, least: number): number {
  return least > nearer.length - 1 ? order.length : nearer[Math.max(0, Math.ceil(least))];
}

/** The longest of the walks, in steps. */
export function farthestOf({ nearer }: Reach): number {
  return nearer.length - 1;
}
