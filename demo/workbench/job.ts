import type { Pixels, ThemeChoice } from 'phaser-dungeon';
import { type Box, type Config, generateSteps, type Level, type Step } from 'phaser-dungeon/core';

/** An image that the designer dropped. */
export interface Picture extends Pixels {
  readonly file: File;
}

/** All that is needed to make a design's level and to draw it. */
export interface Job {
  readonly config: Config;
  readonly theme?: ThemeChoice;
  /** The designer's images, by their texture keys. */
  readonly images: Readonly<Record<string, Picture>>;
  /** Aborted when the design changes. */
  readonly signal: AbortSignal;
}

const SLICE_MS = 30;
const STREAMED_VIEW = { width: 144, height: 96 };

let sliceEnd = 0;

/** Makes the job's level, letting the page breathe during a large level or a long run of small ones. */
export async function makeLevel(
  { config, signal }: Job,
  seed = config.seed,
  watch?: (step: Step) => void,
): Promise<Level> {
  const steps = generateSteps({ ...config, seed });
  for (;;) {
    if (performance.now() > sliceEnd) {
      await new Promise((resume) => setTimeout(resume));
      sliceEnd = performance.now() + SLICE_MS;
    }
    signal.throwIfAborted();
    const step = steps.next();
    if (!step.done) watch?.(step.value);
    else {
      if (step.value.isStreamed) step.value.reveal(step.value.start, { box: shownBox(step.value) });
      return step.value;
    }
  }
}

/** All of a finite level, and of a streamed one the part around its start. */
export function shownBox({ isStreamed, bounds, start }: Level): Box {
  if (!isStreamed) return bounds;
  const [[x, width], [y, height]] = (
    [
      ['x', 'width'],
      ['y', 'height'],
    ] as const
  ).map(([axis, side]) => {
    const length = Math.min(STREAMED_VIEW[side], bounds[side]);
    return [
      Math.max(bounds[axis], Math.min(start[axis] - (length >> 1), bounds[axis] + bounds[side] - length)),
      length,
    ];
  });
  return { x, y, width, height };
}
