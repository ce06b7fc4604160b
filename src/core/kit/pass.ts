import { parseChoice, parseRecord, refuse } from '../base/check';
import { DungeonError, quote } from '../base/errors';
import type { Steps } from '../base/steps';
import type { SharedSettings } from './config';
import type { Draft } from './draft';

/**
 * When a pass runs.
 *
 * - `reserve`: before the generator carves, to claim a place with `draft.reserve`.
 * - `carve`: after the generator has carved, and before the parts are joined. It may change any terrain.
 * - `refine`: once the parts are joined. It may hang doors, open walls and swap terrain, but blocks no cell.
 * - `furnish`: once the terrain is final and the start and the stairs are placed. It adds entities.
 */
export type Phase = (typeof PHASES)[number];

const PHASES = ['reserve', 'carve', 'refine', 'furnish'] as const;

/** One more step in the making of a level, for any generator. */
export interface Pass {
  /** The workbench shows it, and errors give it. */
  readonly name: string;
  readonly phase: Phase;
  /** It may be a generator function, and yield inside long loops. On a streamed level it runs for each chunk. */
  run(draft: Draft, settings: SharedSettings): Steps | void;
  /** Whether it runs for these settings. By default it always does. */
  when?(settings: SharedSettings): boolean;
}

/** Passes, where a list of them stands for one feature that has steps in several phases. */
export type Passes = readonly (Pass | readonly Pass[])[];

/** Makes a pass, for the `passes` of a config or of a generator. The promises still hold after it. */
export function definePass(pass: Pass): Pass {
  const name = pass?.name;
  if (typeof name !== 'string' || name === '') throw new DungeonError(`A pass needs a "name", but got ${quote(name)}.`);
  parseRecord(pass, name, ['name', 'phase', 'run', 'when']);
  parseChoice(pass.phase, 'phase', PHASES);
  if (typeof pass.run !== 'function') throw new DungeonError(`Pass "${name}" needs a "run" function.`);
  return pass;
}

export function parsePasses(passes: Passes, name: string): readonly Pass[] {
  if (!Array.isArray(passes)) throw refuse(name, 'a list of values from definePass', passes);
  return passes.flat().map(definePass);
}

/** Runs the passes of one phase, in order. */
export function* runPhase(draft: Draft, phase: Phase, passes: readonly Pass[], settings: SharedSettings): Steps {
  for (const pass of passes) {
    if (pass.phase !== phase || pass.when?.(settings) === false) continue;
    yield pass.name;
    yield* draft.scratch.during(() => pass.run(draft, settings));
  }
}
