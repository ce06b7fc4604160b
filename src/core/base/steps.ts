/**
 * Work that can pause. Yield a name as a step begins, and yield nothing inside long loops; the same code then runs at
 * once, across frames or animated.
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
 * Calls `work` on successive parts of 0 to `total`, pausing between them. `cellsEach` is the cost of one item. Hot
 * loops belong in `work`, since engines optimise plain functions far better than generators.
 */
export function* inSlices(total: number, cellsEach: number, work: (from: number, to: number) => void): Steps {
  // As a small integer, or every loop that counts from it would run on doubles.
  const slice = Math.ceil(CELLS_A_SLICE / cellsEach) | 0;
  for (let from = 0; from < total; from += slice) {
    if (from > 0) yield;
    work(from, Math.min(total, from + slice));
  }
}

/** Calls `work` with each number from 0 up to `total`, pausing now and then. `cellsEach` is the cost of one call. */
export function repeat(total: number, cellsEach: number, work: (index: number) => void): Steps {
  return inSlices(total, cellsEach, (from, to) => {
    for (let index = from; index < to; index++) work(index);
  });
}
