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
  const steps = new Int32Array(unvisited.length);
  const order = new Int32Array(unvisited.length);
  order[0] = from.y * draft.width + from.x;
  unvisited[order[0]] = 0;
  let reached = 1;
  for (let next = 0; next < reached; next += CELLS_A_SLICE) {
    if (next > 0) yield;
    reached = spread(unvisited, steps, order, draft.width, next, reached);
  }
  return { steps, order: order.subarray(0, reached) };
}

function spread(
  unvisited: Uint8Array,
  steps: Int32Array,
  order: Int32Array,
  width: number,
  first: number,
  reached: number,
): number {
  for (let next = first; next < reached && next < first + CELLS_A_SLICE; next++) {
    const cell = order[next];
    const distance = steps[cell] + 1;
    for (let side = 0; side < 4; side++) {
      const neighbour = cell + (side & 1 ? -1 : 1) * (side & 2 ? width : 1);
      if (!unvisited[neighbour]) continue;
      unvisited[neighbour] = 0;
      steps[neighbour] = distance;
      order[reached++] = neighbour;
    }
  }
  return reached;
}

/** How many cells are fewer than `least` steps away. They come first in `order`. */
export function countNearerThan({ steps, order }: Distances, least: number): number {
  let low = 0;
  let high = order.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (steps[order[middle]] < least) low = middle + 1;
    else high = middle;
  }
  return low;
}
