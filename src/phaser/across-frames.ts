import type * as Phaser from 'phaser';
import type { AsyncOptions } from '../core';
import { finishInSlices } from '../core/generation/generate-async';

/** Runs one slice of some work after each frame. If it is aborted or fails, the work's own clean-up runs. */
export async function acrossFrames<Result>(
  game: Phaser.Game,
  work: Iterator<{ progress: number }, Result, void>,
  { signal, onProgress }: AsyncOptions & { signal: AbortSignal },
): Promise<Result> {
  let resume = (): void => {};
  const wake = (): void => resume();
  game.events.on('poststep', wake);
  signal.addEventListener('abort', wake);
  try {
    return await finishInSlices(work, { signal, onProgress }, () =>
      signal.aborted ? Promise.resolve() : new Promise((resolve) => (resume = resolve)),
    );
  } finally {
    game.events.off('poststep', wake);
    signal.removeEventListener('abort', wake);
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
