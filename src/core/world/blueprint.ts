import { parseRecord } from '../base/check';
import type { Entrance, Generator } from '../kit/generator';
import type { Option } from '../kit/option';
import { parseSeed } from '../pipeline/shared-options';
import { type DrawnMap, entranceOfMap } from './drawn';
import type { Address, FloorConfig, GeneratorOf, PlannedPlace } from './plan';

/** An exit that a floor must have. */
export interface Link {
  readonly variant: string;
  readonly to: Address;
}

/** All that a plan says about one floor. */
export interface Blueprint {
  readonly config: FloorConfig;
  readonly entrance: Entrance;
  readonly links: readonly Link[];
}

/** What a blueprint must know of generators. */
export interface Generators {
  readonly of: GeneratorOf;
  /** Whether an option is a built-in generator's, which a game may have copied under another name. */
  isBuiltIn(option?: Option): boolean;
}

/** The options of a town that its storeys share: those that say how it is shown. */
const SHOWN_ALIKE = ['theme', 'fog', 'light', 'wander'];

/**
 * It depends only on its arguments, which is why the order of visits makes no difference. If the place is a storey,
 * `town` is its town's config.
 */
export function blueprintOf(
  seed: string,
  place: PlannedPlace,
  depth: number,
  generators: Generators,
  town?: FloorConfig,
): Blueprint {
  const own = town
    ? Object.fromEntries(Object.entries(town).filter(([name]) => SHOWN_ALIKE.includes(name)))
    : ownConfig(place, depth);
  const given: FloorConfig = { ...place.shared, ...own };
  const generator = town ? undefined : generators.of(given);
  const entrance = town ? 'stairs' : entranceOf(given, generator);
  const links = linksOf(place, depth, entrance, generators);
  const has = (variant: string): boolean => links.some((link) => link.variant === variant);
  // A renamed place keeps its original seed, so that its floors do not change.
  const { seed: placeSeed = `${seed}/${place.formerly[0] ?? place.name}` } = place.shared;
  const config: FloorConfig = {
    ...given,
    seed: own.seed ?? (place.floors === 1 ? placeSeed : `${parseSeed(placeSeed)}/${depth}`),
    depth: given.depth ?? depth,
    stairsUp: has('up') || (given.stairsUp ?? false),
    stairsDown: has('down') || (given.stairsDown ?? false),
  } as FloorConfig;
  if (generator?.storey && 'storeys' in generator.options) config.storeys ??= true;
  if (entrance === 'roads' && generator?.options.sites) {
    // A game's own overworld generator is always given plain variant names.
    const isDetailed = generators.isBuiltIn(generator.options.sites);
    config.sites ??= links.map((link) => (isDetailed ? siteOf(place, link, generators) : link.variant));
  }
  return { config, entrance, links };
}

/** The style of a built-in town. */
export function styleOf(place: PlannedPlace, depth: number, generators: Generators): string | undefined {
  const { config, generator } = neighbourAt(place, depth, generators);
  const declared =
    generator?.entrance === 'gate' && generators.isBuiltIn(generator.options.style) && generator.options.style;
  if (!declared) return undefined;
  return declared.choices?.find((style) => style === (config.style ?? declared.default));
}

function siteOf(land: PlannedPlace, { variant, to }: Link, generators: Generators): object {
  const place = [...land.above, ...land.below].find(({ name }) => name === to.place)!;
  const style = styleOf(place, to.depth, generators);
  const { biome } = neighbourAt(place, to.depth, generators).config;
  return { variant, name: place.title, ...(style && { style }), ...(!!biome && { biome }) };
}

function ownConfig(place: PlannedPlace, depth: number): FloorConfig {
  return place.floor ? parseRecord(place.floor(depth), `floor(${depth})`) : {};
}

function linksOf(place: PlannedPlace, depth: number, entrance: Entrance, generators: Generators): Link[] {
  // A cellar needs no link back, because it has its building's stairs.
  const above = place.above.filter(({ name }) => name !== place.storeys?.town.place);
  const back: [PlannedPlace, number][] = depth > 1 ? [[place, depth - 1]] : above.map((other) => [other, other.floors]);
  const on: [PlannedPlace, number][] =
    depth < place.floors ? [[place, depth + 1]] : place.below.map((other) => [other, 1]);
  let hasGate = entrance === 'gate';
  return (place.storeys?.isCellar === false ? [] : [...back, ...on]).map(([other, otherDepth], index) => {
    const isBack = index < back.length;
    const isSettled = neighbourAt(other, otherDepth, generators).entrance !== 'stairs';
    let variant = isBack ? 'up' : 'down';
    if (other.storeys?.town.place === place.name) variant = 'downstairs';
    else if (entrance === 'roads') variant = isSettled ? 'town' : 'dungeon';
    else if (hasGate && (isBack || (isSettled && other !== place))) [variant, hasGate] = ['gate', false];
    else if (entrance === 'gate' && isSettled && other !== place) variant = 'town';
    return { variant, to: { place: other.name, depth: otherDepth } };
  });
}

function entranceOf(config: FloorConfig, generator?: Generator): Entrance {
  return generator ? (generator.entrance ?? 'stairs') : entranceOfMap(config.map as DrawnMap);
}

/**
 * Errors are ignored here: a neighbour's unknown generator or invalid map is reported by that neighbour's own check,
 * under its own name.
 */
function neighbourAt(
  place: PlannedPlace,
  depth: number,
  generators: Generators,
): { config: FloorConfig; generator?: Generator; entrance: Entrance } {
  const config = { ...place.shared, ...ownConfig(place, depth) };
  try {
    const generator = generators.of(config);
    return { config, generator, entrance: entranceOf(config, generator) };
  } catch {
    return { config, entrance: 'stairs' };
  }
}
