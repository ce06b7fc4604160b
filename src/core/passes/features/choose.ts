import type { Random } from '../../base/random';
import type { SharedSettings } from '../../kit/config';
import type { ChunkDraft, Draft } from '../../kit/draft';
import { defineFeature, type Feature } from '../../kit/feature/feature';
import { findTerrain, isOwnTerrain } from '../../model/terrain';
import { BUILT_IN_FEATURES } from './built-in';

/**
 * A floor gets one blocking feature for every `CELLS_A_LANDMARK` cells, and one walkable feature for every
 * `CELLS_A_PATCH`.
 */
const CELLS_A_LANDMARK = 3200;
const CELLS_A_PATCH = 2000;

interface Chosen {
  readonly feature: Feature;
  readonly isRequired: boolean;
}

/**
 * Chooses the features for a draft, with the blocking ones first. A finite level must get each feature that was asked
 * for by name.
 */
export function chooseFeatures(draft: Draft, settings: SharedSettings, random: Random): Chosen[] {
  const named: Feature[] = [];
  for (const choice of settings.features) {
    if (choice !== 'defaults')
      named.push(BUILT_IN_FEATURES.find(({ name }) => name === choice) ?? defineFeature(choice as Feature));
  }
  const all = named.length < settings.features.length ? named.concat(defaultsOf(settings)) : named;
  const { chunk } = draft as Partial<ChunkDraft>;
  const { width, height } = chunk ?? draft;
  const chosen: Chosen[] = [];
  for (const isWalkable of [false, true]) {
    const pool = all.filter(({ terrain }) => findTerrain(terrain).walkable === isWalkable);
    const share = Math.floor((width * height) / (isWalkable ? CELLS_A_PATCH : CELLS_A_LANDMARK) + random.next());
    const required = chunk ? [] : named.filter((feature) => pool.includes(feature));
    const count = pool.length > 0 ? Math.max(share, required.length, chunk ? 0 : 1) : 0;
    for (let at = 0; at < count; at++)
      chosen.push({ feature: required[at] ?? random.pickByWeight(pool, weightOf), isRequired: at < required.length });
  }
  return chosen;
}

function weightOf({ weight }: Feature): number {
  return weight;
}

/** The built-in features that the theme has art for, except those whose terrain the game has defined for itself. */
function defaultsOf(settings: SharedSettings): Feature[] {
  const { featureTerrains } = settings;
  // A generator with the option `lakes` makes its own water, so the default features add none.
  const makesLakes = 'lakes' in settings;
  const allowed: Feature[] = [];
  for (const feature of BUILT_IN_FEATURES) {
    const { terrain, shore } = feature;
    if (!isAllowed(terrain, featureTerrains) || (makesLakes && terrain === 'water')) continue;
    if (featureTerrains && !isAllowed(findTerrain(terrain).bridge, featureTerrains)) continue;
    allowed.push(isAllowed(shore, featureTerrains) ? feature : { ...feature, shore: undefined });
  }
  return allowed;
}

function isAllowed(name: string | undefined, terrains: readonly string[] | null): boolean {
  return !name || (!isOwnTerrain(name) && (!terrains || terrains.includes(name)));
}
