import type { Level } from '../core/model/level';
import type { Look } from './built-in/look';
import { lineageOf } from './lineage';
import type { BuiltInTheme, Theme, ThemeChoice } from './theme';

/** A look that includes the art of biomes, so that only a game with an overworld or towns bundles that art. */
export interface OutdoorLook extends Look {
  /** `spare` are the themes that a dungeon may be drawn with in place of its usual one. */
  inBiome?(lineage: Theme[], biome: string, level: Level, spare: readonly BuiltInTheme[]): Theme[];
}

/** The themes that draw one biome of a level: by default, the one that the whole place lies in. */
export function lineageIn(
  level: Level,
  theme: ThemeChoice | undefined,
  builtIn: readonly BuiltInTheme[],
  biome: string | null | undefined = level.config.biome,
): Theme[] {
  const lineage = lineageOf(theme ?? level.look, builtIn);
  if (!biome) return lineage;
  const own = lineage.map(({ spec }) => spec.looks?.[biome]).find(Boolean);
  const outdoor = builtIn.map(({ look }): OutdoorLook => look).find((look) => look.inBiome);
  return own ? lineageOf(own, builtIn) : (outdoor?.inBiome!(lineage, biome, level, theme ? [] : builtIn) ?? lineage);
}
