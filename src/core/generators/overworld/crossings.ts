import { around, type Box, BucketQueue, type Cell, contains, grow, intersect, STEPS, union } from '../../kit';
import type { Country } from './country';
import { distance } from './measures';

/** The top left cells of the squares that make up a road, each a step from the last. */
export type Road = readonly Cell[];

/** How far before and after a river a road is rerouted, and how far to the side it may go there. */
const APPROACH = 6;
const LEEWAY = 7;
const LONGEST_BRIDGE = 14;

/** The cost of a bridge, of each cell of it, and of a step over water where no straight bridge fits. */
const BRIDGE = 16;
const SPAN = 8;
const WADING = 30;

/** Reroutes a road wherever it meets a river, so that it follows a bank and crosses on short, straight bridges. */
export function bridged(road: Road, country: Country, box: Box): Road {
  const laid: Cell[] = [];
  for (let at = 0; at < road.length; at++) {
    if (!country.isRiver(road[at].x, road[at].y)) {
      laid.push(road[at]);
      continue;
    }
    const from = laid.splice(-APPROACH)[0] ?? road[at];
    let area = union(around(from, 0), around(road[at], 0));
    for (let dry = 0; dry < APPROACH && at < road.length - 1;) {
      const next = road[++at];
      dry = country.isRiver(next.x, next.y) ? 0 : dry + 1;
      area = union(area, around(next, 0));
    }
    laid.push(...cheapestWay(from, road[at], intersect(grow(area, LEEWAY), box), country));
  }
  return laid;
}

function cheapestWay(from: Cell, to: Cell, box: Box, country: Country): Cell[] {
  const { x: left, y: top, width, height } = box;
  const costs = new Int32Array(width * height).fill(1e9);
  const before = new Int32Array(width * height);
  const indexOf = ({ x, y }: Cell): number => (y - top) * width + x - left;
  const cellAt = (index: number): Cell => ({ x: left + (index % width), y: top + Math.floor(index / width) });
  const [first, last, length] = [indexOf(from), indexOf(to), distance(from, to) + 1];
  // A* order: the cost so far plus the lowest possible remaining cost.
  const queue = new BucketQueue();
  const reach = (x: number, y: number, cost: number, by: number): void => {
    const index = (y - top) * width + x - left;
    if (cost >= costs[index]) return;
    costs[index] = cost;
    before[index] = by;
    queue.push(index, cost + 2 * (Math.abs(to.x - x) + Math.abs(to.y - y)));
  };
  reach(from.x, from.y, 0, first);
  for (let index = queue.pop(); index !== last; index = queue.pop()) {
    const { x, y } = cellAt(index);
    // Without this cost, the path would go all the way across and then all the way down.
    const stray = Math.abs((x - from.x) * (to.y - from.y) - (y - from.y) * (to.x - from.x)) / length;
    const cost = costs[index] + Math.min(2, Math.floor(stray));
    for (const step of STEPS) {
      for (let span = 1; span <= LONGEST_BRIDGE && contains(box, x + span * step.x, y + span * step.y); span++) {
        const isWet = country.isRiver(x + span * step.x, y + span * step.y);
        const price = span > 1 ? BRIDGE + SPAN * span : isWet ? WADING : 2;
        if (span === 1 || !isWet) reach(x + span * step.x, y + span * step.y, cost + price, index);
        if (!isWet) break;
      }
    }
  }
  const way = [to];
  for (let index = last; index !== first; index = before[index]) {
    const goal = cellAt(before[index]);
    for (let { x, y } = cellAt(index); x !== goal.x || y !== goal.y;)
      way.push({ x: (x += Math.sign(goal.x - x)), y: (y += Math.sign(goal.y - y)) });
  }
  return way.reverse();
}
