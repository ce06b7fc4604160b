import {
  type Check,
  parseBoolean,
  parseChoice,
  parseFields,
  parseNames,
  parseNumber,
  parseRange,
  refuse,
} from '../base/check';
import { DungeonError, quote, unknownName } from '../base/errors';
import type { Range } from '../base/random';

export type BuiltInBiomeName = 'grassland' | 'forest' | 'desert' | 'snow' | 'swamp' | 'coast';

/** A built-in biome, or one made with `defineBiome`. */
export type BiomeName = BuiltInBiomeName | (string & {});

/** A biome, such as a desert: where it lies, and what grows and lives there. */
export interface Biome {
  readonly name: BiomeName;
  /** The built-in biome whose art it is drawn with, and whose values it has unless it gives its own. */
  readonly like: BuiltInBiomeName;
  /**
   * Its range of temperature, from 0 (coldest) to 1. If several biomes suit a place, the one with the narrowest ranges
   * is used.
   */
  readonly temperature: Range;
  /** Its range of moisture, from 0 (driest) to 1. */
  readonly moisture: Range;
  /** Whether it lies only beside the sea. */
  readonly shore: boolean;
  /** How wooded it is, from 0 to 1. At 0.5 it has the share that the option `forest` gives. */
  readonly trees: number;
  /** The share of its open ground that has a boulder. */
  readonly rocks: number;
  /** How much of it lies under small pools, from 0 to 1. */
  readonly pools: number;
  /** The variants of prop that grow there: `solid` ones block their cell, and `flat` ones can be walked over. */
  readonly plants: { readonly solid: readonly string[]; readonly flat: readonly string[] };
  /** The variants of monster that live there. */
  readonly creatures: readonly string[];
  /** The built-in theme of a dungeon that lies in it and has no theme of its own. */
  readonly dungeon?: 'castle' | 'cave' | 'crypt' | 'sewer' | 'ice' | 'volcanic';
  /** Colours for the built-in art, each as `0xrrggbb`. */
  readonly colours?: { readonly ground?: number; readonly water?: number; readonly cliff?: number };
}

export type BiomeSpec = Pick<Biome, 'name'> & Partial<Omit<Biome, 'plants'>> & { plants?: Partial<Biome['plants']> };

function builtIn(name: BuiltInBiomeName, plants: string, creatures: string, rest: Partial<Biome>): Biome {
  const [solid, flat] = plants.split(' | ').map((list) => list.split(' '));
  const usual = { temperature: [0.24, 0.76], moisture: [0, 1], shore: false, rocks: 0.002, pools: 0 } as const;
  return { name, like: name, trees: 0.5, ...usual, plants: { solid, flat }, creatures: creatures.split(' '), ...rest };
}

// prettier-ignore
export const BUILT_IN_BIOMES: readonly Biome[] = /* @__PURE__ */ (() => [
  builtIn('grassland', 'bush | flowers flowers tallGrass', 'slime goblin', { temperature: [0.24, 1], trees: 0.33 }),
  builtIn('forest', 'bush stump log | fern fern mushrooms', 'wolf boar', { moisture: [0.52, 1], temperature: [0.24, 0.62], trees: 0.85 }),
  builtIn('desert', 'barrelCactus | dryGrass dryGrass bones', 'scorpion snake', { temperature: [0.72, 1], moisture: [0, 0.75], trees: 0, rocks: 0.008, dungeon: 'crypt' }),
  builtIn('snow', 'snowyBush iceShard | snowdrift', 'yeti snowWolf', { temperature: [0, 0.24], rocks: 0.005, dungeon: 'ice' }),
  builtIn('swamp', 'stump log | cattails cattails cattails mushrooms', 'frog wisp', { temperature: [0.52, 0.85], moisture: [0.6, 1], trees: 0.42, rocks: 0.001, pools: 0.68, dungeon: 'sewer' }),
  builtIn('coast', 'driftwood | shells dryGrass', 'crab', { temperature: [0.24, 1], shore: true, trees: 0, rocks: 0.006 }),
])();

const defined = new Map<string, Biome>();

const parseShare: Check = (value, name) => parseNumber(value, name, 0, 1);
const parseShares: Check = (value, name) => parseRange(value, name, 0, 1, parseNumber);
const parseColour: Check = (value, name) => parseNumber(value, name, 0, 0xffffff);

/** Defines a biome of your own. The options `biomes` and `biome`, and spawn rules, can then use it by name. */
export function defineBiome(spec: BiomeSpec): Biome {
  const name = spec?.name;
  if (typeof name !== 'string' || name === '' || name === 'defaults')
    throw new DungeonError(`A biome needs a "name", but got ${quote(name)}.`);
  const { like = BUILT_IN_BIOMES.some((each) => each.name === name) ? name : 'grassland' } = spec;
  const model = findAmong(BUILT_IN_BIOMES, like);
  parseFields(spec, name, {
    name: () => {},
    like: () => {},
    temperature: parseShares,
    moisture: parseShares,
    shore: parseBoolean,
    trees: parseShare,
    rocks: (value, field) => parseNumber(value, field, 0, 0.3),
    pools: parseShare,
    plants: (value, field) => parseFields(value, field, { solid: parseNames, flat: parseNames }),
    creatures: parseNames,
    dungeon: (value, field) => parseChoice(value, field, ['castle', 'cave', 'crypt', 'sewer', 'ice', 'volcanic']),
    colours: (value, field) =>
      parseFields(value, field, { ground: parseColour, water: parseColour, cliff: parseColour }),
  });
  const { temperature = model.temperature, moisture = model.moisture, creatures = model.creatures } = spec;
  const { solid = model.plants.solid, flat = model.plants.flat } = spec.plants ?? {};
  const biome: Biome = {
    ...model,
    ...Object.fromEntries(Object.entries(spec).filter(([, value]) => value !== undefined)),
    temperature: parseShares(temperature, name) as Range,
    moisture: parseShares(moisture, name) as Range,
    plants: { solid: [solid].flat(), flat: [flat].flat() },
    creatures: [creatures].flat(),
  };
  defined.set(name, biome);
  return biome;
}

/** Every biome that can be named now. A game's own comes before a built-in one of the same name. */
export function knownBiomes(): Biome[] {
  return [...defined.values(), ...BUILT_IN_BIOMES];
}

/** Looks up a biome by name. With no name, it gives grassland. */
export function biomeOf(name?: BiomeName | null): Biome {
  return findAmong(knownBiomes(), name ?? 'grassland');
}

/** Checks a biome or its name, and returns the name, so that configs stay plain data. */
export function parseBiome(value: BiomeName | Biome, option: string): BiomeName {
  const name = typeof value === 'object' ? value?.name : value;
  if (typeof name !== 'string') throw refuse(option, "a name such as 'snow', or a value from defineBiome", value);
  return biomeOf(name).name;
}

function findAmong(biomes: readonly Biome[], name: unknown): Biome {
  const found = biomes.find((biome) => biome.name === name);
  if (found) return found;
  throw unknownName('biome', name, [...new Set(biomes.map((biome) => biome.name))]);
}
