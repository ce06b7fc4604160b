import { DungeonError, quote } from '../errors';
import type { GenerateContext } from '../generation/config';
import { generate, generateSteps } from '../generation/generate';
import { parseSeed } from '../generation/shared-options';
import type { Level } from '../level/level';
import { freshSeed } from '../random/random';
import { copyJson, copyObject, headerOf, malformed } from '../save/envelope';
import { unpackLevel } from '../save/load-level';
import type { LevelRecord } from '../save/record';
import { type Cell, checkCell, contains } from '../space/geometry';
import { type Blueprint, blueprintOf } from './blueprint';
import { findArrival, linkSpareExit, openExits } from './exits';
import { Floor } from './floor';
import { type Address, DEEPEST, findPlace, type FloorConfig, inPlace, type Place, type Plan, readPlan } from './plan';
import { openSavedWorld, type Position, type SavedWorld, type WorldData } from './saved-world';

/** What a world may need beside its plan. */
export interface WorldContext extends GenerateContext {
  /** Has the last word on each floor's config. The plugin adds the `minWall` of the floor's theme this way. */
  adapt?(config: FloorConfig): FloorConfig;
}

/** How many floors of each place have their config checked before play begins. */
const FLOORS_CHECKED = 100;

/** How many of the levels used last are kept ready. */
const LEVELS_AT_HAND = 4;

/** Linked places, each made when it is first asked for and remembered from then on. */
export class World {
  readonly seed: string;
  /** Where a new game begins. */
  readonly start: Address;
  /** Any JSON of the game's own, such as an inventory or the state of a quest. A save keeps it. */
  data: WorldData = {};
  private readonly places: ReadonlyMap<string, Place>;
  private readonly floors = new Map<string, Floor>();
  /** From the longest unused to the latest. */
  private readonly atHand = new Set<Floor>();
  private here?: Position;

  constructor(
    plan: Plan,
    saved: unknown,
    private readonly context: WorldContext,
  ) {
    this.places = readPlan(plan);
    const past = saved === undefined || saved === null ? undefined : openSavedWorld(saved);
    const seed = parseSeed(plan.seed ?? freshSeed());
    this.seed = past?.seed ?? seed;
    this.start = { place: [...this.places.keys()][0], depth: 1 };
    // Steps that are never run check their config and make nothing.
    for (const { name, floors } of this.places.values()) {
      for (let depth = 1; depth <= Math.min(floors, FLOORS_CHECKED); depth++)
        this.withBlueprint(name, depth, ({ config }) => generateSteps(this.adapt(config), context));
    }
    if (past) this.resume(past);
  }

  /** Where the player stands; unset in a new world. `travel` sets it, and so may you. A save keeps it. */
  get position(): Position | undefined {
    return this.here;
  }

  set position(position: Position) {
    checkCell(position, "A world's position");
    const { place, depth, x, y } = position;
    const floor = this.floorAt(place, depth);
    const level = floor.use();
    if (!contains(level.bounds, x, y)) throw new DungeonError(`A world's position, (${x}, ${y}), is off the map.`);
    if (!level.entitiesAt(x, y).some(({ kind }) => kind === 'exit')) floor.stood = { x, y };
    this.here = { ...floor.address, x, y };
  }

  /** The level of a place, or of one of its floors, as it was left. */
  level(place: string, depth: number = 1): Level {
    return this.floorAt(place, depth).use();
  }

  /** The config that the plan gives a floor, with its `theme`, its seed and its stairs. */
  configOf(place: string, depth: number = 1): FloorConfig {
    return this.withBlueprint(place, depth, ({ config }) => config);
  }

  /** The cell of `to` where a traveller from `from` stands: beside the exit that leads back, or else at its start. */
  arrival(to: Address, from?: Address): Cell {
    const floor = this.floorAt(to.place, to.depth);
    return findArrival(floor.use(), from, floor.stood);
  }

  /** Takes the player to an exit's `data.to`, or anywhere else, and returns their new position. */
  travel(to: { place: string; depth?: number }): Position {
    if (typeof to?.place !== 'string')
      throw new DungeonError(`travel needs { place, depth }, such as an exit's data.to, but got ${quote(to)}.`);
    const address = { place: to.place, depth: to.depth ?? 1 };
    return (this.position = { ...address, ...this.arrival(address, this.here) });
  }

