import { refuse } from '../../base/check';
import { unknownName } from '../../base/errors';
import type { Steps } from '../../base/steps';
import type { SharedSettings } from '../../kit/config';
import type { Draft } from '../../kit/draft';
import { defineFeature, type FeatureChoice } from '../../kit/feature/feature';
import { Landscaper } from '../../kit/feature/landscaper';
import type { Settings } from '../../kit/generator';
import { option, type OptionContext } from '../../kit/option';
import type { CorePart } from '../../kit/part';
import { BUILT_IN_FEATURES } from './built-in';
import { chooseFeatures } from './choose';
import { featureTerrainsOption } from './terrains-option';

/**
 * How many tries a feature gets if it was asked for by name, and if it was picked at random. It shrinks with each try.
 */
const TRIES_IF_REQUIRED = 30;
const TRIES = 4;

const DUNGEONS = ['rooms', 'halls', 'cave', 'cavern', 'maze', 'prefab', 'flow', 'mixed'];
const NAMES = /* @__PURE__ */ BUILT_IN_FEATURES.map(({ name }) => name);

/** The option `features`: lakes, chasms and the like. */
export const features: CorePart = {
  name: 'features',
  streams: true,
  options: {
    features: option.custom({
      about:
        "Lakes, chasms and the like: names, values from `defineFeature`, and `'defaults'`. On by default in dungeons.",
      default: (settings, context): readonly FeatureChoice[] => (isDungeon(settings, context) ? ['defaults'] : []),
      choices: ['defaults', ...NAMES],
      parse: parseFeatures,
    }),
    featureTerrains: featureTerrainsOption,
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
  const random = draft.random.fork('features');
  const landscaper = yield* Landscaper.of(draft);
  const { width, height } = landscaper.area;
  const largest = Math.min(1, Math.min(width, height) / 32);
  for (const { feature, isRequired } of chooseFeatures(draft, settings, random)) {
    let isLaid = false;
    for (let tried = 0; !isLaid && tried < (isRequired ? TRIES_IF_REQUIRED : TRIES); tried++) {
      isLaid = landscaper.lay(feature, random, largest * (1 - tried / TRIES_IF_REQUIRED));
      yield;
    }
    if (isRequired && !isLaid)
      draft.retry(`Option "features": there is no room for "${feature.name}". Use a larger "width" and "height".`);
  }
}
