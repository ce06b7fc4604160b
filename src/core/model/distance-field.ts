import { type Check, parseBoolean, parseFields, parseNumber } from '../base/check';
import { type Cell, checkCell, contains, STEPS } from '../base/geometry';
import { DIRECTIONS } from './entity';
import { Footing, WALKER_CHECKS, type WalkerOptions } from './footing';
import type { Level } from './level';
import { revisionOf } from './revision';
import { Spread } from './spread';

/** Who follows a `distanceField`, and how far it reaches. */
export interface FieldOptions extends WalkerOptions {
  /** Allows diagonal steps, which never cut a corner: true by default. */
  diagonal?: boolean;
  /** The field ends this far from its goals: by default 64 on a streamed level, else nowhere. */
  maxDistance?: number;
}

const STREAMED_DISTANCE = 64;
const MOST_STREAMED_DISTANCE = 512;
/** A field that has followed its goals over more pages than this lets go of them. */
const MOST_PAGES_KEPT = 128;
/** One who flees looks for a refuge up to this far from the goals. */
const HORIZON = 40;
/** How many steps it takes to get one cell farther from them. Above 1, it will slip past a goal to leave a dead end. */
const FEAR = 1.5;
/** What it costs one who flees to step beside a goal. */
const BRUSH_COST = 3;

/** How far each cell is from the nearest of some goals, and which way they lie. It searches only as far as it is asked. */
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
    // The crowd itself moves on, so those at the back must not take those in front for a wall.
    this.footing = new Footing(level, { ...options, ignores: ({ kind }) => kind === 'monster' || kind === 'npc' });
    this.chase = new Spread(diagonal, maxDistance, false);
  }

  /** Follows the goals and the level as they are now. While neither changes it costs next to nothing, so call it at each frame. */
  update(goals: Cell | readonly Cell[] = this.goals): this {
    const { chase, level, footing } = this;
    const cells = [goals].flat();
    for (const cell of cells) checkCell(cell, 'distanceField');
    const revision = revisionOf(level);
    // A game's costs may have changed unseen.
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

  /** The cost of the cheapest way from a cell to a goal, or `Infinity` if there is none. */
  at(x: number, y: number): number {
    const node = this.chase.settle(Math.floor(x), Math.floor(y));
    return node >= 0 && this.footing.bears(Math.floor(x), Math.floor(y)) ? this.chase.costs[node] : Infinity;
  }

  /** The next cell on the way to the nearest goal. There is none on a goal, or where there is no way. */
  toward(cell: Cell): Cell | undefined {
    checkCell(cell, 'toward');
    return stepIn(this.chase, cell);
  }

  /** The next cell for one who flees. There is none where it is best to stay, or where no goal could come. */
  away(cell: Cell): Cell | undefined {
    checkCell(cell, 'away');
    const distance = this.at(cell.x, cell.y);
    if (distance === Infinity) return undefined;
    if (distance > HORIZON) return this.stepFarther(cell, distance);
    if (this.isFlightStale) this.planFlight();
    return stepIn(this.flight!, cell) ?? this.stepFarther(cell, HORIZON);
  }

  /** Each cell is a refuge, the better the farther it is from the goals, and a second search finds the best for the walk. */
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

/** One search from some goals, which any number of monsters can follow or flee. */
export function distanceField(level: Level, goals: Cell | readonly Cell[], options: FieldOptions = {}): DistanceField {
  const checks: Record<keyof FieldOptions, Check> = {
    ...WALKER_CHECKS,
    diagonal: parseBoolean,
    maxDistance: (value, name) => parseNumber(value, name, 0, level.isStreamed ? MOST_STREAMED_DISTANCE : Infinity),
  };
  return new DistanceField(level, { ...parseFields(options, 'distanceField', checks) }).update(goals);
}
