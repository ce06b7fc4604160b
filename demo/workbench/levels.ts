import { type Box, type Config, DungeonError, generateSteps, type Level } from 'phaser-dungeon/core';
import type { Steps } from './tasks';

const STREAMED_VIEW = { width: 144, height: 96 };
/** A room at the edge of the view may lead on to another this far outside it. */
const STREAMED_MARGIN = 32;

/** Makes a level just as a game gets it. */
export function* makeLevel(config: Config): Steps<Level> {
  const steps = generateSteps(config);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    yield step.value.progress;
  }
}

/** Makes a level to look at. A streamed one has been discovered around its start. */
export function* makeShownLevel(config: Config): Steps<Level> {
  const level = yield* makeLevel(config);
  if (!level.isStreamed) return level;
  const box = knownBox(level);
  while (!level.prepare(box)) yield;
  level.reveal(level.start, { box });
  return level;
}

/** The level of another seed, or the reason why that seed cannot meet the config. */
export function* trySeed(config: Config, seed: string): Steps<Level | string> {
  try {
    return yield* makeShownLevel({ ...config, seed });
  } catch (error) {
    if (error instanceof DungeonError) return error.message;
    throw error;
  }
}

/** All of a finite level, and of a streamed one the part around its start. */
export function shownBox(level: Level): Box {
  return boxAroundStart(level, 0);
}

/** The shown cells, and of a streamed level a margin around them. */
export function knownBox(level: Level): Box {
  return boxAroundStart(level, STREAMED_MARGIN);
}

export function contains(box: Box, x: number, y: number): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

/** A box as strips from the top down, each of about so many cells. */
export function stripsOf(box: Box, cells: number): Box[] {
  const rows = Math.ceil(cells / box.width);
  return Array.from({ length: Math.ceil(box.height / rows) }, (_, at) => ({
    ...box,
    y: box.y + at * rows,
    height: Math.min(rows, box.height - at * rows),
  }));
}

function boxAroundStart({ isStreamed, bounds, start }: Level, margin: number): Box {
  if (!isStreamed) return bounds;
  const span = (axis: 'x' | 'y', side: 'width' | 'height'): number[] => {
    const length = Math.min(STREAMED_VIEW[side] + 2 * margin, bounds[side]);
    const last = bounds[axis] + bounds[side] - length;
    return [Math.max(bounds[axis], Math.min(start[axis] - (length >> 1), last)), length];
  };
  const [[x, width], [y, height]] = [span('x', 'width'), span('y', 'height')];
  return { x, y, width, height };
}
