import { parseBoolean, parseNumber, parseRecord } from '../base/check';
import { around, type Cell, checkCell, contains } from '../base/geometry';
import { barsWay } from './door';
import type { Level } from './level';
import { BLOCKED, SearchArea } from './search-area';

/** How `findPath` may go. */
export interface PathOptions {
  /** Allows diagonal steps. They cost the square root of 2, and never cut a corner. */
  diagonal?: boolean;
  /** Lets the path end on a cell that blocks, so that its last step bumps into a chest, a locked door or a wall. */
  bump?: boolean;
  /** The most cells to search before giving up with `null`: by default 250,000 on a streamed level, else no limit. */
  limit?: number;
}

const STREAMED_LIMIT = 250_000;

/** With few enough digits that every sum is exact, so that equal ways tie instead of differing by rounding. */
const DIAGONAL = Math.fround(Math.SQRT2);

/** Estimates are sorted into buckets this many to a step. One move adds less than 3 steps, so a ring of 32 will do. */
const BUCKETS_A_STEP = 8;
const RING = 32;

/** A search that has grown past this many nodes gives its memory back. */
const MOST_NODES_KEPT = 1 << 19;

let spare: Search | undefined;

/**
 * A shortest path as cells, both ends included, or `null` if there is none. It goes through plain doors, but avoids
 * solid entities, locked and secret doors that are still shut, and exits other than its goal. Whatever stands on
 * `from` is no obstacle, since that is usually the walker.
 */
export function findPath(level: Level, from: Cell, to: Cell, options: PathOptions = {}): Cell[] | null {
  checkCell(from, 'findPath');
  checkCell(to, 'findPath');
  parseRecord(options, 'findPath', ['diagonal', 'bump', 'limit']);
  const { diagonal = false, bump = false, limit = level.isStreamed ? STREAMED_LIMIT : Infinity } = options;
  parseBoolean(diagonal, 'diagonal');
  parseBoolean(bump, 'bump');
  parseNumber(limit, 'limit', 1, Infinity);
  if (!level.isWalkable(from.x, from.y) || !contains(level.bounds, to.x, to.y)) return null;
  if (from.x === to.x && from.y === to.y) return [{ x: to.x, y: to.y }];
  if (!bump && (!level.isWalkable(to.x, to.y) || level.entitiesAhead(around(to, 0)).some((entity) => barsWay(entity))))
    return null;

  // Reading a streamed level runs its generator, which may look for a path of its own.
  const search = spare ?? new Search();
  spare = undefined;
  search.reset(level);
  const path = search.run(from, to, diagonal, limit);
  search.reset();
  if (search.costs.length <= MOST_NODES_KEPT) spare = search;
  return path;
}

/**
 * A* with a ring of stacks in place of a heap. The newest of equal estimates goes first, which heads straight for the
 * goal. Within a bucket the order is loose, so a node may be improved and taken again, and the last bucket is emptied.
 */
class Search extends SearchArea {
  private readonly stacks: number[][] = Array.from({ length: RING }, () => []);
  private readonly heights = new Int32Array(RING);
  /** What one diagonal step saves over two straight ones. */
  private saving = 0;
  private waiting = 0;
  private goalX = 0;
  private goalY = 0;

