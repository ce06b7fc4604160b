import type { Cell, Level, World } from 'phaser-dungeon';
import { byId } from '../common/dom';
import { dayOf, timeOf } from './day';
import { titleOf } from './plan';
import { goalOf, progressOf } from './quest';

// The text is HTML over the canvas, which keeps it sharp at any zoom.

let unread: string[] = [];

function write(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export function showStatus(world: World, level: Level, hero: Cell, keys: readonly string[]): void {
  const position = world.position!;
  const { text, cell } = goalOf(world, level);
  const { gold = 0, quest } = progressOf(world);
  const { generator } = level.config;
  const count = (cells: number): string => cells.toLocaleString('en');
  write('place', titleOf(world));
  write(
    'time',
    [timeOf(world), position.place !== 'crypt' && level.biomeAt(hero.x, hero.y)].filter(Boolean).join(' · '),
  );
  write(
    'generator',
    `${position.place === 'crypt' ? `floor ${position.depth} · ` : ''}${typeof generator === 'string' ? generator : 'storey'}${level.isStreamed ? ', streamed' : ''}`,
  );
  write('goal', text);
  const distance = cell ? Math.round(Math.hypot(cell.x - hero.x, cell.y - hero.y)) : 0;
  write('distance', distance > 1 ? `${distance}\u00a0cells` : '');
  write(
    'purse',
    [
      `${gold} gold`,
      ...keys.map((colour) => `${colour} key`),
      ...(quest === 'found' ? ['the amulet'] : quest === 'admitted' ? ['the iron key'] : []),
    ].join(' · '),
  );
  write(
    'streaming',
    level.isStreamed ? `${count(level.cellsMade)} cells made · ${count(level.discovered)} discovered` : '',
  );
  byId('compass').hidden = !cell;
  if (cell) byId('compass').style.rotate = `${Math.atan2(cell.y - hero.y, cell.x - hero.x)}rad`;
}

/** A line that fades by itself. */
export function showNews(text: string, duration = 2200): void {
  write('news', text);
  byId('news').animate([{ opacity: 1 }, { opacity: 1, offset: 0.8 }, { opacity: 0 }], duration);
}

/** A warning that stays until it is clicked away. */
export function showNotice(text: string): void {
  write('warning', text);
  byId('notice').hidden = false;
  byId('dismiss').onclick = () => (byId('notice').hidden = true);
}

export function showDialogue(speaker: string, lines: readonly string[]): void {
  write('speaker', speaker);
  unread = [...lines];
  turnPage();
}

/** The end of the quest, which stays until it is dismissed. */
export function showVictory(world: World, thanks: readonly string[]): void {
  write('thanks', `“${thanks.join(' ')}”`);
  write('score', `You finished on day ${dayOf(world)}, with ${progressOf(world).gold} gold.`);
  byId<HTMLDialogElement>('victory').showModal();
}

/** Shows the next line of the dialogue, or closes it after the last. */
export function turnPage(): void {
  const line = unread.shift();
  write('speech', line ?? '');
  byId('dialogue').hidden = line === undefined;
}

export const isTalking = (): boolean => !byId('dialogue').hidden;

export const closeDialogue = (): void => showDialogue('', []);
