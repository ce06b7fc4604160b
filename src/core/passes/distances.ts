import type { Draft } from '../generation/draft';
import { CELLS_A_SLICE, inSlices, type Steps } from '../generation/steps';
import type { Cell } from '../space/geometry';
import { findOpenCells } from './regions';

/** How far each open cell is from one cell, in steps. */
export interface Distances {
  /** By cell index. A cell that was not reached has 0, as the first cell does. */
  readonly steps: Int32Array;
  /** The indexes of the reached cells, nearest first. */
  readonly order: Int32Array;
}

/** The memory of `spent`, which was measured on the same draft, is used again. */
export function* measureDistances(
  draft: Draft,
  from: Cell,
  spent?: Distances,
): Steps<Distances & { isAllReached: boolean }> {
  const unvisited = yield* findOpenCells(draft);
  const steps = spent?.steps ?? new Int32Array(unvisited.length);
  const order = spent ? new Int32Array(spent.order.buffer) : new Int32Array(unvisited.length);
  if (spent) yield* inSlices(steps.length, 0.1, (first, end) => steps.fill(0, first, end));
  const flood = new Flood(unvisited, steps, order, draft.width, from.y * draft.width + from.x);
  while (flood.spread()) yield;
  return { steps, order: order.subarray(0, flood.reached), isAllReached: !unvisited.includes(1) };
}

class Flood {
  reached = 1;
  private next = 0;
  private distance = 0;

  constructor(
    private readonly unvisited: Uint8Array,
    private readonly steps: Int32Array,
    private readonly order: Int32Array,
    private readonly width: number,
    first: number,
  ) {
    order[0] = first;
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

/** The steps to a cell, by its index, or `Infinity` if it was not reached. */
export function stepsTo({ steps, order }: Distances, cell: number): number {
  return cell === order[0] ? 0 : steps[cell] || Infinity;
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
