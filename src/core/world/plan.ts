import { parseInteger, parseNames, parseRecord, refuse } from '../base/check';
import { DungeonError, quote, unknownName } from '../base/errors';
import type { GeneratorChoice, SharedOptions, WithGenerator } from '../kit/config';
import type { Generator } from '../kit/generator';
import { DamagedSave } from '../model/record/envelope';
import type { DrawnMap } from './drawn';
import { HIGHEST_STOREY, nameOfStoreys, type Storeys } from './storey-name';

/** One floor of one place. `depth` counts from 1, and is 1 in a place with no floors. */
export interface Address {
  readonly place: string;
  readonly depth: number;
}

/** What `generate` takes, for any generator. */
export interface FloorConfig extends Omit<SharedOptions, 'passes'> {
  generator?: GeneratorChoice;
  [option: string]: unknown;
}

/** The fields of a place besides its level's config. `Name` is the union of the names of the plan's places. */
export interface PlaceFields<Name extends string = string> {
  /** The places that it leads to, from its last floor. Each has an exit back. */
  exits?: readonly Name[];
  /** For a town: the place that the cellar of a building leads down to, by the building's role. */
  cellarExits?: Readonly<Record<string, Name>>;
  /** Its display name, used in dialogue and on signposts. The default is its name with a capital letter. */
  title?: string;
  /** Its earlier names, oldest first. Floors that were saved under any of them open under its present name. */
  formerly?: readonly string[];
  /** How many floors it has: 1 by default, `Infinity` for no end. */
  floors?: number;
  /**
   * Returns the config of one floor, which overrides the place's own. It must always return the same config for the
   * same depth.
   */
  floor?(depth: number): FloorConfig;
}

/** Options of a place that the core passes on. The plugin adds those of a stage. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it is filled by augmentation
export interface PlaceOptions {}

/** A place in a plan: the config of its level, or what all its floors share, and how it links to others. */
export type PlacePlan<Name extends string = string> =
  | WithGenerator<PlaceBase<Name>>
  | (PlaceBase<Name> & { generator?: undefined; map?: DrawnMap; [option: string]: unknown });

type PlaceBase<Name extends string> = SharedOptions & PlaceFields<Name> & PlaceOptions;

/** The places of a world, by name. Give their names as `Name`, or use `definePlan`, to have the links checked. */
export interface Plan<Name extends string = string> {
  /**
   * Every level's seed is derived from this one. A random one is picked if it is left out, and a save's seed overrides
   * it.
   */
  seed?: string | number;
  /** The place where play begins: by default the first. */
  start?: Name;
  places: Readonly<Record<Name, PlacePlan<Name>>>;
}

/** A checked place. Each link is listed at both its ends. */
export interface PlannedPlace {
  readonly name: string;
  readonly title: string;
  /** Set if it is part of a building in another place. */
  readonly storeys?: Storeys;
  readonly floors: number;
  readonly shared: FloorConfig;
  readonly floor?: (depth: number) => FloorConfig;
  readonly exits: readonly string[];
  readonly formerly: readonly string[];
  /** The places that its first floor leads back to. */
  readonly above: PlannedPlace[];
  /** The places that its last floor leads on to. */
  readonly below: PlannedPlace[];
}

/** Finds the generator that a config asks for. A drawn map has none. */
export type GeneratorOf = (config: FloorConfig) => Generator | undefined;

export const DEEPEST = 1_000_000_000;

/** Checks a plan and links its places, the start first. Their configs are checked by the world. */
export function readPlan(plan: Plan, generatorOf: GeneratorOf): Map<string, PlannedPlace> {
  parseRecord(plan, 'plan', ['seed', 'start', 'places']);
  const entries = Object.entries(parseRecord(plan.places, 'places'));
  if (entries.length === 0) throw new DungeonError('A plan needs at least one place in "places".');
  const all = entries.flatMap(([name, given]) => inPlace(name, () => readPlace(name, given, generatorOf)));
  const places = new Map(all.map((place) => [place.name, place]));
  const twin = all.find((place) => places.get(place.name) !== place);
  if (twin) throw new DungeonError(`${quote(twin.name)} is the name of a cellar in "cellarExits"; rename the place.`);
  const neighbours = new Map([...places.values()].map((place) => [place, new Set<PlannedPlace>()]));
  for (const place of places.values()) {
    for (const name of place.exits) {
      const other = inPlace(place.name, () => findPlace(places, name));
      neighbours.get(place)?.add(other);
      neighbours.get(other)?.add(place);
    }
  }
  const start = findPlace(places, plan.start ?? entries[0][0]);
  const reached = new Map([[start.name, start]]);
  for (const place of reached.values()) {
    for (const other of neighbours.get(place) ?? []) {
      neighbours.get(other)?.delete(place);
      reached.set(other.name, other);
      if (isAbove(place, other, generatorOf)) link(place, other);
      else link(other, place);
    }
  }
  for (const name of places.keys()) {
    if (reached.has(name)) continue;
    for (const place of places.values()) inPlace(place.name, () => checkExitsSpelling(place));
    throw new DungeonError(
      `Nothing leads from ${quote(start.name)} to place ${quote(name)}. List it in another's "exits", or remove it.`,
    );
  }
  return reached;
}

