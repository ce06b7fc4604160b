import type { Cell } from '../base/geometry';
import { toPass } from './door';
import type { Direction } from './entity';
import { BLOCKED, DIAGONAL, SearchArea } from './search-area';

/** The number of buckets. It is more than the highest cost of a step or of a seed. */
const RING = 256;

/**
 * Dijkstra's search from many starting cells, called seeds. It runs backwards, against the direction that walkers go,
 * and only as far as it is asked to. No step costs less than 1, so nodes whose costs have the same whole part need no
 * order. A cell that cannot be entered still gets a cost and a parent, for an actor who is already on it, but the
 * search does not continue from it.
 */
export class Spread extends SearchArea {
  private readonly stacks: number[][] = Array.from({ length: RING }, () => []);
  private readonly heights = new Int32Array(RING);
  private waiting = 0;
  /** Every cost below `bucket + 1` is final. */
  private bucket = 0;

  /** With `keepsToSeeds`, the search visits only the cells that are seeds. */
  constructor(
    private readonly diagonal: boolean,
    private readonly farthest: number,
    private readonly keepsToSeeds: boolean,
  ) {
    super();
  }

  /** Forgets the seeds and the costs, but not what it has read of the level. */
  restart(): void {
    this.costs.fill(Infinity, 0, this.pageCount << 8);
    this.heights.fill(0);
    this.waiting = this.bucket = 0;
  }

  /** `toll` is what a step onto the cell costs, if that is not to be read from the level. */
  seed(cell: Cell, cost: number, toll?: number): void {
    const node = this.nodeAt(cell);
    this.costs[node] = cost;
    this.parents[node] = node;
    if (toll !== undefined) this.tolls[node] = toll;
    if (toll !== Infinity) this.queue(node);
  }

  /** Searches until a cell's cost is final, and returns its node, or -1 if it has no path to a seed. */
  settle(x: number, y: number): number {
    let node = this.knownNodeAt(x, y);
    while (this.waiting > 0 && (node < 0 || this.costs[node] >= this.bucket + 1)) {
      this.emptyBucket();
      if (node < 0) node = this.knownNodeAt(x, y);
    }
    return node < 0 || this.costs[node] === Infinity || this.costs[node] === BLOCKED ? -1 : node;
  }

  /** Makes every cost up to this one final. */
  settleWithin(cost: number): void {
    while (this.waiting > 0 && this.bucket <= cost) this.emptyBucket();
  }

  /** Whether a walker may step this way onto a node. A diagonal step has no heading. */
  admits(node: number, heading?: Direction): boolean {
    return this.tollOf(node) < Infinity && this.isRightWay(node, heading);
  }

  protected override clearPage(first: number, left: number, top: number): void {
    super.clearPage(first, left, top);
    this.costs.fill(this.keepsToSeeds ? BLOCKED : Infinity, first, first + 256);
  }

  private emptyBucket(): void {
    const slot = this.bucket & (RING - 1);
    const stack = this.stacks[slot];
    while (this.heights[slot] > 0) {
      const node = stack[--this.heights[slot]];
      this.waiting--;
      // Otherwise it has since been expanded from an earlier bucket.
      if (this.costs[node] >= this.bucket) this.expand(node);
    }
    this.bucket++;
  }

  private expand(node: number): void {
    const north = this.north(node);
    const east = this.east(node);
    const south = this.south(node);
    const west = this.west(node);
    // A goal is reached whatever stands on it.
    const toll = this.tollOf(node) < Infinity ? this.tolls[node] : 1;
    const straight = this.costs[node] + toll;
    if (straight > this.farthest) return;
    const { costs } = this;
    if (straight < costs[north] && this.isRightWay(node, 'south')) this.reach(north, node, straight);
    if (straight < costs[south] && this.isRightWay(node, 'north')) this.reach(south, node, straight);
    if (straight < costs[east] && this.isRightWay(node, 'west')) this.reach(east, node, straight);
    if (straight < costs[west] && this.isRightWay(node, 'east')) this.reach(west, node, straight);
    const slanted = costs[node] + Math.fround(toll * DIAGONAL);
    if (!this.diagonal || slanted > this.farthest || !this.isRightWay(node)) return;
    const isEastOpen = this.admits(east);
    const isWestOpen = this.admits(west);
    if (this.admits(north)) {
      if (isEastOpen) this.reach(this.east(north), node, slanted);
      if (isWestOpen) this.reach(this.west(north), node, slanted);
    }
    if (this.admits(south)) {
      if (isEastOpen) this.reach(this.east(south), node, slanted);
      if (isWestOpen) this.reach(this.west(south), node, slanted);
    }
  }

  private isRightWay(node: number, heading?: Direction): boolean {
    const door = this.oneWayDoors.size > 0 && this.oneWayDoors.get(node);
    return !door || (heading !== undefined && toPass(door, heading) !== 'barred');
  }

  private reach(node: number, parent: number, cost: number): void {
    const before = this.costs[node];
    if (cost >= before) return;
    this.costs[node] = cost;
    this.parents[node] = parent;
    const isQueued = before < Math.floor(cost) + 1;
    if (!isQueued && this.tollOf(node) < Infinity) this.queue(node);
  }

  private queue(node: number): void {
    const slot = this.costs[node] & (RING - 1);
    this.stacks[slot][this.heights[slot]++] = node;
    this.waiting++;
  }
}
