import type { FloorConfig, Flow, Plan, World } from 'phaser-dungeon';

const SMALL = { width: 44, height: 32 };

/** The stairs lie behind a gate. Its winch is at the end of the guards' rooms, where a shortcut leads back. */
const GATEHOUSE: Flow = {
  rooms: {
    landing: { role: 'start', size: [5, 7] },
    hall: { size: [9, 11], shape: 'octagon' },
    guards: { run: [2, 3], role: 'fight', size: [5, 9] },
    store: { role: 'treasure', prefabs: ['store'], optional: true },
    winch: { switch: 'portcullis', size: [5, 7] },
    stairs: { role: 'goal', size: [7, 9] },
  },
  links: [
    ['landing', 'hall'],
    ['hall', 'guards'],
    ['guards', 'store'],
    ['guards', 'winch'],
    ['winch', 'hall', { shortcut: true }],
    ['hall', 'stairs', { switch: 'portcullis', corridor: false }],
  ],
};

/** The crypt from the top down: a castle's cellars that give way to caves. Three of its floors have no edge at all. */
const FLOORS: [title: string, config: FloorConfig][] = [
  ['The Cellars', { generator: 'rooms', ...SMALL, locks: 1, secrets: 1 }],
  ['The Chapels', { generator: 'prefab', theme: 'crypt', width: 56, height: 40 }],
  ['The Gatehouse', { generator: 'flow', theme: 'crypt', flow: GATEHOUSE }],
  ['The Great Halls', { generator: 'halls', theme: 'ice', ...SMALL }],
  ['The Endless Vaults', { generator: 'rooms', stream: { stairsAfter: { cells: 400 } } }],
  ['The Labyrinth', { generator: 'maze', theme: 'sewer', width: 27, height: 19 }],
  ['The Breach', { generator: 'mixed', width: 56, height: 30, locks: 1 }],
  ['The Endless Cave', { generator: 'cave', theme: 'volcanic', stream: { stairsAfter: { cells: 700 } } }],
  ['The Mushroom Forest', { generator: 'field', underground: true, stream: { stairsAfter: { cells: 900 } } }],
  [
    'The Sunken Lake',
    {
      generator: 'cavern',
      ...SMALL,
      populate: ['defaults', { kind: 'item', variant: 'amulet', count: 1, minDistance: 20 }],
    },
  ],
];

export const ENDLESS_CAVE = FLOORS.findIndex(([, { generator }]) => generator === 'cave') + 1;

const FOG = { radius: 9, remember: ['door', 'exit', 'prop', 'chest', 'key', 'switch', 'item'] };

const DAYLIGHT = { ambient: 1, players: { radius: 4 } };

/** The quest needs these two at any hour, so neither keeps the usual day. */
const INNKEEPER = { day: { 0: 'work' } };
const SEXTON = { name: 'Maren', role: 'sexton', variant: 'priest', day: { 0: 'upstairs' } };

export function planOf(seed?: string): Plan {
  const town = { generator: 'town', wander: true, light: DAYLIGHT } as const;
  return {
    seed,
    start: 'overworld',
    places: {
      overworld: {
        generator: 'overworld',
        stream: true,
        siteDistance: 40,
        light: DAYLIGHT,
        exits: ['oakvale', 'frosthaven', 'crypt'],
      },
      oakvale: { ...town, biome: 'grassland', cast: { inn: [INNKEEPER] } },
      frosthaven: { ...town, style: 'port' as const, biome: 'snow', cast: { inn: [{}, SEXTON] } },
      crypt: { floors: FLOORS.length, biome: 'forest', fog: FOG, floor: (depth) => FLOORS[depth - 1][1] },
    },
  };
}

export function titleOf(world: World): string {
  const { place, depth } = world.position!;
  if (place === 'crypt') return FLOORS[depth - 1][0];
  if (place === 'overworld') return 'The Wilds';
  const town = world.titleOf(world.townOf(place)?.place ?? place);
  return world.townOf(place) ? `${town}, ${place.endsWith('cellar') ? 'in a cellar' : 'upstairs'}` : town;
}
