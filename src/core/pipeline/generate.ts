import { leftOut } from '../base/errors';
import type { Request } from '../kit/generator';
import type { Level } from '../model/level';
import { buildLevel, type Step } from './build';
import { resolveConfig } from './resolve';
import type { Streaming, Toolset } from './toolset';

/** Checks a config at once, and returns an iterator that generates its level as it is run. */
export function stepsFor(config: unknown, tools: Toolset): IterableIterator<Step, Level, void> {
  const request = resolveConfig(config, tools);
  return request.settings.stream ? streamingOf(tools, request).begin(request) : buildLevel(request, request.parts!);
}

/** Returns the part that streams a request, and throws if the request cannot be streamed. */
export function streamingOf({ streaming }: Toolset, request: Request): Streaming {
  if (!streaming) throw leftOut('Streaming', 'streaming', 'parts');
  streaming.check(request);
  return streaming;
}
