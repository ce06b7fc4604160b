import { parseRecord } from '../generation/options';
import { parseSeed } from '../generation/shared-options';
import { type Address, type FloorConfig, generatorOf, type Place } from './plan';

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
export function blueprintOf(seed: string, place: Place, depth: number): Blueprint {
  const own = ownConfig(place, depth);
  const given = { ...place.shared, ...own };
  const links = linksOf(place, depth, generatorOf(given));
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
  if (generatorOf(given) === 'overworld') config.sites = given.sites ?? links.map((link) => link.variant);
  return { config, links };
}

function ownConfig(place: Place, depth: number): FloorConfig {
  return place.floor ? parseRecord(place.floor(depth), `floor(${depth})`) : {};
}

function linksOf(place: Place, depth: number, generator: string | undefined): Link[] {
  const back: [Place, number][] = depth > 1 ? [[place, depth - 1]] : place.above.map((other) => [other, other.floors]);
  const on: [Place, number][] = depth < place.floors ? [[place, depth + 1]] : place.below.map((other) => [other, 1]);
  let hasGate = generator === 'town';
  return [...back, ...on].map(([other, otherDepth], index) => {
    const isBack = index < back.length;
    const beyond = generatorOf({ ...other.shared, ...ownConfig(other, otherDepth) });
    const isSettled = beyond === 'town' || beyond === 'overworld';
    let variant = isBack ? 'up' : 'down';
    if (generator === 'overworld') variant = isSettled ? 'town' : 'dungeon';
    else if (hasGate && (isBack || (isSettled && other !== place))) [variant, hasGate] = ['gate', false];
    else if (generator === 'town' && isSettled && other !== place) variant = 'town';
    return { variant, to: { place: other.name, depth: otherDepth } };
  });
}