  run(from: Cell, to: Cell, diagonal: boolean, limit: number): Cell[] | null {
    const { stacks, heights, lefts, tops } = this;
    const start = this.nodeAt(from);
    const goal = this.nodeAt(to);
    const goalX = (this.goalX = to.x | 0);
    const goalY = (this.goalY = to.y | 0);
    this.costs[goal] = Infinity;
    this.costs[start] = 0;
    this.saving = diagonal ? 2 - DIAGONAL : 0;
    let bucket = Math.floor(this.estimate((from.x - goalX) | 0, (from.y - goalY) | 0) * BUCKETS_A_STEP);
    heights.fill(0);
    stacks[bucket & (RING - 1)][0] = start;
    heights[bucket & (RING - 1)] = this.waiting = 1;
    for (let searched = 0; this.waiting > 0 && bucket < this.costs[goal] * BUCKETS_A_STEP; bucket++) {
      const slot = bucket & (RING - 1);
      while (heights[slot] > 0) {
        const node = stacks[slot][--heights[slot]];
        this.waiting--;
        const dx = lefts[node >> 8] + (node & 15) - goalX;
        const dy = tops[node >> 8] + ((node >> 4) & 15) - goalY;
        const total = this.costs[node] + this.estimate(dx, dy);
        // Either it has since been taken from an earlier bucket, or it cannot beat the way already found.
        if (total * BUCKETS_A_STEP < bucket || total >= this.costs[goal]) continue;
        if (++searched > limit) return null;
        this.expand(node, dx, dy, diagonal);
      }
    }
    if (this.costs[goal] === Infinity) return null;
    const path = [this.cellOf(goal)];
    for (let node = goal; node !== start;) path.push(this.cellOf((node = this.parents[node])));
    return path.reverse();
  }

  /** `dx` and `dy` say where the node lies from the goal. */
  private expand(node: number, dx: number, dy: number, diagonal: boolean): void {
    const north = this.north(node);
    const east = this.east(node);
    const south = this.south(node);
    const west = this.west(node);
    const { costs } = this;
    const straight = costs[node] + 1;
    if (straight < costs[north]) this.reach(north, node, false, dx, dy - 1);
    if (straight < costs[south]) this.reach(south, node, false, dx, dy + 1);
    if (straight < costs[east]) this.reach(east, node, false, dx + 1, dy);
    if (straight < costs[west]) this.reach(west, node, false, dx - 1, dy);
    if (!diagonal) return;
    // A diagonal is no use if a cell at its side is blocked, or is so cheap that a step from there does as well.
    const least = costs[node] + DIAGONAL - 1;
    if (costs[north] > least) {
      if (costs[east] > least) this.slant(this.east(north), node, dx + 1, dy - 1);
      if (costs[west] > least) this.slant(this.west(north), node, dx - 1, dy - 1);
    }
    if (costs[south] > least) {
      if (costs[east] > least) this.slant(this.east(south), node, dx + 1, dy + 1);
      if (costs[west] > least) this.slant(this.west(south), node, dx - 1, dy + 1);
    }
  }

  private slant(node: number, parent: number, dx: number, dy: number): void {
    if (this.costs[parent] + DIAGONAL < this.costs[node]) this.reach(node, parent, true, dx, dy);
  }

  /** It works the cost out again, since a fraction passed to a call would be boxed. */
  private reach(node: number, parent: number, isSlanted: boolean, dx: number, dy: number): void {
    const { costs } = this;
    // Terrain is read only here, since a search leaves most of each page untouched.
    if (costs[node] === Infinity && (dx | dy) !== 0) {
      const { grid } = this.level as Level;
      if (!grid.palette.walkable[grid.codeAt(this.goalX + dx, this.goalY + dy)]) {
        costs[node] = BLOCKED;
        return;
      }
    }
    const cost = (costs[node] = costs[parent] + (isSlanted ? DIAGONAL : 1));
    this.parents[node] = parent;
    const slot = ((cost + this.estimate(dx, dy)) * BUCKETS_A_STEP) & (RING - 1);
    this.stacks[slot][this.heights[slot]++] = node;
    this.waiting++;
  }

  private estimate(dx: number, dy: number): number {
    const across = magnitudeOf(dx);
    const down = magnitudeOf(dy);
    const lesser = (across + down - magnitudeOf(across - down)) >> 1;
    return across + down - this.saving * lesser;
  }
}

/** `Math.abs` without its branch, which could not be predicted here. */
function magnitudeOf(whole: number): number {
  const sign = whole >> 31;
  return (whole ^ sign) - sign;
}
