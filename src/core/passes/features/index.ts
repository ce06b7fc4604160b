import { parseNames, refuse } from '../../base/check';
import { unknownName } from '../../base/errors';
import type { Random } from '../../base/random';
import type { Steps } from '../../base/steps';
import type { SharedSettings } from '../../kit/config';
import type { Draft } from '../../kit/draft';
import { defineFeature, type Feature, type FeatureChoice } from '../../kit/feature/feature';
import { Landscaper } from '../../kit/feature/landscaper';
import type { Settings } from '../../kit/generator';
import { option, type OptionContext } from '../../kit/option';
import type { CorePart } from '../../kit/part';
import { findTerrain, isOwnTerrain } from '../../model/terrain';
import { BUILT_IN_FEATURES } from './built-in';

/** A floor has one feature that blocks, and one that does not, for each so many cells. */
const CELLS_A_LANDMARK = 2600;
const CELLS_A_PATCH = 1800;
/** The tries for a feature that was asked for by name, and for one that chance chose. Each is smaller than the last. */
const TRIES_IF_NAMED = 30;
const TRIES = 4;

const DUNGEONS = ['rooms', 'halls', 'cave', 'cavern', 'maze', 'prefab', 'flow', 'mixed'];
const NAMES = /* @__PURE__ */ BUILT_IN_FEATURES.map(({ name }) => name);

/** The option `features`: lakes, chasms and the like. */
export const features: CorePart = {
  name: 'features',
  streams: true,
  options: {
    features: option.custom({
      about: "Lakes, chasms and the like: names, values from `defineFeature`, and `'defaults'`. On in a dungeon.",
      default: (settings, context): readonly FeatureChoice[] => (isDungeon(settings, context) ? ['defaults'] : []),
      parse: parseFeatures,
    }),
    featureTerrains: option.custom({
      about: "The terrains that the features of `'defaults'` may use, or `null` for any. A theme supplies its own.",
      default: null,
      parse: (given: readonly string[] | null, name) => (given === null ? null : parseNames(given, name)),
    }),
  },
  passes: [{ name: 'lay features', phase: 'refine', when: (settings) => settings.features.length > 0, run: lay }],
};

/** A game's own generator gets no features unless it asks. */
function isDungeon(settings: SharedSettings, context: OptionContext): boolean {
  const { generator } = settings as Settings;
  return DUNGEONS.includes(generator as string) && context.choiceOf(context.findGenerator(generator)) === generator;
}

function parseFeatures(given: readonly FeatureChoice[], name: string): readonly FeatureChoice[] {
  if (!Array.isArray(given)) throw refuse(name, 'a list of names and of values from defineFeature', given);
  return Array.from(given, (choice) => {
    if (typeof choice !== 'string') return defineFeature(choice);
    if (choice !== 'defaults' && !NAMES.includes(choice)) throw unknownName('feature', choice, [...NAMES, 'defaults']);
    return choice as FeatureChoice;
  });
}

function* lay(draft: Draft, settings: SharedSettings): Steps {
  const choices = settings.features;
  const random = draft.random.fork('features');
  const landscaper = yield* Landscaper.of(draft);
  const named = choices
    .filter((choice) => choice !== 'defaults')
    .map((choice) => BUILT_IN_FEATURES.find(({ name }) => name === choice) ?? defineFeature(choice as Feature));
  const all = choices.includes('defaults') ? [...named, ...defaultsOf(settings)] : named;
  const { chunk } = draft as { chunk?: Draft };
  const cells = (chunk ?? draft).width * (chunk ?? draft).height;
  for (const blocks of [true, false]) {
    const isOfKind = ({ terrain }: Feature): boolean => findTerrain(terrain).walkable !== blocks;
    const pool = all.filter(isOfKind);
    // A streamed level has them all somewhere, and a finite one has each that is named.
    const required = chunk ? [] : named.filter(isOfKind);
    const share = Math.floor(cells / (blocks ? CELLS_A_LANDMARK : CELLS_A_PATCH) + random.next());
    const count = pool.length > 0 ? Math.max(share, required.length, chunk ? 0 : 1) : 0;
    for (let at = 0; at < count; at++) {
      const feature = required[at] ?? random.pickByWeight(pool, ({ weight }) => weight);
      const tries = required[at] ? TRIES_IF_NAMED : TRIES;
      if (!(yield* tryToLay(draft, landscaper, feature, random, tries)) && required[at]) {
        draft.retry(`Option "features": there is no room for "${feature.name}". Use a larger "width" and "height".`);
      }
    }
  }
}

function* tryToLay(
  draft: Draft,
  landscaper: Landscaper,
  feature: Feature,
  random: Random,
  tries: number,
): Steps<boolean> {
  const { width, height } = landscaper.area;
  const largest = Math.min(1, Math.min(width, height) / 32);
  for (let tried = 0, isLaid = false; tried < tries; tried++) {
    yield* draft.scratch.during(
      () => void (isLaid = landscaper.lay(feature, random, largest * (1 - tried / TRIES_IF_NAMED))),
    );
    yield;
    if (isLaid) return true;
  }
  return false;
}

/** The built-in features that can be drawn, less those whose terrain the game has given a meaning of its own. */
function defaultsOf(settings: SharedSettings): Feature[] {
  const isAllowed = (name?: string): boolean =>
    !name || (!isOwnTerrain(name) && (settings.featureTerrains?.includes(name) ?? true));
  // A generator that is told how many lakes to make has the last word on water.
  const isLeft = ({ terrain }: Feature): boolean =>
    isAllowed(terrain) && isAllowed(findTerrain(terrain).bridge) && !(terrain === 'water' && 'lakes' in settings);
  return BUILT_IN_FEATURES.filter(isLeft).map((feature) =>
    isAllowed(feature.shore) ? feature : { ...feature, shore: undefined },
  );
}
