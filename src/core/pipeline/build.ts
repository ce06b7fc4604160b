import { clamp, type Size } from '../base/geometry';
import { Random } from '../base/random';
import { Scratch } from '../base/scratch';
import { CELLS_A_SLICE } from '../base/steps';
import type { Draft } from '../kit/draft';
import type { Request } from '../kit/generator';
import type { CorePart } from '../kit/part';
import { Setback } from '../kit/setback';
import { WorkingDraft } from '../kit/working-draft';
import type { Level } from '../model/level';
import { makeFinite } from './finite';

/** What `generateSteps` yields at each pause. */
export interface Step {
  /** The name of the step in progress. */
  readonly name: string;
  /** An estimate that rises from 0 towards 1. */
  readonly progress: number;
  /** The level so far. Later steps go on changing it. */
  readonly draft: Draft;
}

/**
 * The number of attempts is this divided by the map's area. Small maps fail by chance more often, and are cheap to
 * retry.
 */
const CELLS_TO_RETRY = 200_000;

/** Once an attempt has nearly succeeded, this many times as many attempts are allowed. */
const PATIENCE = 15;
/** About how often a level pauses for each slice of its cells. */
const PAUSES_A_SLICE = 14;

/** Generates a finite level. After a `Setback` it starts again, a limited number of times. */
export function* buildLevel(asked: Request, parts: readonly CorePart[]): IterableIterator<Step, Level, void> {
  const { generator } = asked;
  const layout = generator.layOut ? yield* layOut(asked) : asked.settings;
  const { width, height } = layout;
  const settings = generator.layOut ? { ...asked.settings, width, height } : asked.settings;
  const { passageWidth, minWall, depth, seed } = settings;
  const area = width * height;
  const usualAttempts = clamp(Math.floor(CELLS_TO_RETRY / area), 3, 40);
  let attempts = usualAttempts;
  const expectedPauses = 8 + (PAUSES_A_SLICE * area) / CELLS_A_SLICE;
  let name = 'carve';
  let pauses = 0;
  for (let attempt = 1; ; attempt++) {
    const random = new Random(`${seed}/${attempt}`);
    const scratch = Scratch.borrow(area);
    const draft = new WorkingDraft({ width, height, passageWidth, minWall, depth, random, scratch });
    const steps = makeFinite(draft, { generator, settings, parts, layout, isPressed: attempt > usualAttempts / 2 });
    try {
      for (;;) {
        const step = steps.next();
        if (step.done) return step.value;
        name = step.value ?? name;
        yield { name, progress: easeOff(pauses++ / expectedPauses), draft };
      }
    } catch (error) {
      if (!(error instanceof Setback)) throw error;
      if (error.isNarrow)
        attempts = clamp(Math.floor((PATIENCE * CELLS_TO_RETRY) / area), usualAttempts, PATIENCE * usualAttempts);
      if (attempt === attempts) throw error;
    } finally {
      scratch.giveBack();
    }
  }
}

/** Has a generator find the size that its level must be. */
function* layOut({ generator, settings }: Request): IterableIterator<Step, Size, void> {
  const random = new Random(`${settings.seed}/layout`);
  const steps = generator.layOut!(settings, random);
  // There is nothing to show yet.
  const draft = new WorkingDraft({ ...settings, width: 1, height: 1, random });
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    yield { name: 'lay out', progress: 0, draft };
  }
}

/**
 * Equals its input up to 0.75, and then slows so that it never reaches 1, since the number of pauses is only an
 * estimate.
 */
function easeOff(share: number): number {
  return share < 0.75 ? share : 1 - 1 / (16 * share - 8);
}
