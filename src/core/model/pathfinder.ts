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

/** The search back from the goal takes this many cells at each of its turns. */
const TURN = 128;
/** On a finite level a cell is so cheap to search that the search from the walker takes this many times as many. */
const FINITE_LEAD = 16;
/** A goal that is joined to more cells than this is not taken to be walled in. */
const LARGEST_ISLAND = 4096;
/** The cells around a goal are tried one by one, nearest first, out to each of these distances in turn. */
const RINGS = [2, 4, 8, 16, 32, 64];
/** Searches that have grown past this many nodes give their memory back. */
const MOST_NODES_KEPT = 1 << 19;

/** `searching` means that the limit came first, and `exhausted` that it is the walker who is shut in. */
type Outcome = Progress | 'walledIn';

/**
 * Takes turns at two searches. The one from the walker finds the path. The one back from the goal only finds out early
 * that the goal is walled in, which the first would learn by searching everything else.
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

  /** Lets go of the level, and says whether the memory that is left is small enough to keep for the next query. */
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
    // Nothing near the goal can be reached, so neither can the goal, and this goes wherever the walker can.
    this.forward.begin(footing, from, goal, diagonal, 'all');
    this.forward.advance(this.left);
    return this.nearestReached(goal);
  }

  /** Of cells that are equally near, the one with the shortest way. */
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

/** Nobody should be sent down the stairs because those are near to where they wanted to go. */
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
