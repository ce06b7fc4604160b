import { type Cell, cellKey, grow, STEPS, wholeNumbersOf } from '../base/geometry';
import { isOneWay } from './door';
import type { Entity } from './entity';
import { type Footing, TRAP_COST } from './footing';

/**
 * The cost of a diagonal step. It has few enough digits that every sum is exact, so equal paths tie instead of
 * differing by rounding.
 */
export const DIAGONAL = Math.fround(Math.SQRT2);

/**
 * The cost of a cell that cannot be entered. No path is ever cheaper, so a search needs no separate test for such
 * cells.
 */
export const BLOCKED = -1;

/**
 * The part of a level that one search has touched, stored in pages of 16 x 16 cells that are added as it reaches them.
 * A search therefore costs only what it explores, whatever the size of the level, and nothing is cached that an edit
 * could make stale. A node is a cell's index here: its page, row and column, the last two in four bits each.
 */
export class SearchArea {
  /**
   * The cost of the cheapest known path to each node. It starts as `BLOCKED` under an obstacle, and otherwise as
   * `Infinity`.
   */
  costs = new Float64Array(4096);
  /** The previous node on that path. */
  parents = new Int32Array(4096);
  /**
   * What a step onto each node costs. Until the node's terrain is read, this is 0, or the negated extra cost of its
   * entities.
   */
  protected tolls = new Float32Array(4096);
  /** The top left cell of each page. */
  readonly lefts: number[] = [];
  readonly tops: number[] = [];
  /** For each page and each of `STEPS`, the first node of the page beyond, or -1 until it is needed. */
  private readonly links: number[] = [];
  private readonly pages = new Map<number, number>();
  /** The doors that can be entered only one way, by each of their nodes. */
  protected readonly oneWayDoors = new Map<number, Entity>();
  protected hasTraps = false;
  protected footing?: Footing;

  get pageCount(): number {
    return this.pages.size;
  }

  /** Forgets the last search but keeps its memory. */
  reset(footing?: Footing): void {
    this.footing = footing;
    this.hasTraps = false;
    this.pages.clear();
    if (this.oneWayDoors.size > 0) this.oneWayDoors.clear();
  }

  /** What a step onto a node costs, which is `Infinity` if it cannot be entered. */
  tollOf(node: number): number {
    if (this.tolls[node] <= 0) this.readToll(node);
    return this.tolls[node];
  }

  nodeAt({ x, y }: Cell): number {
    return this.pageAt(x & ~15, y & ~15) | ((y & 15) << 4) | (x & 15);
  }

  cellOf(node: number): Cell {
    return { x: this.lefts[node >> 8] + (node & 15), y: this.tops[node >> 8] + ((node >> 4) & 15) };
  }

  /** Visits each cell that a path has been found to, with the cost of that path. */
  forEachReached(visit: (cell: Cell, cost: number, node: number) => void): void {
    const { costs } = this;
    for (let node = 0; node < this.pages.size << 8; node++) {
      if (costs[node] !== BLOCKED && costs[node] !== Infinity) visit(this.cellOf(node), costs[node], node);
    }
  }

  north(node: number): number {
    return (node & 0xf0) !== 0 ? node - 16 : this.cross(node, 0) | 0xf0 | (node & 15);
  }

  east(node: number): number {
    return (node & 15) !== 15 ? node + 1 : this.cross(node, 1) | (node & 0xf0);
  }

  south(node: number): number {
    return (node & 0xf0) !== 0xf0 ? node + 16 : this.cross(node, 2) | (node & 15);
  }

  west(node: number): number {
    return (node & 15) !== 0 ? node - 1 : this.cross(node, 3) | 15 | (node & 0xf0);
  }

  /** Like `nodeAt`, but it reads nothing of the level, and gives -1 where the search has not been. */
  protected knownNodeAt(x: number, y: number): number {
    const first = this.pages.get(cellKey(x >> 4, y >> 4));
    return first === undefined ? -1 : first | ((y & 15) << 4) | (x & 15);
  }

  private readToll(node: number): void {
    const { x, y } = this.cellOf(node);
    this.tolls[node] = this.footing!.costAt(x, y) - this.tolls[node];
  }

  private cross(node: number, direction: number): number {
    const page = node >> 8;
    const link = 4 * page + direction;
    if (this.links[link] >= 0) return this.links[link];
    const step = STEPS[direction];
    return (this.links[link] = this.pageAt((this.lefts[page] + 16 * step.x) | 0, (this.tops[page] + 16 * step.y) | 0));
  }

  private pageAt(left: number, top: number): number {
    const key = cellKey(left >> 4, top >> 4);
    const known = this.pages.get(key);
    if (known !== undefined) return known;
    const page = this.pages.size;
    const first = page << 8;
    if (first === this.costs.length) this.grow();
    this.pages.set(key, first);
    this.lefts[page] = left;
    this.tops[page] = top;
    for (let direction = 0; direction < 4; direction++) this.links[4 * page + direction] = -1;
    this.clearPage(first, left, top);
    return first;
  }

  protected clearPage(first: number, left: number, top: number): void {
    const { costs, tolls } = this;
    const footing = this.footing!;
    costs.fill(Infinity, first, first + 256);
    tolls.fill(0, first, first + 256);
    const near = grow({ x: left, y: top, width: 16, height: 16 }, footing.width >> 1);
    for (const entity of footing.level.entitiesAhead(near)) {
      const blocks = footing.isStoppedBy(entity) || entity.kind === 'exit';
      const isShunned = footing.shuns(entity);
      if (!blocks && !isShunned && !isOneWay(entity)) continue;
      this.hasTraps ||= isShunned;
      const [x, y, width, height] = wholeNumbersOf(footing.reachOf(entity));
      for (let row = y - top; row < y - top + height; row++) {
        for (let column = x - left; column < x - left + width; column++) {
          if (((column | row) & ~15) !== 0) continue;
          const node = first | (row << 4) | column;
          if (blocks) {
            costs[node] = BLOCKED;
            tolls[node] = Infinity;
          } else if (!isShunned) this.oneWayDoors.set(node, entity);
          else if (tolls[node] === 0) tolls[node] = -TRAP_COST;
        }
      }
    }
  }

  private grow(): void {
    const { costs, parents, tolls } = this;
    (this.tolls = new Float32Array(2 * costs.length)).set(tolls);
    (this.costs = new Float64Array(2 * costs.length)).set(costs);
    (this.parents = new Int32Array(2 * costs.length)).set(parents);
  }
}
