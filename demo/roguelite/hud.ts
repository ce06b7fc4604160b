import { byId } from '../common/dom';
import { LOOKS } from './floors';
import type { Run } from './run';

function show(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export function showStatus({ fighters, loot, depth, boss, dungeon }: Run): void {
  show('hearts', fighters.map(({ hearts, mostHearts }) => '♥'.repeat(hearts).padEnd(mostHearts, '♡')).join('\n'));
  show(
    'purse',
    `Floor ${depth} of ${LOOKS.length} · Coins: ${loot.coins}${dungeon.keys.length > 0 ? ' · The red key' : ''}`,
  );
  const bar = byId<HTMLProgressElement>('boss');
  bar.hidden = !boss?.isAwake;
  if (boss) bar.value = boss.health / boss.fullHealth;
}

export function showNews(text: string): void {
  show('news', text);
  byId('news').animate([{ opacity: 1 }, { opacity: 1, offset: 0.8 }, { opacity: 0 }], 2400);
}

export function showMenu(title: string): void {
  show('title', title);
  byId<HTMLDialogElement>('menu').showModal();
}
