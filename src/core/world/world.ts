import { DungeonError, quote } from '../base/errors';
import { type Cell, checkCell, contains } from '../base/geometry';
import { freshSeed } from '../base/random';
import { finish } from '../base/steps';
import type { Level } from '../model/level';
import { packData, unpackData } from '../model/record/data';
import { copyJson, headerOf, malformed } from '../model/record/envelope';
import { parseSeed } from '../pipeline/shared-options';
import { findArrival, openCellsOf } from './arrival';
import { Atlas, type WorldTools } from './atlas';
import { changeAt, type WorldChange } from './changes';
import { exitTo } from './exit-links';
import { Floors } from './floors';
import { nearestFloor } from './nearest';
import { checkHour } from './people/day';
import { Townsfolk } from './people/townsfolk';
import { type Address, type FloorConfig, isSameAddress, nameOf, type Plan } from './plan';
import { openSavedWorld, type Position, type SavedWorld, type StoredWorld, type WorldData } from './saved-world';
import { storeysNamed } from './storey-name';
import { storeyAt } from './storeys';

/** A set of linked places. Each level is generated when it is first requested, and remembered from then on. */
export class World {
  readonly seed: string;
  /** Where a new game begins. */
  readonly start: Address;
  /** Any JSON of the game's own, such as an inventory or the state of a quest. A save keeps it. */
  data: WorldData = {};
  /** Resolves once every saved floor has been read. Only a world from a save slot has to wait, and only briefly. */
  loaded: Promise<void> = Promise.resolve();
  /** @internal */
  readonly floors: Floors;
  private readonly atlas: Atlas;
  private here?: Position;
  private time?: number;

  /** @internal */
  constructor(plan: Plan, tools: WorldTools, savedSeed?: string) {
    const seed = parseSeed(plan?.seed ?? freshSeed());
    this.seed = savedSeed ?? seed;
    this.atlas = new Atlas(plan, this.seed, tools);
    this.start = this.atlas.start;
    this.floors = new Floors(this.atlas);
  }

  /** The changes that were made to the save so that it fits the current plan. */
  get changes(): readonly WorldChange[] {
    return this.floors.changes;
  }

  /** The hour of the day that NPC schedules follow, modulo 24. It is undefined until you set it, and it is saved. */
  get hour(): number | undefined {
    return this.time;
  }

  set hour(hour: number | undefined) {
    const isFirst = this.time === undefined;
    this.time = hour === undefined ? hour : checkHour(hour);
    if (isFirst) this.placePeople();
  }

  /** @internal The people of the player's floor. On a storey they are not known until its town has been read. */
  get townsfolk(): Townsfolk | undefined {
    const { floors, atlas, here } = this;
    if (!here) return undefined;
    const storeys = atlas.storeysOf(here.place);
    if (storeys && floors.isLoading) return undefined;
    const town = storeys && floors.at(storeys.town).use();
    const building = town && exitTo(town, here.place)?.data.building;
    return new Townsfolk(floors.at(here).use(), town, building as string | undefined, storeyAt(atlas, here));
  }

  /** Where the player is. It is undefined in a new world. `travel` sets it, and you may set it too. It is saved. */
  get position(): Position | undefined {
    return this.here;
  }

  set position(position: Position) {
    checkCell(position, "A world's position");
    const { place, depth = 1, x, y } = position;
    const floor = this.floors.at({ place, depth });
    const level = floor.use();
    if (!contains(level.bounds, x, y)) throw new DungeonError(`A world's position, (${x}, ${y}), is off the map.`);
    if (!level.entitiesAt(x, y).some(({ kind }) => kind === 'exit')) floor.notes.stood = { x, y };
    const isArrival = !isSameAddress(floor.address, this.here);
    if (isArrival && this.time !== undefined && this.here && this.townOf(this.here.place)) this.townsfolk?.leave();
    this.here = { ...floor.address, x, y };
    if (isArrival) this.placePeople();
  }

  /**
   * The level of a place, or of one of its floors. It is generated on first use, and after that is as the player left
   * it.
   */
  level(place: string, depth: number = 1): Level {
    return this.floors.visit({ place, depth });
  }

  /** The config that the plan gives a floor, with its `theme`, its seed and its stairs. */
  configOf(place: string, depth: number = 1): FloorConfig {
    const { floors } = this;
    const address = { place, depth };
    return this.atlas.withBlueprint(address, ({ config }) =>
      floors.isLoading ? config : floors.complete(address, config),
    );
  }

