import { parseChoice, parseRecord, refuse } from '../base/check';
import { DungeonError, quote } from '../base/errors';
import type { Steps } from '../base/steps';
import type { SharedSettings } from './config';
import type { Draft } from './draft';

/**
 * When a pass runs.
 *
 * - `reserve`: before the generator carves, to claim a place with `draft.reserve`.
 * - `carve`: after the generator has carved, and before separate areas are connected. It may change any terrain.
 * - `refine`: once all areas are connected. It may add doors, open walls and swap terrain, but blocks no cell.
 * - `furnish`: once the terrain is final and the start and the stairs are placed. It adds entities.
 */
export type Phase = (typeof PHASES)[number];

const PHASES = ['reserve', 'carve', 'refine', 'furnish'] as const;

/** An extra generation step, which works with any generator. */
export interface Pass {
  /** Its name, for the workbench and for error messages. */
  readonly name: string;
  readonly phase: Phase;
  /**
   * Does the work. It may be a generator function, and yield inside long loops. On a streamed level it runs for each
   * chunk.
   */
  run(draft: Draft, settings: SharedSettings): Steps | void;
  /** Whether it runs for these settings. By default it always does. */
  when?(settings: SharedSettings): boolean;
}

/** A list of passes. An entry may itself be a list, for one feature that has steps in several phases. */
export type Passes = readonly (Pass | readonly Pass[])[];

/** Defines a pass, for the `passes` of a config or of a generator. The level's guarantees still hold after it. */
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
