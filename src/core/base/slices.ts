/** Options for watching the progress of an asynchronous call, and for cancelling it. */
export interface AsyncOptions {
  /** Aborting it rejects the call with the signal's reason. */
  signal?: AbortSignal;
  /** Called after each slice of the work, with a number that rises from 0 to 1. */
  onProgress?(progress: number): void;
}

const SLICE_MS = 4;

/** Runs work in slices of a few milliseconds, and awaits `pause` before each. */
export async function finishInSlices<Result>(
  steps: Iterator<{ progress: number }, Result, void>,
  { signal, onProgress }: AsyncOptions,
  pause: () => Promise<void> = () => new Promise((resume) => setTimeout(resume)),
): Promise<Result> {
  // eslint-disable-next-line no-restricted-globals -- the clock decides when to pause, never what is made
  const clock = performance;
  let progress = 0;
  for (;;) {
    signal?.throwIfAborted();
    onProgress?.(progress);
    await pause();
    signal?.throwIfAborted();
    const deadline = clock.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (step.done) {
        onProgress?.(1);
        return step.value;
      }
      progress = Math.max(progress, step.value.progress);
    } while (clock.now() < deadline);
  }
}
