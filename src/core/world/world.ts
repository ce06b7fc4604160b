import { DungeonError, quote } from '../errors';
import type { GenerateContext } from '../generation/config';
import { generate } from '../generation/generate';
import { resolveConfig } from '../generation/resolve';
import { parseSeed } from '../generation/shared-options';
import type { Json } from '../level/entity';
import type { Level } from '../level/level';
import { freshSeed } from '../random/random';
import { type Cell, checkCell } from '../space/geometry';
import { type Blueprint, blueprintOf } from './blueprint';
import { findArrival, linkSpareExit, openExits } from './exits';
import { type Address, DEEPEST, findPlace, type FloorConfig, inPlace, type Place, type Plan, readPlan } from './plan';

/** A cell of a floor of a place. */
export interface Position extends Address, Cell {}

/** What a world may need beside its plan. */
export interface WorldContext extends GenerateContext {
  /** Has the last word on each floor's config. The plugin adds the `minWall` of the floor's theme this way. */
  adapt?(config: FloorConfig): FloorConfig;
}

/** How many floors of each place have their config checked before play begins. */
const FLOORS_CHECKED = 100;

/** Linked places, each made when it is first asked for and remembered from then on. */
export class World {
  readonly seed: string;
  /** Where a new game begins. */
  readonly start: Address;
  /** Any JSON of the game's own, such as an inventory or the state of a quest. A save keeps it. */
  data: { [key: string]: Json | undefined } = {};
  private readonly places: ReadonlyMap<string, Place>;
  private readonly floors = new Map<string, { level: Level; stood?: Cell }>();
  private here?: Position;

  constructor(
    plan: Plan,
    saved: unknown,
    private readonly context: WorldContext,
  ) {
    this.places = readPlan(plan);
    this.seed = parseSeed(plan.seed ?? freshSeed());
    this.start = { place: [...this.places.keys()][0], depth: 1 };
    for (const { name, floors } of this.places.values()) {
      for (let depth = 1; depth <= Math.min(floors, FLOORS_CHECKED); depth++)
        this.withBlueprint(name, depth, ({ config }) => resolveConfig(config, context));
    }
  }

  /** Where the player stands; unset in a new world. `travel` sets it, and so may you. A save keeps it. */
  get position(): Position | undefined {
    return this.here;
  }

  set position({ place, depth, x, y }: Position) {
    checkCell({ x, y }, "A world's position");
    const level = this.level(place, depth);
    this.here = { place, depth, x, y };
    const floor = this.floors.get(`${depth} ${place}`);
    if (floor && !level.entitiesAt(x, y).some(({ kind }) => kind === 'exit')) floor.stood = { x, y };
  }

  /** The level of a place, or of one of its floors, as it was left. */
  level(place: string, depth: number = 1): Level {
    const known = this.floors.get(`${depth} ${place}`);
    if (known) return known.level;
    const level = this.withBlueprint(place, depth, ({ config, links }) => {
      const made = generate(config, this.context);
      openExits(made, links);
      return made.on('add', (entity) => linkSpareExit(entity, links));
    });
    this.floors.set(`${depth} ${place}`, { level });
    return level;
  }

  /** The `theme` that the plan gives a floor. */
  themeOf(place: string, depth: number = 1): unknown {
    return this.withBlueprint(place, depth, ({ config }) => config.theme);
  }

  /** The cell of `to` where a traveller from `from` stands: beside the exit that leads back, or else at its start. */
  arrival(to: Address, from?: Address): Cell {
    const level = this.level(to.place, to.depth);
    return findArrival(level, from, this.floors.get(`${to.depth} ${to.place}`)?.stood);
  }

  /** Takes the player to an exit's `data.to`, or anywhere else, and returns their new position. */
  travel({ place, depth = 1 }: { place: string; depth?: number }): Position {
    return (this.position = { place, depth, ...this.arrival({ place, depth }, this.here) });
  }

  private withBlueprint<Result>(name: string, depth: number, work: (blueprint: Blueprint) => Result): Result {
    const place = findPlace(this.places, name);
    if (!Number.isInteger(depth) || depth < 1 || depth > Math.min(place.floors, DEEPEST)) {
      throw new DungeonError(`Place ${quote(name)} has floors 1 to ${place.floors}, but no floor ${quote(depth)}.`);
    }
    const run = (): Result => {
      const { config, links } = blueprintOf(this.seed, place, depth);
      return work({ config: this.context.adapt?.(config) ?? config, links });
    };
    return inPlace(name, run, place.floors > 1 ? depth : undefined);
  }
}

/**
 * Makes the world of a plan or, given what `save` returned, as text or parsed, resumes it.
 *
 * @throws DungeonError for a faulty plan or save, naming the fault.
 */
export function createWorld(plan: Plan, saved?: unknown, context: WorldContext = {}): World {
  return new World(plan, saved, context);
}
