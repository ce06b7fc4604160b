import { option } from '../kit/option';
import type { CorePart } from '../kit/part';
import { listOf } from '../kit/placement/rules';
import { type Biome, type BiomeName, biomeOf, BUILT_IN_BIOMES, parseBiome } from '../model/biome';
import type { SharedSettings } from '../kit/config';

/** The option `biome`, and the check of the biomes that rules name. */
export const biomes: CorePart = {
  name: 'biomes',
  streams: true,
  options: {
    biome: {
      ...option.custom<BiomeName | null, BiomeName | Biome | null>({
        about: 'The biome that the place is in, which decides how it is drawn. A world fills this in.',
        default: null,
        parse: (value, name) => (value === null ? null : parseBiome(value, name)),
      }),
      choices: BUILT_IN_BIOMES.map(({ name }) => name),
    },
  },
  passes: [
    {
      name: 'check biomes',
      phase: 'furnish',
      when: (settings) => namedByRules(settings).length > 0,
      run: (_, settings) => namedByRules(settings).forEach(biomeOf),
    },
  ],
};

function namedByRules({ populate }: SharedSettings): BiomeName[] {
  return populate.flatMap((rule) => (rule === 'defaults' ? [] : listOf(rule.biome)));
}
