import { type DungeonPlugin, type Plan, SaveError, SaveStore } from 'phaser-dungeon';
import { element, messageOf } from '../common/dom';
import { showNotice } from './hud';

const store = new SaveStore('The Sunken Amulet');
const query = new URLSearchParams(location.search);

export const seed = query.get('seed') || undefined;

/** Each seed that a URL names has a slot of its own. */
const usualSlot = seed === undefined ? 'Main game' : `Seed “${seed}”`;
const slot = store.slot(query.get('slot') || usualSlot);
/** Where the demo kept this game before it had a store. */
const oldKey = slot.name === usualSlot ? `phaser-dungeon demo${seed === undefined ? '' : `: ${seed}`}` : undefined;

/** Goes on with the saved game, or begins one, and keeps it saved. */
export async function openGame(dungeon: DungeonPlugin, plan: Plan): Promise<void> {
  dungeon.on('error', (error) => {
    tell(error);
    // A reload should go on with this tab's game, which has just moved to a slot of its own.
    if (error instanceof SaveError && error.reason === 'conflict')
      history.replaceState(null, '', urlOf(dungeon.slotName!));
  });
  const old = readOldSave();
  try {
    if (old) await carryOver(old);
  } catch (error) {
    if (error instanceof SaveError) {
      // The old save stays where it is until the store can take it.
      dungeon.play(plan, old);
      return tell(error);
    }
    showNotice('Your earlier saved game is damaged, so a new game has begun.');
  }
  await dungeon.playAndSave(plan, slot);
}

/** Deletes the game that is being played, and begins another. */
export async function forgetGame(dungeon: DungeonPlugin): Promise<void> {
  try {
    await store.slot(dungeon.slotName ?? slot.name).delete();
    if (readOldSave()) localStorage.removeItem(oldKey!);
    location.reload();
  } catch (error) {
    tell(error);
  }
}

/** A link to each saved game but the one that is being played. */
export async function linksToOtherGames(dungeon: DungeonPlugin): Promise<HTMLElement[]> {
  const games = await store.list().catch(() => []);
  return games
    .filter(({ name }) => name !== dungeon.slotName)
    .map(({ name, savedAt }) =>
      element('li', {}, element('a', { href: urlOf(name) }, name), `, ${new Date(savedAt).toLocaleString()}`),
    );
}

function urlOf(name: string): string {
  return `?${new URLSearchParams({ slot: name })}`;
}

/** A `SaveError` is worded for players. Anything else is a bug in the game. */
function tell(error: unknown): void {
  if (error instanceof SaveError) return showNotice(error.message);
  showNotice(`Something went wrong. ${messageOf(error)}`);
  console.error(error);
}

function readOldSave(): string | undefined {
  try {
    return (oldKey && localStorage.getItem(oldKey)) ?? undefined;
  } catch {
    // A browser that blocks storage will have the store say so.
    return undefined;
  }
}

async function carryOver(old: string): Promise<void> {
  if ((await store.list()).some(({ name }) => name === slot.name)) return;
  await slot.write(old);
  localStorage.removeItem(oldKey!);
}
