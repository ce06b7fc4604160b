import type { Cell } from '../base/geometry';
import { toPass } from './door';
import type { Direction } from './entity';
import type { Footing } from './footing';
import { BLOCKED, DIAGONAL, SearchArea } from './search-area';
import type { Palette } from './terrain';

/**
 * Estimates are sorted into this many buckets for each step of cost. One move adds less than 3 steps, or 155 onto the
 * costliest cell, which `RING` must cover.
 */
const BUCKETS_A_STEP = 8;
const RING = 2048;

/**
 * Which one-way doors a search obeys. With `'butGoal'` a door on the goal is exempt, so that the path can bump into it.
 */
export type OneWays = 'all' | 'butGoal' | 'none';

/** The state of a search. It is `exhausted` when it has been everywhere that it can go without finding its goal. */
export type Progress = 'searching' | 'found' | 'exhausted';

/**
 * A* with a ring of stacks, one for each bucket of estimates, in place of a heap. Among equal estimates the newest goes
 * first, which heads straight for the goal. The order within a bucket is not exact, so a node may be improved and
 * expanded again, and the last bucket is always finished.
 */
export class PathSearch extends SearchArea {
  /** How many nodes it has expanded since it began. */
  searched = 0;
  private readonly stacks: number[][] = Array.from({ length: RING }, () => []);
  private readonly heights = new Int32Array(RING);
  private heeded: OneWays = 'all';
  private palette?: Palette;
  /** What one diagonal step saves over two straight ones. */
  private saving = 0;
  private waiting = 0;
  private bucket = 0;
  private start = 0;
  private goal = 0;
  private goalX = 0;
  private goalY = 0;

  /** Starts a search. Neither end counts as an obstacle, whatever is there. */
  begin(footing: Footing, from: Cell, to: Cell, diagonal: boolean, heeded: OneWays): void {
    const { level } = footing;
    this.reset(footing);
    this.heeded = heeded;
    this.palette = level.grid.palette;
    this.start = this.nodeAt(from);
    this.goal = this.nodeAt(to);
    this.goalX = to.x | 0;
    this.goalY = to.y | 0;
    this.costs[this.goal] = Infinity;
    const lastToll = footing.costAt(this.goalX, this.goalY);
    this.tolls[this.goal] = lastToll < Infinity ? lastToll : 1;
    this.costs[this.start] = this.searched = 0;
    this.tolls[this.start] = 1;
    this.saving = diagonal ? 2 - DIAGONAL : 0;
    this.emptyStacks();
    this.bucket = Math.floor(this.estimate((from.x - to.x) | 0, (from.y - to.y) | 0) * BUCKETS_A_STEP);
    this.stacks[this.bucket & (RING - 1)][0] = this.start;
    this.heights[this.bucket & (RING - 1)] = this.waiting = 1;
  }

  /** Continues the search for at most `budget` more nodes. */
  advance(budget: number): Progress {
    const { stacks, heights, lefts, tops, goal, goalX, goalY } = this;
    const diagonal = this.saving > 0;
    const last = this.searched + budget;
    for (let { bucket } = this; this.waiting > 0 && bucket < this.costs[goal] * BUCKETS_A_STEP; bucket++) {
      const slot = (this.bucket = bucket) & (RING - 1);
      while (heights[slot] > 0) {
        const node = stacks[slot][heights[slot] - 1];
        const dx = lefts[node >> 8] + (node & 15) - goalX;
        const dy = tops[node >> 8] + ((node >> 4) & 15) - goalY;
        const total = this.costs[node] + this.estimate(dx, dy);
        // Skip the node if it has since been expanded from an earlier bucket, or if it cannot beat the path already
        // found.
        const isSpent = total * BUCKETS_A_STEP < bucket || total >= this.costs[goal];
        if (!isSpent && this.searched >= last) return 'searching';
        heights[slot]--;
        this.waiting--;
        if (isSpent) continue;
        this.searched++;
        this.expand(node, dx, dy, diagonal);
      }
    }
    return this.costs[goal] === Infinity ? 'exhausted' : 'found';
  }

