import { parseChoice, parseNumber, parseRange, parseRecord, refuse } from '../../base/check';
import { DungeonError, quote } from '../../base/errors';
import type { Range } from '../../base/random';
import type { TerrainName } from '../../model/terrain';

const FORMS = ['pool', 'band'] as const;
const WIDEST = 32;

/** An area of terrain that is laid over a finished floor, such as a lake. */
export interface Feature {
  readonly name: string;
  /**
   * What it is made of. A terrain that is not walkable replaces walls as well as floor, and is crossed by its `bridge`.
   */
  readonly terrain: TerrainName;
  /** A walkable terrain to surround it with. */
  readonly shore?: TerrainName;
  /** A `'pool'`, the default, is roundish. A `'band'` is long and winding. */
  readonly form: (typeof FORMS)[number];
  /** How many cells it is across, from 1 to 32: by default 9 to 14 for a pool, and 2 to 3 for a band. */
  readonly size: Range;
  /** How often it is chosen, relative to the others: 1 by default. */
  readonly weight: number;
}

/** What `defineFeature` takes. */
export type FeatureSpec = Pick<Feature, 'name' | 'terrain'> &
  Partial<Omit<Feature, 'size'>> & { readonly size?: Range | number };

/** The features that come with the package. */
export type BuiltInFeatureName = 'lake' | 'stream' | 'chasm' | 'rift' | 'lava' | 'shallows' | 'rubble' | 'overgrowth';

/** An entry of the option `features`. */
export type FeatureChoice = BuiltInFeatureName | 'defaults' | FeatureSpec;

/** Defines a feature, for the option `features`. The result is plain data, so it can be stored in a save. */
export function defineFeature(spec: FeatureSpec): Feature {
  const name = spec?.name;
  if (typeof name !== 'string' || name === '')
    throw new DungeonError(`A feature needs a "name", but got ${quote(name)}.`);
  parseRecord(spec, name, ['name', 'terrain', 'shore', 'form', 'size', 'weight']);
  const { terrain, shore, form = 'pool', size = form === 'pool' ? [9, 14] : [2, 3], weight = 1 } = spec;
  if (typeof terrain !== 'string') throw refuse(`${name}.terrain`, 'the name of a terrain', terrain);
  if (shore !== undefined && typeof shore !== 'string') throw refuse(`${name}.shore`, 'the name of a terrain', shore);
  return {
    name,
    terrain,
    ...(shore !== undefined && { shore }),
    form: parseChoice(form, `${name}.form`, FORMS),
    size: parseRange(size, `${name}.size`, 1, WIDEST),
    weight: parseNumber(weight, `${name}.weight`, 0.001, 1000),
  };
}
