import { type Config, DungeonError, type GeneratorChoice, type Size } from '../core';
import { resolveTheme } from '../themes/lineage';
import { checkOptions, STAGE_CHECKS, type StageOptions } from './options';

/** The core's config, plus how to show the level. */
export type StageConfig<Choice extends GeneratorChoice = GeneratorChoice> = Config<Choice> & StageOptions;

/** Parts a config into the core's, with walls as thick as the theme needs, and the stage's. */
export function splitConfig(config: StageConfig = {}): [Config, StageOptions] {
  // The core has the words for a config that is not an object.
  if (typeof config !== 'object' || !config || Array.isArray(config)) return [config, {}];
  const { theme, fog, roofs, wander, ...core } = config;
  const options = checkOptions({ theme, fog, roofs, wander }, 'stage', STAGE_CHECKS);
  const { minWall = {} } = core;
  if (theme === undefined || typeof minWall !== 'object') return [core, options];
  const needed = resolveTheme(theme).minWall;
  const thickest = (side: keyof Size): number => {
    const asked = minWall?.[side] ?? 1;
    return asked === 1 || asked === 2 ? Math.max(asked, needed[side]) : asked;
  };
  return [{ ...core, minWall: { ...minWall, width: thickest('width'), height: thickest('height') } }, options];
}

/** Runs a call to the core, which does not know the stage's options and so leaves them out when it lists the choices. */
export function namingStageOptions<Result>(call: () => Result): Result {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof DungeonError) || !/Choose from: .*\bpassageWidth\b/.test(error.message)) throw error;
    throw new DungeonError(`${error.message} The plugin also takes: fog, roofs, wander.`);
  }
}
