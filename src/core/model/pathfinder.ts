import type { Level } from './level';
import { cellsIn } from '../base/cells';
import { around, type Cell, cellKey, intersect } from '../base/geometry';
import { type Footing, squaredDistance } from './footing';
import { PathSearch, type Progress } from './path-search';

/** A request of `findPath`, checked and filled in. */
export interface Query {
  readonly level: Level;
  readonly footing: Footing;
  readonly from: Cell;
  readonly goal: Cell;
  readonly diagonal: boolean;
  readonly bump: boolean;
  readonly nearest: boolean;
  readonly limit: number;
}

/** The backward search from the goal expands this many cells in each of its turns. */
const TURN = 128;
/** On a finite level cells are so cheap to search that the forward search gets this many times as many in a turn. */
const FINITE_LEAD = 16;
/** If the goal is connected to more cells than this, the backward search stops trying to show that it is walled in. */
const LARGEST_ISLAND = 4096;
/** The cells around a goal are tried one by one, nearest first, out to each of these distances in turn. */
const RINGS = [2, 4, 8, 16, 32, 64];
/** Searches that have grown past this many nodes give their memory back. */
const MOST_NODES_KEPT = 1 << 19;

/**
 * `searching` means that the limit was reached first, and `exhausted` means that the walker is the one who is shut in.
 */
type Outcome = Progress | 'walledIn';

/**
 * Runs two searches in turn. The forward search from the walker finds the path. The backward search from the goal only
 * detects early that the goal is walled in, which the forward one could learn only by searching everything else.
 */
export class Pathfinder {
  private readonly forward = new PathSearch();
  private readonly backward = new PathSearch();
  /** How many more cells the query may search. */
  private left = 0;

  find(query: Query): Cell[] | null {
    const { goal } = query;
    this.left = query.limit;
    const mayEndThere = query.bump || isOpenTo(query, goal);
    const outcome = mayEndThere ? this.join(query, goal) : 'walledIn';
    if (outcome === 'found') return this.forward.pathTo(goal);
    if (!query.nearest) return null;
    return this.forward.pathTo(outcome === 'walledIn' ? this.joinNearest(query) : this.nearestReached(goal));
  }

  /** Drops its references to the level. Returns whether its arrays are small enough to keep for the next query. */
  release(): boolean {
    this.forward.reset();
    this.backward.reset();
    return this.forward.costs.length <= MOST_NODES_KEPT;
  }

  private join({ level, footing, from, goal, diagonal, bump }: Query, to: Cell): Outcome {
    const { forward, backward } = this;
    forward.begin(footing, from, to, diagonal, bump && to === goal ? 'butGoal' : 'all');
    let back: Progress | undefined;
    for (;;) {
      const isInDoubt = !back || (back === 'searching' && backward.searched < LARGEST_ISLAND);
      const turn = isInDoubt ? TURN * (level.isStreamed ? 1 : FINITE_LEAD) : Infinity;
      const before = forward.searched;
      const progress = forward.advance(Math.min(turn, this.left));
      this.left -= forward.searched - before;
      if (progress !== 'searching' || this.left <= 0) return progress;
      // Diagonal steps cut no corners, so they join nothing that straight ones do not.
      if (!back) backward.begin(footing, to, from, false, 'none');
      back = backward.advance(TURN);
      if (back === 'exhausted') return 'walledIn';
    }
  }

  /** Searches for a way to each cell around the goal in turn, and returns the cell that the path should end on. */
  private joinNearest(query: Query): Cell {
    const { footing, from, goal, diagonal } = query;
    const walledIn = new Set<number>();
    for (const cell of cellsAround(query)) {
      if (walledIn.has(cellKey(cell.x, cell.y)) || !isOpenTo(query, cell) || isExit(query, cell)) continue;
      const outcome = this.join(query, cell);
      if (outcome !== 'walledIn') return outcome === 'found' ? cell : this.nearestReached(goal);
      this.backward.forEachReached(({ x, y }) => walledIn.add(cellKey(x, y)));
    }
    // Nothing near the goal can be reached, so search everywhere that the walker can go and take the nearest cell.
    this.forward.begin(footing, from, goal, diagonal, 'all');
    this.forward.advance(this.left);
    return this.nearestReached(goal);
  }

  /**
   * The reached cell that is nearest the goal. Of those that are equally near, it is the one with the shortest path.
   */
  private nearestReached(goal: Cell): Cell {
    let best = { cell: goal, distance: Infinity, cost: Infinity };
    this.forward.forEachReached((cell, cost) => {
      const distance = squaredDistance(cell, goal);
      if (distance < best.distance || (distance === best.distance && cost < best.cost)) best = { cell, distance, cost };
    });
    return best.cell;
  }
}

/** Whether the walker could stand on a cell. */
function isOpenTo({ footing, from }: Query, cell: Cell): boolean {
  return squaredDistance(cell, from) === 0 || footing.fitsAt(cell);
}

/** Exits are never chosen as the nearest cell, so that a click beside the stairs does not send the player down them. */
function isExit({ level, from }: Query, cell: Cell): boolean {
  return squaredDistance(cell, from) > 0 && level.entitiesAhead(around(cell, 0)).some(({ kind }) => kind === 'exit');
}

/** The walkable cells around the goal, nearest first. Of those that are equally near, the walker's side comes first. */
function* cellsAround({ level, footing, from, goal }: Query): Generator<Cell, void, void> {
  let done = 0;
  for (const radius of RINGS) {
    const away = (cell: Cell): number => squaredDistance(cell, goal);
    yield* cellsIn(intersect(around(goal, radius), level.bounds))
      .filter((cell) => away(cell) > done && away(cell) <= radius * radius && footing.bears(cell.x, cell.y))
      .sort((a, b) => away(a) - away(b) || squaredDistance(a, from) - squaredDistance(b, from));
    done = radius * radius;
  }
}
