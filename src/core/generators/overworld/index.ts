import {
  type Biome,
  type BiomeName,
  BUILT_IN_BIOMES,
  check,
  clamp,
  defineGenerator,
  type Draft,
  finish,
  type NewEntity,
  option,
  parseBiome,
  pointsOfInterestOption,
  type SharedSettings,
} from '../../kit';
import { populationOf } from '../shared/population';
import { carveLand, furnishLand, type Sources } from './carve';
import { Land, type LandOptions } from './land';
import { OpenLand } from './open-land';
import { sitesOption, specOf } from './site-option';

/** On a finite map, the shared passes dig to any cut-off land of this many cells. */
const WORTH_A_BRIDGE = 80;

const MOST_BIOMES = 32;
const BIOME_NAMES = /* @__PURE__ */ BUILT_IN_BIOMES.map(({ name }) => name);

/** What each finite draft was carved from, until it is furnished. */
const sourcesOf = new WeakMap<Draft, Sources>();

export const overworld = defineGenerator({
  name: 'overworld',
  about: 'Biomes, mountains, rivers and seas, with roads to towns, dungeon mouths and points of interest.',
  size: { default: { width: 128, height: 96 } },
  stairs: false,
  entrance: 'roads',
  lockable: false,
  look: () => 'forest',
  // Most of a long journey should be quiet.
  populate: (options) => populationOf(withSiteBiomes(options).biomes, 1 / 3),
  options: {
    biomes: {
      ...option.custom<readonly BiomeName[], readonly (BiomeName | Biome)[]>({
        about:
          "The biomes that the land may have: names, values from `defineBiome`, and `'defaults'` for the built-in ones.",
        default: ({ biome }) => (biome ? [biome] : BIOME_NAMES),
        parse(value, name) {
          if (!Array.isArray(value) || value.length === 0 || value.length > MOST_BIOMES)
            throw check.refusal(name, `a list of 1 to ${MOST_BIOMES}, such as ['grassland', 'snow']`, value);
          return [
            ...new Set([...value].flatMap((each) => (each === 'defaults' ? BIOME_NAMES : parseBiome(each, name)))),
          ];
        },
      }),
      choices: BIOME_NAMES,
    },
    biomeSize: option.integer({
      about: 'About how many cells across a biome is.',
      default: ({ width, height }: SharedSettings) => clamp(Math.round(Math.sqrt(width * height) / 2.6), 30, 80),
      min: 30,
      max: 1000,
    }),
    scale: option.integer({
      about: 'About how many cells across a lake or a mountain is.',
      default: ({ width, height }: SharedSettings) => clamp(Math.round(Math.sqrt(width * height) / 3.6), 12, 48),
      min: 8,
      max: 200,
    }),
    lakes: option.number({ about: 'The share of the land under lakes.', default: 0.08, min: 0, max: 0.4 }),
    mountains: option.number({ about: 'The share of the land under mountains.', default: 0.16, min: 0, max: 0.4 }),
    forest: option.number({ about: 'The share of the rest that is wooded.', default: 0.3, min: 0, max: 0.8 }),
    rivers: option.number({ about: 'About how many cells wide rivers are; 0 for none.', default: 3, min: 0, max: 6 }),
    sites: sitesOption,
    siteDistance: option.integer({
      about: 'The sites lie within this many cells of the start, across and down.',
      default: 45,
      min: 10,
      max: 140,
    }),
    pointsOfInterest: pointsOfInterestOption(['defaults']),
  },
  *carve(draft, given) {
    const options = withSiteBiomes(given);
    yield 'lay roads';
    const random = draft.random.fork('overworld');
    const land = yield* Land.of({ ...options, passageWidth: draft.passageWidth }, draft, random);
    const sources = { land, openLand: new OpenLand(land, draft.passageWidth, WORTH_A_BRIDGE) };
    sourcesOf.set(draft, sources);
    yield 'raise the land';
    yield* carveLand(draft, sources, draft);
    draft.start = land.start;
    for (const exit of exitsOf(land)) draft.add(exit);
  },
  furnish: (draft) => furnishLand(draft, sourcesOf.get(draft)!, draft, draft, draft.random.fork('contents')),
  stream(given, { bounds, random, savedExits }) {
    const options = withSiteBiomes(given);
    const land = finish(Land.of(options, bounds, random, savedExits));
    const sources = { land, openLand: new OpenLand(land, options.passageWidth) };
    return {
      carve: (draft) => carveLand(draft, sources, draft.origin),
      furnish: (draft) =>
        furnishLand(draft, sources, draft.toLevel(draft.chunk), draft.origin, random.fork('contents')),
      start: land.start,
      landmarks: exitsOf(land),
      biomes: options.biomes,
      joins: false,
      tunnels: false,
    };
  },
});

/** Adds every biome that a site asks for to the land's biomes. */
function withSiteBiomes(options: LandOptions): LandOptions {
  const asked = options.sites.flatMap((site) => specOf(site).biome ?? []);
  return { ...options, biomes: [...new Set([...options.biomes, ...asked])] };
}

function exitsOf(land: Land): NewEntity[] {
  return land.sites.map(({ variant, x, y, style }) => ({
    kind: 'exit',
    variant,
    x,
    y,
    ...(style && { data: { style } }),
  }));
}
