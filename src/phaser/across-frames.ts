import type * as Phaser from 'phaser';
import type { AsyncOptions, Level, Steps } from '../core';
import { finishInSlices } from '../core/base/slices';
import { stepsFor } from '../core/pipeline/generate';
import { drawAhead } from '../themes/draw-ahead';
import { resolveTheme } from '../themes/lineage';
import { measure } from '../themes/sheet';
import type { StageOptions } from './options';
import { toolsOf } from './registry';
import type { Session } from './session';
import { splitConfig, type StageConfig } from './stage-config';
import type { Stage } from './stage/stage';
import { textureOf } from './stage/textures';

export function generateAsync(
  session: Session,
  config: StageConfig,
  { signal, onProgress }: AsyncOptions,
): Promise<Stage> {
  const { game } = session.scene.sys;
  const [core, options] = splitConfig(config, session.outfit);
  const steps = stepsFor(core, toolsOf(game, session.outfit));
  session.pending?.abort();
  session.pending = new AbortController();
  return acrossFrames(game, generateAndEnter(session, steps, options), {
    signal: AbortSignal.any([session.pending.signal, signal ?? []].flat()),
    onProgress,
  });
}

/** Runs one slice of some work after each frame. If it is aborted or fails, the work's own clean-up runs. */
async function acrossFrames<Result>(
  game: Phaser.Game,
  work: Iterator<{ progress: number }, Result, void>,
  { signal, onProgress }: AsyncOptions & { signal: AbortSignal },
): Promise<Result> {
  let resume: (() => void) | undefined;
  let isWorking = false;
  const wake = (): void => resume?.();
  // A scene that is being removed must be cleaned up now. By the time the promise settles it is too late.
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

/** The share of the progress that generating the level accounts for. The rest is for creating its tiles and sprites. */
const GENERATING = 0.3;

/** Generates a level, builds its stage and enters it, yielding often. */
function* generateAndEnter(
  session: Session,
  steps: Iterator<{ progress: number }, Level, void>,
  options: StageOptions,
): Generator<{ progress: number }, Stage, void> {
  const level = yield* asPart(0, GENERATING, steps);
  const drawing = prepareArt(session, level, options.theme);
  while (!drawing.next().done) yield { progress: GENERATING };
  return session.enter(yield* asPart(GENERATING, 1, session.build(level, options, {})), { keys: [] });
}

/** Reports the progress of some work as a part of the whole, from `start` to `end`. */
function* asPart<Result>(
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

/** Draws the built-in art that a level needs, and makes its textures one at a time. */
function* prepareArt({ scene, outfit }: Session, level: Level, theme: StageOptions['theme']): Steps {
  const { tileSize } = resolveTheme(theme ?? level.look, outfit.themes);
  for (const sheet of yield* drawAhead(level, theme, outfit.themes)) {
    textureOf(scene.sys.textures, measure(sheet, tileSize));
    yield;
  }
}
