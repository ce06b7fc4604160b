import type { Pixels } from 'phaser-dungeon';
import type { Level } from 'phaser-dungeon/core';
import { byId } from '../common/dom';
import { drawLevel, show, sketch } from './drawing';
import { type Job, makeLevel } from './job';

const MOST_FRAMES = 120;
const LONGEST_SIDE = 384;
const REPLAY_MS = 4000;
const SLOWEST_FRAME_MS = 500;

interface Frame {
  name: string;
  pixels: Pixels;
}

const scrubber = byId<HTMLInputElement>('scrubber');

/** Records the making of a level and plays it back. The last frame is the finished level. */
export async function showSteps(job: Job, level: Level): Promise<void> {
  const frames = await record(job);
  const canvas = byId<HTMLCanvasElement>('picture');
  let timer = 0;
  const goTo = (at: number): void => {
    clearTimeout(timer);
    scrubber.valueAsNumber = at;
    const name = frames[at]?.name ?? (frames.length > 0 ? 'finished' : 'a streamed level is made as it is walked');
    byId('step-name').textContent = `${at + 1} of ${frames.length + 1}: ${name}`;
    if (at < frames.length) show(canvas, frames[at].pixels);
    else drawLevel(canvas, level, job);
  };
  const playFrom = (at: number): void => {
    goTo(at);
    if (at < frames.length)
      timer = window.setTimeout(playFrom, Math.min(SLOWEST_FRAME_MS, REPLAY_MS / frames.length), at + 1);
  };
  const { signal } = job;
  scrubber.max = `${frames.length}`;
  scrubber.addEventListener('input', () => goTo(scrubber.valueAsNumber), { signal });
  byId('replay').addEventListener('click', () => playFrom(0), { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
  playFrom(0);
}

/** One frame for each pause at which the draft has changed, thinned out when there are very many. */
async function record(job: Job): Promise<Frame[]> {
  let frames: Frame[] = [];
  // A step is named before it runs, so what a pause shows is the work of the name before.
  let working = 'start';
  let [pauses, every] = [0, 1];
  await makeLevel(job, undefined, ({ name, draft }) => {
    if (pauses++ % every === 0 || name !== working) {
      const pixels = sketch(draft, draft, LONGEST_SIDE);
      const last = frames.at(-1)?.pixels.data;
      const isSame = last?.length === pixels.data.length && last.every((byte, at) => byte === pixels.data[at]);
      if (!isSame) frames.push({ name: working, pixels });
    }
    working = name;
    if (pauses < every * MOST_FRAMES) return;
    frames = frames.filter((frame, at) => at % 2 === 0 || frame.name !== frames[at + 1]?.name);
    every *= 2;
  });
  return frames;
}
