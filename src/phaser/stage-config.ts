import type { Config, GeneratorChoice, Size } from '../core';
import { parseFields } from '../core/base/check';
import { resolveTheme } from '../themes/lineage';
import { STAGE_CHECKS, type StageOptions } from './options';
import type { Outfit } from './outfit';

/** A generator's config, plus the options for how to show the level. */
export type StageConfig<Choice extends GeneratorChoice = GeneratorChoice> = Config<Choice> & StageOptions;

/**
 * Splits a config into the generator's config and the stage's options. The former is limited to the walls and features
 * that the theme can draw.
 */
export function splitConfig(config: StageConfig = {}, { themes, parts }: Outfit): [Config, StageOptions] {
  // The core throws the right error for a config that is not an object.
  if (typeof config !== 'object' || !config || Array.isArray(config)) return [config, {}];
  const { theme, fog, light, roofs, wander, ...core } = config;
  const options = parseFields({ theme, fog, light, roofs, wander }, 'stage', STAGE_CHECKS);
  const { minWall = {} } = core;
  if (theme === undefined || typeof minWall !== 'object') return [core, options];
  const needed = resolveTheme(theme, themes).minWall;
  const thickest = (side: keyof Size): number => {
    const asked = minWall?.[side] ?? 1;
    return asked === 1 || asked === 2 ? Math.max(asked, needed[side]) : asked;
  };
  const suited: object = Object.assign({}, ...parts.map((part) => part.configFor?.(theme, themes)));
  return [
    { ...suited, ...core, minWall: { ...minWall, width: thickest('width'), height: thickest('height') } },
    options,
  ];
}