  /** Every floor made so far, the position and `data`, as plain JSON that `createWorld` resumes. */
  save(): SavedWorld {
    const floors = [...this.floors.values()].map((floor) => ({
      ...floor.address,
      ...(floor.stood && { stood: { ...floor.stood } }),
      level: inPlace(floor.address.place, () => floor.save(), floor.address.depth),
    }));
    const data = copyObject(this.data, "A world's data");
    return { ...headerOf('world'), seed: this.seed, ...(this.here && { position: { ...this.here } }), data, floors };
  }

  private resume({ position, data, floors }: ReturnType<typeof openSavedWorld>): void {
    for (const { place, depth, stood, level } of floors) {
      const where = `floor ${depth} of ${quote(place)}`;
      if (depth > (this.places.get(place)?.floors ?? 0))
        throw new DungeonError(`The save is foreign to this plan, which has no ${where}.`);
      if (this.floors.has(keyOf(place, depth))) throw malformed(`it has ${where} twice`);
      // A damaged floor is better found now than on the way back to it.
      const { bounds } = this.makeLevel(place, depth, level);
      if (position?.place === place && position.depth === depth && !contains(bounds, position.x, position.y))
        throw malformed('"position" is off the map');
      const floor = this.newFloor(place, depth, JSON.stringify(copyJson(level, 'A saved level')));
      floor.stood = stood;
      this.floors.set(keyOf(place, depth), floor);
    }
    if (position && !this.floors.has(keyOf(position.place, position.depth)))
      throw malformed('"position" is on none of its floors');
    this.here = position;
    this.data = copyJson(data, "A world's data");
  }

  private floorAt(place: string, depth: number = 1): Floor {
    this.checkAddress(place, depth);
    return this.floors.get(keyOf(place, depth)) ?? this.newFloor(place, depth);
  }

  /** It joins `floors` once it has been used, so a floor that cannot be made leaves no trace. */
  private newFloor(place: string, depth: number, text?: string): Floor {
    return new Floor({ place, depth }, (record) => this.makeLevel(place, depth, record), this.noteUse, text);
  }

  private readonly noteUse = (floor: Floor): void => {
    const { atHand } = this;
    this.floors.set(keyOf(floor.address.place, floor.address.depth), floor);
    atHand.delete(floor);
    atHand.add(floor);
    if (atHand.size <= LEVELS_AT_HAND) return;
    const [oldest] = atHand;
    atHand.delete(oldest);
    oldest.shelve();
  };

  private makeLevel(place: string, depth: number, record?: LevelRecord): Level {
    return this.withBlueprint(place, depth, ({ config: planned, links }) => {
      const config = this.adapt(planned);
      const level = record ? unpackLevel(record, { ...this.context, config }) : generate(config, this.context);
      if (!record) openExits(level, links);
      // After a load too: a listener may have saved when stairs were in place but not yet announced.
      for (const exit of level.exits) linkSpareExit(exit, links);
      return level.on('add', (entity) => linkSpareExit(entity, links));
    });
  }

  private adapt(config: FloorConfig): FloorConfig {
    return this.context.adapt?.(config) ?? config;
  }

  private withBlueprint<Result>(name: string, depth: number, work: (blueprint: Blueprint) => Result): Result {
    const place = this.checkAddress(name, depth);
    return inPlace(name, () => work(blueprintOf(this.seed, place, depth)), place.floors > 1 ? depth : undefined);
  }

  private checkAddress(name: string, depth: number): Place {
    const place = findPlace(this.places, name);
    if (Number.isInteger(depth) && depth >= 1 && depth <= Math.min(place.floors, DEEPEST)) return place;
    const floors = place.floors === 1 ? 'only floor 1' : `floors 1 to ${Math.min(place.floors, DEEPEST)}`;
    throw new DungeonError(`Place ${quote(name)} has ${floors}, and no floor ${quote(depth)}.`);
  }
}

function keyOf(place: string, depth: number): string {
  return `${depth} ${place}`;
}

/**
 * Makes the world of a plan or, given what `save` returned, as text or parsed, resumes it. `null` counts as no save.
 *
 * @throws DungeonError for a faulty plan or save, naming the fault.
 */
export function createWorld(plan: Plan, saved?: unknown, context: WorldContext = {}): World {
  return new World(plan, saved, context);
}
