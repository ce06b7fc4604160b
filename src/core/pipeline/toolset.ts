import { leftOut } from '../base/errors';
import type { GenerateContext } from '../kit/config';
import type { Generator, Request } from '../kit/generator';
import type { Options } from '../kit/option';
import type { CorePart, Solver } from '../kit/part';
import type { Level } from '../model/level';
import type { LevelParts } from '../model/parts';
import type { StreamRecord } from '../model/record/schema';
import type { Palette } from '../model/terrain';
import type { Step } from './build';

/** How a level is streamed. It is a part of its own, since many games never need it. */
export interface Streaming {
  readonly name: 'streaming';
  readonly options: Options;
  /** Refuses a request that cannot stream. */
  check(request: Request): void;
  begin(request: Request): IterableIterator<Step, Level, void>;
  /** Resumes a level from a save. */
  resume(request: Request, parts: Omit<LevelParts, 'grid'>, palette: Palette, record: StreamRecord): Level;
}

/**
 * Everything that the core may use for a call. The full entry points put every built-in in it, and the lean one only
 * what the game lists.
 */
export interface Toolset extends GenerateContext {
  readonly builtIn: readonly Generator[];
  /** In the order in which their passes run. */
  readonly parts: readonly CorePart[];
  readonly streaming?: Streaming;
  /** Options that the caller handles itself. An error about an unknown option must list them among the choices. */
  readonly otherOptions?: readonly string[];
  /** The names of all the built-in generators, including those that the game has left out. */
  readonly builtInNames?: readonly string[];
}

export function solverIn(parts: readonly CorePart[]): Solver {
  const solver = parts.find(({ name }) => name === 'solver');
  if (!solver) throw leftOut('This level has special doors, and the part that checks them', 'solver', 'parts');
  return solver as Solver;
}
