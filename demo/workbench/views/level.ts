import type { Level } from 'phaser-dungeon/core';
import { byId } from '../../common/dom';
import { drawLevel } from '../drawing';
import type { Job } from '../job';
import { makeShownLevel, shownBox } from '../levels';
import { type Figures, measure } from '../measures';
import type { Task } from '../tasks';
import { clearOverlays, showOverlays } from './overlays';
import { resizeBoard } from './viewport';

/** Phones refuse a canvas that is larger than this square. */
const LONGEST_SIDE = 4096;

/** The level on the board. It is kept, so that a look at another tab does not make it again. */
let shown: { key: string; level: Level; figures?: Figures } | undefined;

export async function showPicture(job: Job, task: Task): Promise<Level> {
  if (shown?.key === job.key) return shown.level;
  const level = await task.run('Making the level', makeShownLevel(job.config));
  const picture = await task.run('Drawing the level', drawLevel(level, job, LONGEST_SIDE));
  byId('picture').replaceWith(Object.assign(picture, { id: 'picture' }));
  byId('summary').textContent = '';
  clearOverlays();
  resizeBoard(shownBox(level).width, shownBox(level).height);
  shown = { key: job.key, level };
  return level;
}

/** The picture, with its overlays and its figures. */
export async function showLevel(job: Job, task: Task, overlays: readonly string[]): Promise<void> {
  const level = await showPicture(job, task);
  await task.run('Drawing the overlays', showOverlays(level, overlays));
  const figures = (shown!.figures ??= await task.run('Measuring the level', measure(level)));
  const parts = Object.entries(figures).map(([name, value]) => `${name}: ${value ?? 'none'}`);
  byId('summary').textContent = parts.join(' · ');
}
