import { type AsyncOptions, finishInSlices } from './base/slices';
import { finish } from './base/steps';
import type { Config, GenerateContext, GeneratorChoice } from './kit/config';
import type { Settings } from './kit/generator';
import type { Level } from './model/level';
import type { Step } from './pipeline/build';
import { stepsFor } from './pipeline/generate';
import { resolveConfig } from './pipeline/resolve';
import { withBuiltIns } from './presets';
import { type LoadContext, openLevel } from './save/load-level';
import type { WorldContext } from './world/atlas';
import type { CheckedPlan } from './world/checked-plan';
import type { Plan } from './world/plan';
import { openWorld, type World } from './world/world';

/**
 * Generates a level. With no config it is a dungeon floor from the generator `rooms`, with a random seed.
 *
 * @throws DungeonError when the request cannot be met, naming the option and what would work.
 */
export function generate<Choice extends GeneratorChoice = 'rooms'>(
  config?: Config<Choice>,
  context?: GenerateContext,
): Level {
  return finish(generateSteps(config, context));
}

/** Like `generate`, as an iterator. It yields often, with the draft so far, and returns exactly the same level. */
export function generateSteps<Choice extends GeneratorChoice = 'rooms'>(
  config?: Config<Choice>,
  context?: GenerateContext,
): IterableIterator<Step, Level, void> {
  return stepsFor(config, withBuiltIns(context));
}

/** Like `generate`, in slices of about 4 ms so that a game keeps its frame rate. It gives exactly the same level. */
export async function generateAsync<Choice extends GeneratorChoice = 'rooms'>(
  config?: Config<Choice>,
  options: GenerateContext & AsyncOptions = {},
): Promise<Level> {
  return finishInSlices(generateSteps(config, options), options);
}

/**
 * The options that `generate` would use for a config, with every default filled in. It makes no level.
 *
 * @throws DungeonError for an option that is not valid.
 */
export function settingsOf<Choice extends GeneratorChoice = 'rooms'>(
  config?: Config<Choice>,
  context?: GenerateContext,
): Settings {
  return resolveConfig(config, withBuiltIns(context)).settings;
}

/**
 * Loads a level from the result of `level.save()`, as JSON text or as an object.
 *
 * @throws DungeonError saying whether the save is truncated, malformed, foreign or from a newer release.
 */
export function loadLevel(saved: unknown, context?: LoadContext): Level {
  return openLevel(saved, withBuiltIns(context), context?.config);
}

/**
 * Creates a world from a plan. Given the result of `world.save()`, as JSON text or as an object, it resumes that game.
 * `null` counts as no save.
 *
 * @throws DungeonError for a faulty plan or save, naming the fault.
 */
export function createWorld<const Given extends Plan>(
  plan: Given & NoInfer<CheckedPlan<Given>>,
  saved?: unknown,
  context?: WorldContext,
): World {
  return openWorld(plan, saved, withBuiltIns(context));
}
