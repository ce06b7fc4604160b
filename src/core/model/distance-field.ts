import { type Check, parseBoolean, parseFields, parseNumber } from '../base/check';
import { type Cell, checkCell, contains, STEPS } from '../base/geometry';
import { DIRECTIONS } from './entity';
import { Footing, WALKER_CHECKS, type WalkerOptions } from './footing';
import type { Level } from './level';
import { revisionOf } from './revision';
import { Spread } from './spread';

/** The options of `distanceField`. */
export interface FieldOptions extends WalkerOptions {
  /** Allows diagonal steps, which never cut a corner: true by default. */
  diagonal?: boolean;
  /**
   * The field ends this far from its goals. By default that is 64 on a streamed level, and unlimited on a finite one.
   */
  maxDistance?: number;
}

const STREAMED_DISTANCE = 64;
const MOST_STREAMED_DISTANCE = 512;
/** Once moving goals have made a field cover more pages than this, its pages are freed. */
const MOST_PAGES_KEPT = 128;
/** A fleeing actor looks for a refuge up to this far from the goals. */
const HORIZON = 40;
/**
 * How many steps a fleeing actor will walk to end up one cell farther from the goals. Above 1, it will slip past a goal
 * to leave a dead end.
 */
const FEAR = 1.5;
/** The extra cost for a fleeing actor to step beside a goal. */
const BRUSH_COST = 3;

/**
 * A distance field, or Dijkstra map: how far each cell is from the nearest goal, and which way to step. It searches
 * only as far as the cells that you ask about.
 */
export class DistanceField {
  private readonly footing: Footing;
  private readonly chase: Spread;
  private flight?: Spread;
  private isFlightStale = true;
  private goals: readonly Cell[] = [];
  private revision = -1;

  /** @internal */
  constructor(
    private readonly level: Level,
    private readonly options: FieldOptions,
  ) {
    const { diagonal = true, maxDistance = level.isStreamed ? STREAMED_DISTANCE : Infinity } = options;
    // Monsters and NPCs keep moving, so those at the back of a crowd must not treat those in front as a wall.
    this.footing = new Footing(level, { ...options, ignores: ({ kind }) => kind === 'monster' || kind === 'npc' });
    this.chase = new Spread(diagonal, maxDistance, false);
  }

  /**
   * Updates the field for new goals and for edits to the level. It costs almost nothing if neither has changed, so call
   * it in each frame.
   */
  update(goals: Cell | readonly Cell[] = this.goals): this {
    const { chase, level, footing } = this;
    const cells = [goals].flat();
    for (const cell of cells) checkCell(cell, 'distanceField');
    const revision = revisionOf(level);
    // A game's `cost` function may give different results now, with no change to the level.
    const isSameLevel = revision === this.revision && !this.options.cost;
    const isKept = ({ x, y }: Cell, at: number): boolean => x === this.goals[at].x && y === this.goals[at].y;
    if (isSameLevel && cells.length === this.goals.length && cells.every(isKept)) return this;
    this.goals = cells.map(({ x, y }) => ({ x, y }));
    this.revision = revision;
    this.isFlightStale = true;
    if (!isSameLevel || chase.pageCount > MOST_PAGES_KEPT) chase.reset(footing);
    chase.restart();
    for (const goal of this.goals) {
      if (contains(level.bounds, goal.x, goal.y)) for (const place of footing.placesAt(goal)) chase.seed(place, 0);
    }
    return this;
  }

  /** The cost of the cheapest path from a cell to a goal, or `Infinity` if there is none. */
  at(x: number, y: number): number {
    const node = this.chase.settle(Math.floor(x), Math.floor(y));
    return node >= 0 && this.footing.bears(Math.floor(x), Math.floor(y)) ? this.chase.costs[node] : Infinity;
  }

  /** The next cell on the path to the nearest goal, or `undefined` on a goal and where there is no path. */
  toward(cell: Cell): Cell | undefined {
    checkCell(cell, 'toward');
    return stepIn(this.chase, cell);
  }

  /**
   * The next cell for an actor that flees, or `undefined` where it is best to stay and where there is no path to a
   * goal.
   */
  away(cell: Cell): Cell | undefined {
    checkCell(cell, 'away');
    const distance = this.at(cell.x, cell.y);
    if (distance === Infinity) return undefined;
    if (distance > HORIZON) return this.stepFarther(cell, distance);
    if (this.isFlightStale) this.planFlight();
    return stepIn(this.flight!, cell) ?? this.stepFarther(cell, HORIZON);
  }

  /**
   * Treats every cell as a refuge, which is better the farther it is from the goals. A second search then finds the
   * refuge that is most worth the walk.
   */
  private planFlight(): void {
    const { chase } = this;
    const flight = (this.flight ??= new Spread(this.options.diagonal ?? true, Infinity, true));
    flight.reset(this.footing);
    flight.restart();
    chase.settleWithin(HORIZON);
    chase.forEachReached((cell, distance, node) => {
      if (distance > HORIZON) return;
      const toll = distance === 0 ? Infinity : chase.tollOf(node) + (distance < 2 ? BRUSH_COST : 0);
      flight.seed(cell, FEAR * (HORIZON - distance), toll);
    });
    this.isFlightStale = false;
  }

  /** The neighbour that is farthest from the goals, if any is farther than `least`. */
  private stepFarther({ x, y }: Cell, least: number): Cell | undefined {
    const { chase } = this;
    let best: Cell | undefined;
    for (let way = 0; way < STEPS.length; way++) {
      const node = chase.settle(x + STEPS[way].x, y + STEPS[way].y);
      if (node < 0 || chase.costs[node] <= least || !chase.admits(node, DIRECTIONS[way])) continue;
      least = chase.costs[node];
      best = chase.cellOf(node);
    }
    return best;
  }
}

function stepIn(spread: Spread, { x, y }: Cell): Cell | undefined {
  const node = spread.settle(x, y);
  return node < 0 || spread.parents[node] === node ? undefined : spread.cellOf(spread.parents[node]);
}

/**
 * Makes a distance field, or Dijkstra map: one search from some goals, which any number of monsters can use to chase or
 * flee.
 */
export function distanceField(level: Level, goals: Cell | readonly Cell[], options: FieldOptions = {}): DistanceField {
  const checks: Record<keyof FieldOptions, Check> = {
    ...WALKER_CHECKS,
    diagonal: parseBoolean,
    maxDistance: (value, name) => parseNumber(value, name, 0, level.isStreamed ? MOST_STREAMED_DISTANCE : Infinity),
  };
  return new DistanceField(level, { ...parseFields(options, 'distanceField', checks) }).update(goals);
}