  /** The display name of a place, as used in dialogue and on signposts. */
  titleOf(place: string): string {
    return this.atlas.check({ place, depth: 1 }).title;
  }

  /** If a place is an upper storey or a cellar, the address of its town. */
  townOf(place: string): Address | undefined {
    return this.atlas.storeysOf(place)?.town;
  }

  /**
   * The cell of `to` where a player arrives from `from`: beside the exit that leads back, or else at the level's start.
   */
  arrival(to: Address, from?: Address): Cell {
    const floor = this.floors.at({ place: to.place, depth: to.depth ?? 1 });
    return findArrival(floor.use(), from, floor.notes.stood);
  }

  /** Takes the player to an exit's `data.to`, or anywhere else, and returns their new position. */
  travel(to: { place: string; depth?: number }): Position {
    if (typeof to?.place !== 'string')
      throw new DungeonError(`travel needs { place, depth }, such as an exit's data.to, but got ${quote(to)}.`);
    const address = { place: to.place, depth: to.depth ?? 1 };
    return (this.position = { ...address, ...this.arrival(address, this.here) });
  }

  /**
   * Discards one floor of a place, or all of them, so that they are generated again when next entered. It also accepts
   * a place that is no longer in the plan.
   */
  forget(place: string, depth?: number): void {
    const { floors, here } = this;
    floors.checkLoaded('none can be forgotten');
    const isNamed = (address?: Address): boolean =>
      address?.place === place && (depth ?? address.depth) === address.depth;
    // A town's storeys are discarded with it, because they would not fit a regenerated town.
    const isMeant = (address?: Address): boolean =>
      isNamed(address) || isNamed(address && storeysNamed(address.place, (name) => name === place)?.town);
    const meant = floors.all.filter(({ address }) => isMeant(address));
    if (meant.length === 0) this.atlas.check({ place, depth: depth ?? 1 });
    if (isMeant(here))
      throw new DungeonError(`The player is on ${nameOf(here!)}. Travel elsewhere first, then forget it.`);
    for (const floor of meant) floors.forget(floor);
  }

  /** Returns every floor generated so far, the position and `data`, as plain JSON that `createWorld` can load. */
  save(): SavedWorld {
    this.floors.checkLoaded('the world cannot be saved as JSON');
    const floors = this.floors.all.map((floor) => {
      const level = floor.toRecord();
      return { ...floor.address, ...copyJson(floor.notes, 'A floor'), level };
    });
    return { ...this.saveHead(), floors };
  }

  /** @internal A save without its floors. */
  saveHead(): SavedWorld {
    const { seed, here, hour } = this;
    const data = packData(this.data, "A world's data");
    return {
      ...headerOf('world'),
      seed,
      ...(here && { position: { ...here } }),
      ...(hour !== undefined && { hour }),
      data,
      floors: [],
    };
  }

  /** @internal */
  placePeople(): void {
    if (this.time !== undefined) this.townsfolk?.place(this.time, [this.here!]);
  }

  /** @internal Restores the rest of a save, after its floors have been loaded. */
  resume({ position, hour, data }: StoredWorld): void {
    const { atlas, floors } = this;
    this.time = hour;
    this.data = unpackData(data);
    if (!position) return;
    // A floor keeps its old name only if another floor has since been generated under the new name.
    const saved = floors.find(position) ?? floors.find(atlas.renamed(position));
    if (!saved) throw malformed('"position" is on none of its floors');
    if (!saved.notes.isOrphaned) {
      if (!contains(saved.use().bounds, position.x, position.y)) throw malformed('"position" is off the map');
      this.here = { ...saved.address, x: position.x, y: position.y };
      return;
    }
    const nearest = floors.at(nearestFloor(floors, atlas.renamed(position)));
    const { stood } = nearest.notes;
    const isOpen = openCellsOf(nearest.use());
    this.position = {
      ...nearest.address,
      ...(stood && isOpen(stood.x, stood.y) ? stood : this.arrival(nearest.address)),
    };
    floors.noteChange(changeAt(nearest.address, 'playerMoved', position));
  }
}

export function openWorld(plan: Plan, saved: unknown, tools: WorldTools): World {
  const past = saved === undefined || saved === null ? undefined : openSavedWorld(saved);
  const world = new World(plan, tools, past?.seed);
  if (!past) return world;
  finish(world.floors.takeIn(past.floors));
  // It is better to find a damaged floor now than when the player returns to it.
  for (const floor of world.floors.all) if (!floor.notes.isOrphaned) floor.check();
  world.resume(past);
  world.placePeople();
  return world;
}