/** The present name of each place that had others. */
export function renamesOf(places: ReadonlyMap<string, PlannedPlace>): Map<string, string> {
  const renames = new Map<string, string>();
  for (const { name, formerly } of places.values()) {
    for (const earlier of formerly) {
      const rival = places.has(earlier) ? earlier : (renames.get(earlier) ?? name);
      if (rival === name) renames.set(earlier, name);
      else {
        throw new DungeonError(
          `Places ${quote(name)} and ${quote(rival)} both claim the name ${quote(earlier)}, so a save could mean either. Keep each name in "formerly" for one place.`,
        );
      }
    }
  }
  return renames;
}

/** A string key for an address. */
export function keyOf({ place, depth }: Address): string {
  return `${depth} ${place}`;
}

export function isSameAddress(a: Address | undefined, b: Address | undefined): boolean {
  return !!a && a.place === b?.place && a.depth === b.depth;
}

/** An address as it reads in a message. */
export function nameOf({ place, depth }: Address): string {
  return `floor ${depth} of ${quote(place)}`;
}

export function findPlace(places: ReadonlyMap<string, PlannedPlace>, name: string): PlannedPlace {
  const place = places.get(name);
  if (!place) throw unknownName('place', name, [...places.keys()]);
  return place;
}

/** Runs `work`, and adds the place and the floor to the message of any DungeonError. */
export function inPlace<Result>(name: string, work: () => Result, depth?: number): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof DungeonError)) throw error;
    const Kind = error instanceof DamagedSave ? DamagedSave : DungeonError;
    throw new Kind(`Place ${quote(name)}${depth ? `, floor ${depth}` : ''}: ${error.message}`);
  }
}

/** A place's other fields are checked by its generator, but that happens too late to explain a missing link. */
function checkExitsSpelling({ shared }: PlannedPlace): void {
  const slip = Object.keys(shared).find((name) => /^exi[ts]{1,3}$/i.test(name));
  if (slip) throw new DungeonError(`Unknown field ${quote(slip)}. Did you mean "exits"?`);
}

/** Creates the place for a building's upper storeys or its cellar. */
export function placeOfStoreys(storeys: Storeys, exits: readonly string[] = []): PlannedPlace {
  const name = nameOfStoreys(storeys);
  const floors = storeys.isCellar ? 1 : HIGHEST_STOREY;
  const title = `the ${storeys.isCellar ? 'cellar' : 'upper storey'} of the ${storeys.building.replace(/ \d+$/, '')}`;
  return { name, title, storeys, floors, shared: {}, exits, formerly: [], above: [], below: [] };
}

/** A place, and those of its cellars that lead on. */
function readPlace(name: string, given: unknown, generatorOf: GeneratorOf): PlannedPlace[] {
  const {
    exits = [],
    cellarExits = {},
    formerly = [],
    floors = 1,
    floor,
    ...shared
  } = parseRecord(given, 'places') as FloorConfig & PlaceFields;
  const { title = name.charAt(0).toUpperCase() + name.slice(1) } = shared;
  // A game's own generator may have an option of this name.
  if (!('title' in shared && shared.generator && generatorOf(shared)?.options.title)) delete shared.title;
  if (typeof title !== 'string' && !('title' in shared)) throw refuse('title', 'text', title);
  if (floors !== Infinity) parseInteger(floors, 'floors', 1, DEEPEST);
  if (floor !== undefined && typeof floor !== 'function') throw refuse('floor', 'a function of the depth', floor);
  if (floor && (given as PlacePlan).floors === undefined)
    throw new DungeonError('"floor" needs "floors": a number, or Infinity for no end.');
  const names = parseNames(exits, 'exits');
  if (names.includes(name)) throw new DungeonError('It lists itself in "exits".');
  const cellars = Object.entries(parseRecord(cellarExits, 'cellarExits')).map(([building, to]) => {
    if (to === name) throw new DungeonError('It lists itself in "cellarExits".');
    const storeys = { town: { place: name, depth: floors }, building, isCellar: true };
    return placeOfStoreys(storeys, parseNames(to, `cellarExits.${building}`));
  });
  const place: PlannedPlace = {
    name,
    title: String(title),
    floors,
    shared,
    floor,
    exits: [...names, ...cellars.map((cellar) => cellar.name)],
    formerly: parseNames(formerly, 'formerly'),
    above: [],
    below: [],
  };
  return [place, ...cellars];
}

/**
 * An overworld is above every other place. Otherwise the upper place is the one that lists the other or, if both do,
 * the one with fewer floors.
 */
function isAbove(first: PlannedPlace, second: PlannedPlace, generatorOf: GeneratorOf): boolean {
  const isOverworld = (place: PlannedPlace): boolean =>
    place.floors === 1 &&
    place.shared.generator !== undefined &&
    inPlace(place.name, () => generatorOf(place.shared))?.entrance === 'roads';
  if (isOverworld(first) !== isOverworld(second)) return isOverworld(first);
  return first.exits.includes(second.name) && (!second.exits.includes(first.name) || first.floors <= second.floors);
}

function link(upper: PlannedPlace, lower: PlannedPlace): void {
  if (upper.floors === Infinity) {
    throw new DungeonError(
      `Place ${quote(upper.name)} is endless, so it has no last floor to lead on to ${quote(lower.name)}. ` +
        `List it in the "exits" of ${quote(lower.name)} instead.`,
    );
  }
  upper.below.push(lower);
  lower.above.push(upper);
}
