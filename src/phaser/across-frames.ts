import type * as Phaser from 'phaser';
import type { AsyncOptions } from '../core';
import { finishInSlices } from '../core/generation/generate-async';

/** Runs one slice of some work after each frame. If it is aborted or fails, the work's own clean-up runs. */
export async function acrossFrames<Result>(
  game: Phaser.Game,
  work: Iterator<{ progress: number }, Result, void>,
  { signal, onProgress }: AsyncOptions & { signal: AbortSignal },
): Promise<Result> {
  let resume: (() => void) | undefined;
  let isWorking = false;
  const wake = (): void => resume?.();
  // A scene that is being removed can be cleaned up now, but no longer once the promise has settled.
  const stop = (): void => {
    if (!isWorking) work.return?.();
    wake();
  };
  const next = (): IteratorResult<{ progress: number }, Result> => {
    isWorking = true;
    const step = work.next();
    isWorking = false;
    return step;
  };
  const pause = (): Promise<void> => (signal.aborted ? Promise.resolve() : new Promise((go) => (resume = go)));
  game.events.on('poststep', wake);
  signal.addEventListener('abort', stop);
  try {
    return await finishInSlices({ next }, { signal, onProgress }, pause);
  } finally {
    game.events.off('poststep', wake);
    signal.removeEventListener('abort', stop);
    work.return?.();
  }
}

/** Reports the progress of some work as a part of the whole, from `start` to `end`. */
export function* asPart<Result>(
  start: number,
  end: number,
  work: Iterator<{ progress: number }, Result, void>,
): Generator<{ progress: number }, Result, void> {
  try {
    for (;;) {
      const step = work.next();
      if (step.done) return step.value;
      yield { progress: start + (end - start) * step.value.progress };
    }
  } finally {
    work.return?.();
  }
}
