/**
 * Work that can pause, written as a generator function. Yield a name as each step begins, and use a bare `yield` inside
 * long loops. The same code can then run all at once, spread across frames, or step by step for an animation.
 */
export type Steps<Result = void> = IterableIterator<string | void, Result, void>;

/** About how many cells a pass may handle between two pauses. It takes well under a millisecond. */
export const CELLS_A_SLICE = 16384;

/** Runs work to its end without pausing. */
export function finish<Result>(steps: Iterator<unknown, Result, void>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/**
 * Calls `work` on successive ranges of 0 to `total`, and pauses between them. `cellsEach` is roughly how many cells one
 * item handles. Hot loops belong in `work`, since engines optimise plain functions far better than generators.
 */
export function* inSlices(total: number, cellsEach: number, work: (from: number, to: number) => void): Steps {
  // `| 0` keeps this a small integer. Otherwise every loop that counts from it would run on doubles.
  const slice = Math.ceil(CELLS_A_SLICE / cellsEach) | 0;
  for (let from = 0; from < total; from += slice) {
    if (from > 0) yield;
    work(from, Math.min(total, from + slice));
  }
}

/**
 * Calls `work` with each number from 0 to `total - 1`, and pauses now and then. `cellsEach` is roughly how many cells
 * one call handles, which decides how often it pauses.
 */
export function repeat(total: number, cellsEach: number, work: (index: number) => void): Steps {
  return inSlices(total, cellsEach, (from, to) => {
    for (let index = from; index < to; index++) work(index);
  });
}