  /** The path from the start to a cell that the search has reached. */
  pathTo(cell: Cell): Cell[] {
    let node = this.nodeAt(cell);
    const path = [this.cellOf(node)];
    while (node !== this.start) path.push(this.cellOf((node = this.parents[node])));
    return path.reverse();
  }

  /**
   * The last search's leftover nodes are in the few buckets after its last one, so a short search need not clear the
   * whole ring.
   */
  private emptyStacks(): void {
    for (let bucket = this.bucket; this.waiting > 0 && bucket < this.bucket + RING; bucket++) {
      this.waiting -= this.heights[bucket & (RING - 1)];
      this.heights[bucket & (RING - 1)] = 0;
    }
  }

  /** `dx` and `dy` say where the node lies from the goal. */
  private expand(node: number, dx: number, dy: number, diagonal: boolean): void {
    const north = this.north(node);
    const east = this.east(node);
    const south = this.south(node);
    const west = this.west(node);
    if (this.palette!.hasCosts || this.oneWayDoors.size > 0 || this.hasTraps || !this.footing!.isPlain) {
      return this.expandWithCare(node, dx, dy, diagonal);
    }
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

  /** The slower form of `expand`, for when steps differ in cost or there are one-way doors. */
  private expandWithCare(node: number, dx: number, dy: number, diagonal: boolean): void {
    const north = this.north(node);
    const south = this.south(node);
    const isNorthOpen = this.step(north, node, dx, dy - 1, 'north');
    const isEastOpen = this.step(this.east(node), node, dx + 1, dy, 'east');
    const isSouthOpen = this.step(south, node, dx, dy + 1, 'south');
    const isWestOpen = this.step(this.west(node), node, dx - 1, dy, 'west');
    if (!diagonal) return;
    if (isNorthOpen && isEastOpen) this.step(this.east(north), node, dx + 1, dy - 1);
    if (isSouthOpen && isEastOpen) this.step(this.east(south), node, dx + 1, dy + 1);
    if (isSouthOpen && isWestOpen) this.step(this.west(south), node, dx - 1, dy + 1);
    if (isNorthOpen && isWestOpen) this.step(this.west(north), node, dx - 1, dy - 1);
  }

  /** Tries a step, and says whether it is allowed. A diagonal one has no heading. */
  private step(node: number, parent: number, dx: number, dy: number, heading?: Direction): boolean {
    const isHeeded = this.heeded === 'all' || (this.heeded === 'butGoal' && node !== this.goal);
    const door = isHeeded && this.oneWayDoors.get(node);
    if (this.tollOf(node) === Infinity || (door && (!heading || toPass(door, heading) === 'barred'))) return false;
    const total = this.costs[parent] + Math.fround(this.tolls[node] * (heading ? 1 : DIAGONAL));
    if (total < this.costs[node]) {
      this.costs[node] = total;
      this.queue(node, parent, dx, dy);
    }
    return true;
  }

  private slant(node: number, parent: number, dx: number, dy: number): void {
    if (this.costs[parent] + DIAGONAL < this.costs[node]) this.reach(node, parent, true, dx, dy);
  }

  /** It works the cost out again, since a fraction passed to a call would be boxed. */
  private reach(node: number, parent: number, isSlanted: boolean, dx: number, dy: number): void {
    const { costs } = this;
    // Terrain is read only here, since a search leaves most of each page untouched.
    if (costs[node] === Infinity && (dx | dy) !== 0) {
      const { grid } = this.footing!.level;
      if (!grid.palette.walkable[grid.codeAt(this.goalX + dx, this.goalY + dy)]) {
        costs[node] = BLOCKED;
        return;
      }
    }
    costs[node] = costs[parent] + (isSlanted ? DIAGONAL : 1);
    this.queue(node, parent, dx, dy);
  }

  private queue(node: number, parent: number, dx: number, dy: number): void {
    this.parents[node] = parent;
    const slot = ((this.costs[node] + this.estimate(dx, dy)) * BUCKETS_A_STEP) & (RING - 1);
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
