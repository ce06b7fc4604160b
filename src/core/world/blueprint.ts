import { parseRecord } from '../base/check';
import type { Entrance, Generator } from '../kit/generator';
import { parseSeed } from '../pipeline/shared-options';
import type { Address, FloorConfig, GeneratorOf, PlannedPlace } from './plan';

/** An exit that a floor must have. */
export interface Link {
  readonly variant: string;
  readonly to: Address;
}

/** All that a plan says about one floor. */
export interface Blueprint {
  readonly config: FloorConfig;
  readonly links: readonly Link[];
}

/** It depends on nothing but its arguments, which is why the order of visits makes no difference. */
export function blueprintOf(seed: string, place: PlannedPlace, depth: number, generatorOf: GeneratorOf): Blueprint {
  const own = ownConfig(place, depth);
  const given = { ...place.shared, ...own };
  const generator = generatorOf(given);
  const links = linksOf(place, depth, generator, generatorOf);
  const has = (variant: string): boolean => links.some((link) => link.variant === variant);
  // A renamed place keeps the floors that it would have had.
  const { seed: placeSeed = `${seed}/${place.formerly[0] ?? place.name}` } = place.shared;
  const config: FloorConfig = {
    ...given,
    seed: own.seed ?? (place.floors === 1 ? placeSeed : `${parseSeed(placeSeed)}/${depth}`),
    depth: given.depth ?? depth,
    stairsUp: has('up') || (given.stairsUp ?? false),
    stairsDown: has('down') || (given.stairsDown ?? false),
  };
  if (generator.entrance === 'roads' && 'sites' in generator.options)
    config.sites = given.sites ?? links.map((link) => link.variant);
  return { config, links };
}

function ownConfig(place: PlannedPlace, depth: number): FloorConfig {
  return place.floor ? parseRecord(place.floor(depth), `floor(${depth})`) : {};
}

function linksOf(place: PlannedPlace, depth: number, { entrance }: Generator, generatorOf: GeneratorOf): Link[] {
  const back: [PlannedPlace, number][] =
    depth > 1 ? [[place, depth - 1]] : place.above.map((other) => [other, other.floors]);
  const on: [PlannedPlace, number][] =
    depth < place.floors ? [[place, depth + 1]] : place.below.map((other) => [other, 1]);
  let hasGate = entrance === 'gate';
  return [...back, ...on].map(([other, otherDepth], index) => {
    const isBack = index < back.length;
    const beyond = entranceOf(other, otherDepth, generatorOf);
    const isSettled = beyond !== 'stairs';
    let variant = isBack ? 'up' : 'down';
    if (entrance === 'roads') variant = isSettled ? 'town' : 'dungeon';
    else if (hasGate && (isBack || (isSettled && other !== place))) [variant, hasGate] = ['gate', false];
    else if (entrance === 'gate' && isSettled && other !== place) variant = 'town';
    return { variant, to: { place: other.name, depth: otherDepth } };
  });
}

/** A neighbour's unknown generator is for that neighbour's own check to refuse, under its own name. */
function entranceOf(place: PlannedPlace, depth: number, generatorOf: GeneratorOf): Entrance {
  const config = { ...place.shared, ...ownConfig(place, depth) };
  try {
    return generatorOf(config).entrance ?? 'stairs';
  } catch {
    return 'stairs';
  }
}
