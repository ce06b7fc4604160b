import * as Phaser from 'phaser';
import type { Level } from 'phaser-dungeon';
import { byId, element } from '../../common/dom';
import { Hero } from '../../common/hero';
import { keepZoomed, startGame } from '../../common/start-game';
import { toCanvas } from '../drawing';
import type { Job } from '../job';
import { makeLevel } from '../levels';
import type { Task } from '../tasks';

const say = (text: string): void => void (byId('walk-news').textContent = text);

class Walk extends Phaser.Scene {
  constructor(
    private readonly job: Job,
    private readonly level: Level,
    private readonly report: (error: unknown) => void,
  ) {
    super('walk');
  }

  create(): void {
    const { theme, images } = this.job;
    for (const [key, image] of Object.entries(images)) this.textures.addCanvas(key, toCanvas(image));
    try {
      const { tileWidth } = this.dungeon.show(this.level, { theme, wander: true }).map;
      keepZoomed(this, tileWidth);
      this.dungeon.track(new Hero(this, this.dungeon.stage!.spawn).setScale(tileWidth / 16));
    } catch (error) {
      return this.report(error);
    }
    this.dungeon
      .on('talk', ({ data }) => say(`${data.name}: ${data.lines?.[0] ?? '…'}`))
      .on('pickup', ({ kind, variant }) => say(`Took: ${variant} ${kind}`))
      .on('locked', ({ data }, _, { opens }) => say(opens ? 'Unlocked.' : `This needs the ${data.lock} key.`))
      .on('exit', ({ variant }) => say(`Reached the exit: ${variant}`))
      .addMinimap();
  }
}

/** Plays a new level in a real game, until the task is cancelled. */
export async function walk(job: Job, task: Task, report: (error: unknown) => void): Promise<void> {
  const level = await task.run('Making the level', makeLevel(job.config));
  const parent = element('div', { tabIndex: 0, onpointerdown: () => parent.focus() });
  byId('walk').replaceChildren(parent);
  const game = startGame(parent, new Walk(job, level, report), parent);
  task.signal.addEventListener('abort', () => game.destroy(true));
  if (!document.activeElement?.closest('aside')) parent.focus();
  say('Walk with WASD or the arrows, or click where to go.');
}
