import type { Draft } from '../generation/draft';
import { CELLS_A_SLICE, type Steps } from '../generation/steps';
import type { Cell } from '../space/geometry';
import { findOpenCells } from './regions';

/** How far each open cell is from one cell, in steps. */
export interface Distances {
  /** By cell index. A cell that was not reached has 0, as the first cell does. */
  readonly steps: Int32Array;
  /** The indexes of the reached cells, nearest first. */
  readonly order: Int32Array;
}

export function* measureDistances(draft: Draft, from: Cell): Steps<Distances> {
  const unvisited = yield* findOpenCells(draft);
  const flood = new Flood(unvisited, draft.width, from.y * draft.width + from.x);
  while (flood.spread()) yield;
  return { steps: flood.steps, order: flood.order.subarray(0, flood.reached) };
}

class Flood {
  readonly steps: Int32Array;
  readonly order: Int32Array;
  reached = 1;
  private next = 0;
  private distance = 0;

  constructor(
    private readonly unvisited: Uint8Array,
    private readonly width: number,
    first: number,
  ) {
    this.steps = new Int32Array(unvisited.length);
    this.order = new Int32Array(unvisited.length);
    this.order[0] = first;
    unvisited[first] = 0;
  }

  /** Spreads by whole rings until a slice of cells is done. Returns whether there is more to do. */
  spread(): boolean {
    const { unvisited, steps, order, width } = this;
    let { next, reached, distance } = this;
    for (const pause = next + CELLS_A_SLICE; next < reached && next < pause; distance++) {
      for (const ringEnd = reached; next < ringEnd; next++) {
        const cell = order[next];
        steps[cell] = distance;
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
    this.distance = distance;
    return next < reached;
  }
}

/** How many cells are fewer than `least` steps away, which come first in `order`. `low` and `high` narrow the search. */
export function countNearerThan(
  { steps, order }: Distances,
  least: number,
  low: number = 0,
  high: number = order.length,
): number {
  while (low < high) {
    const middle = (low + high) >> 1;
    if (steps[order[middle]] < least) low = middle + 1;
    else high = middle;
  }
  return low;
}
