import type { Cell, Entity, Level, World } from 'phaser-dungeon';

/** What the game keeps in `world.data`, and so in its saves. */
export interface Progress {
  quest?: 'asked' | 'admitted' | 'found' | 'done';
  gold?: number;
  /** Since midnight before the first day. */
  hours?: number;
  /** Whether the hero came to the endless cave by the menu, and so has not opened the doors above it. */
  hasJumped?: boolean;
}

export interface Goal {
  text: string;
  /** Where to head for on this level, if that is known yet. */
  cell?: Cell;
}

const REWARD = 100;

export const progressOf = (world: World): Progress => world.data;

const isInnkeeper = ({ kind, variant }: Entity): boolean => kind === 'npc' && variant === 'innkeeper';
const isSexton = ({ data }: Entity): boolean => data.role === 'sexton';

/** What a townsperson says. Oakvale's innkeeper and Frosthaven's sexton also move the quest on. */
export function talkTo(npc: Entity, world: World): readonly string[] {
  const progress = progressOf(world);
  const { quest } = progress;
  if (isSexton(npc)) {
    if (!quest) return ['Let an old woman sleep, unless Oakvale’s innkeeper sent you.'];
    if (quest !== 'asked') return ['The crypt is in the forest. Shut the door behind you.'];
    progress.quest = 'admitted';
    return [
      'The crypt? I kept it for forty years, and I am not getting up for it now. Take the iron key.',
      'The road leads there, out of the snow and into the forest. Strike first at what you meet, or it will rob you.',
    ];
  }
  if (!isInnkeeper(npc) || world.position!.place !== 'oakvale' || quest === 'done') return npc.data.lines ?? [];
  if (quest === 'found') {
    Object.assign(progress, { quest: 'done', gold: (progress.gold ?? 0) + REWARD });
    return [
      `My grandmother’s amulet! I never thought to see it again. Take these ${REWARD} coins, and a bed for life.`,
    ];
  }
  if (quest === 'admitted') return ['You have the key, then. The amulet is at the very bottom.'];
  progress.quest = 'asked';
  return [
    'Goblins took my grandmother’s amulet, and carried it to the very bottom of the old crypt.',
    'Maren the sexton has its key. Take the road to Frosthaven, where she keeps to her bed above the inn.',
  ];
}

export function goalOf(world: World, level: Level): Goal {
  const { quest } = progressOf(world);
  const { place } = world.position!;
  if (quest === 'done') return { text: 'The amulet is home. Roam as you like.' };
  if (place === 'crypt') return goalInCrypt(level, quest === 'found');
  const exitTo = (name: string): Entity | undefined => level.exits.find(({ data }) => data.to?.place === name);
  const aim = quest === 'asked' ? 'frosthaven' : quest === 'admitted' ? 'crypt' : 'oakvale';
  if (place === 'overworld')
    return { text: `Follow the road to ${aim === 'crypt' ? 'the crypt' : world.titleOf(aim)}`, cell: exitTo(aim) };

  const town = world.townOf(place)?.place;
  const wanted = (town ?? place) === aim && level.entities.find(quest === 'asked' ? isSexton : isInnkeeper);
  if (wanted && quest === 'asked') return { text: 'Ask Maren for the key', cell: wanted };
  if (wanted) return { text: quest ? 'Give the innkeeper the amulet' : 'Talk to the innkeeper', cell: wanted };
  if (town) return { text: 'Take the stairs', cell: exitTo(town) ?? level.exits[0] };
  return place === aim
    ? { text: 'Go upstairs at the inn', cell: exitTo(`${place}/inn/upstairs`) }
    : { text: 'Leave town', cell: exitTo('overworld') };
}

function goalInCrypt(level: Level, hasAmulet: boolean): Goal {
  if (hasAmulet) return { text: 'Climb back up', cell: level.exits.find(({ variant }) => variant === 'up') };
  const find = (wanted: string): Entity | undefined =>
    level.isStreamed ? undefined : level.entities.find(({ kind }) => kind === wanted);
  const [key, lever, amulet] = [find('key'), find('switch'), find('item')];
  if (key) return { text: `Find the ${key.variant} key`, cell: key };
  if (lever && !lever.data.pulled) return { text: 'Find the winch that lifts the gate', cell: lever };
  if (amulet) return { text: 'Take the amulet', cell: amulet };
  return { text: level.stairs ? 'Take the stairs down' : 'Explore until the stairs turn up', cell: level.stairs };
}
