import { type Entity, footprintOf } from './entity';
import type { Level } from './level';
import { type Cell, cellKey, STEPS, wholeNumbersOf } from '../base/geometry';
import { barsWay, isSpecialDoor } from './door';

/** The cost of a cell that cannot be entered. No way there is ever cheaper, so a search needs no other test. */
export const BLOCKED = -1;

/**
 * The part of a level that one search has touched, kept in pages of 16 x 16 cells as it reaches them. A search
 * therefore costs what it explores, whatever the size of the level, and nothing is cached that an edit could outdate.
 * A node is a cell's index here: its page, row and column, the last two in four bits each.
 */
export class SearchArea {
  /** The cheapest known way to each node. It starts as `BLOCKED` under an obstacle, and else as `Infinity`. */
  costs = new Float64Array(4096);
  /** The node that this way comes from. */
  parents = new Int32Array(4096);
  /** The top left cell of each page. */
  readonly lefts: number[] = [];
  readonly tops: number[] = [];
  /** For each page and each of `STEPS`, the first node of the page beyond, or -1 until it is needed. */
  private readonly links: number[] = [];
  private readonly pages = new Map<number, number>();
  /** The doors that can be entered only one way, by each of their nodes. */
  protected readonly oneWayDoors = new Map<number, Entity>();
  protected level?: Level;

  /** Forgets the last search but keeps its memory. */
  reset(level?: Level): void {
    this.level = level;
    this.pages.clear();
    if (this.oneWayDoors.size > 0) this.oneWayDoors.clear();
  }

  nodeAt({ x, y }: Cell): number {
    return this.pageAt(x & ~15, y & ~15) | ((y & 15) << 4) | (x & 15);
  }

  cellOf(node: number): Cell {
    return { x: this.lefts[node >> 8] + (node & 15), y: this.tops[node >> 8] + ((node >> 4) & 15) };
  }

  /** Visits each cell that a way has been found to, with the cost of that way. */
  forEachReached(visit: (cell: Cell, cost: number) => void): void {
    const { costs } = this;
    for (let node = 0; node < this.pages.size << 8; node++) {
      if (costs[node] !== BLOCKED && costs[node] !== Infinity) visit(this.cellOf(node), costs[node]);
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
    this.clearPage(this.level as Level, first, left, top);
    return first;
  }

  private clearPage(level: Level, first: number, left: number, top: number): void {
    const { costs } = this;
    costs.fill(Infinity, first, first + 256);
    for (const entity of level.entitiesAhead({ x: left, y: top, width: 16, height: 16 })) {
      const blocks = barsWay(entity) || entity.kind === 'exit';
      if (!blocks && !isSpecialDoor(entity)) continue;
      const [x, y, width, height] = wholeNumbersOf(footprintOf(entity));
      for (let row = y - top; row < y - top + height; row++) {
        for (let column = x - left; column < x - left + width; column++) {
          if (((column | row) & ~15) !== 0) continue;
          if (blocks) costs[first | (row << 4) | column] = BLOCKED;
          else this.oneWayDoors.set(first | (row << 4) | column, entity);
        }
      }
    }
  }

  private grow(): void {
    const { costs, parents } = this;
    (this.costs = new Float64Array(2 * costs.length)).set(costs);
    (this.parents = new Int32Array(2 * costs.length)).set(parents);
  }
}
