import type { Level } from '../level/level';
import { streamLevel } from '../stream/stream-level';
import { buildLevel, type Step } from './build';
import type { Config, GenerateContext, GeneratorChoice } from './config';
import { type Request, resolveConfig } from './resolve';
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
  return request.settings.stream ? beginStream(request) : buildLevel(request);
}

// eslint-disable-next-line require-yield -- so little is made at first that there is nothing to pause for
function* beginStream(request: Request): IterableIterator<Step, Level, void> {
  return streamLevel(request);
}
