import type { Cell, Entity, Level, World } from 'phaser-dungeon';

/** What the game keeps in `world.data`, and so in its saves. */
export interface Progress {
  quest?: 'asked' | 'found' | 'done';
  gold?: number;
}

export interface Goal {
  text: string;
  /** Where to head for on this level, if that is known yet. */
  cell?: Cell;
}

const REWARD = 100;

export const progressOf = (world: World): Progress => world.data;

const isInnkeeper = ({ kind, variant }: Entity): boolean => kind === 'npc' && variant === 'innkeeper';

/** What a townsperson says. An innkeeper also moves the quest on. */
export function talkTo(npc: Entity, world: World): readonly string[] {
  const progress = progressOf(world);
  if (!isInnkeeper(npc) || progress.quest === 'done') return npc.data.lines ?? [];
  if (progress.quest === 'found') {
    Object.assign(progress, { quest: 'done', gold: (progress.gold ?? 0) + REWARD });
    return [
      'My grandmother’s amulet! I never thought to see it again.',
      `Take these ${REWARD} coins, and a bed here for life. You finish with ${progress.gold} gold.`,
    ];
  }
  progress.quest = 'asked';
  return [
    'Goblins took my grandmother’s amulet, and carried it to the very bottom of the old crypt.',
    'The road from our gate leads there. Strike first at what you meet, or it will rob you too.',
  ];
}

export function goalOf(world: World, level: Level): Goal {
  const { quest } = progressOf(world);
  const { place } = world.position!;
  const exitTo = (name: string): Entity | undefined => level.exits.find(({ data }) => data.to?.place === name);
  if (quest === 'done') return { text: 'The amulet is home. Roam as you like.' };
  if (place === 'crypt') {
    if (quest === 'found') return { text: 'Climb back up', cell: level.exits.find(({ variant }) => variant === 'up') };
    const find = (wanted: string): Entity | undefined =>
      level.isStreamed ? undefined : level.entities.find(({ kind }) => kind === wanted);
    const [key, lever, amulet] = [find('key'), find('switch'), find('item')];
    if (key) return { text: `Find the ${key.variant} key`, cell: key };
    if (lever && !lever.data.pulled) return { text: 'Find the winch that lifts the gate', cell: lever };
    if (amulet) return { text: 'Take the amulet', cell: amulet };
    return { text: level.stairs ? 'Take the stairs down' : 'Explore until the stairs turn up', cell: level.stairs };
  }
  if (quest === 'asked') {
    return place === 'oakvale'
      ? { text: 'Leave by the gate', cell: exitTo('overworld') }
      : { text: 'Follow the road to the crypt', cell: exitTo('crypt') };
  }
  if (place === 'overworld') return { text: 'Follow the road to Oakvale', cell: exitTo('oakvale') };
  return {
    text: quest ? 'Give the innkeeper the amulet' : 'Talk to the innkeeper',
    cell: level.entities.find(isInnkeeper),
  };
}
