import type { Level } from '../level/level';
import { streamSteps } from '../stream/stream-level';
import { buildLevel, type Step } from './build';
import type { Config, GenerateContext, GeneratorChoice } from './config';
import { resolveConfig } from './resolve';
import { finish } from './steps';

/**
 * Makes a level. With no config it is a castle floor of `rooms` with a fresh seed.
 *
 * @throws DungeonError when the request cannot be met, naming the option and what would work.
 */
export function generate<Choice extends GeneratorChoice = 'rooms'>(
  config?: Config<Choice>,
  context?: GenerateContext,
): Level {
  return finish(generateSteps(config, context));
}

/** `generate` as an iterator, which pauses often to show its draft and returns the very same level. */
export function generateSteps<Choice extends GeneratorChoice = 'rooms'>(
  config?: Config<Choice>,
  context?: GenerateContext,
): IterableIterator<Step, Level, void> {
  const request = resolveConfig(config, context);
  return request.settings.stream ? streamSteps(request) : buildLevel(request);
}
