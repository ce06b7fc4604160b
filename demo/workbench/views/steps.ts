import type { Pixels } from 'phaser-dungeon';
import { generateSteps } from 'phaser-dungeon/core';
import { byId } from '../../common/dom';
import { sketch, toCanvas } from '../drawing';
import type { Job } from '../job';
import { ignoringProgress, type Steps, type Task } from '../tasks';
import { showPicture } from './level';

const MOST_FRAMES = 120;
const LONGEST_SIDE = 384;
const REPLAY_MS = 4000;
const SLOWEST_FRAME_MS = 500;

interface Frame {
  name: string;
  pixels: Pixels;
}

const scrubber = byId<HTMLInputElement>('scrubber');

/** Records the making of a level and plays it back over its picture, which is the last frame. */
export async function showSteps(job: Job, task: Task): Promise<void> {
  await showPicture(job, task);
  const frames = await task.run('Recording the steps', record(job));
  let timer = 0;
  const goTo = (at: number): void => {
    clearTimeout(timer);
    scrubber.valueAsNumber = at;
    const name = frames[at]?.name ?? (frames.length > 0 ? 'finished' : 'a streamed level is made as it is walked');
    byId('step-name').textContent = `${at + 1} of ${frames.length + 1}: ${name}`;
    toCanvas(frames[at]?.pixels ?? new ImageData(1, 1), byId('frame'));
  };
  const playFrom = (at: number): void => {
    goTo(at);
    if (at < frames.length)
      timer = window.setTimeout(playFrom, Math.min(SLOWEST_FRAME_MS, REPLAY_MS / frames.length), at + 1);
  };
  const { signal } = task;
  scrubber.max = `${frames.length}`;
  scrubber.addEventListener('input', () => goTo(scrubber.valueAsNumber), { signal });
  byId('replay').addEventListener('click', () => playFrom(0), { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
  playFrom(0);
}

/** One frame for each pause at which the draft has changed, thinned out when there are very many. */
function* record({ config }: Job): Steps<Frame[]> {
  let frames: Frame[] = [];
  // A step is named before it runs, so what a pause shows is the work of the name before.
  let working = 'start';
  let [pauses, every] = [0, 1];
  for (const { name, draft, progress } of generateSteps(config)) {
    if (pauses++ % every === 0 || name !== working) {
      const pixels = yield* ignoringProgress(sketch(draft, draft, LONGEST_SIDE));
      const last = frames.at(-1)?.pixels.data;
      const isSame = last?.length === pixels.data.length && last.every((byte, at) => byte === pixels.data[at]);
      if (!isSame) frames.push({ name: working, pixels });
    }
    working = name;
    yield progress;
    if (pauses < every * MOST_FRAMES) continue;
    frames = frames.filter((frame, at) => at % 2 === 0 || frame.name !== frames[at + 1]?.name);
    every *= 2;
  }
  return frames;
}
