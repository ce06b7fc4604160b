import { definePass, definePlan, defineRoomTheme, type Flow, type Plan, type PopulateRule } from 'phaser-dungeon';

export const LOOKS = ['castle', 'crypt', 'volcanic'] as const;

const BOSSES = ['slime', 'skeleton', 'spider'];

const flow: Flow = {
  rooms: {
    entry: { role: 'start' },
    early: { role: 'fight', run: 2 },
    fork: { role: 'fight' },
    guards: { role: 'fight', run: [1, 2], key: 'red' },
    hoard: { role: 'treasure', tags: ['treasury'] },
    shop: { role: 'shop', tags: ['shop'] },
    boss: { role: 'goal', tags: ['boss'] },
  },
  links: [
    ['entry', 'early'],
    ['early', 'fork'],
    ['fork', 'guards'],
    ['guards', 'hoard'],
    ['fork', 'shop'],
    ['fork', 'boss', { lock: 'red' }],
  ],
};

/** The pits that a fight room may have, as x, y, width and height within it. */
const PITS = [
  [[5, 3, 5, 3]],
  [
    [3, 2, 2, 5],
    [10, 2, 2, 5],
  ],
  [[4, 2, 7, 2]],
  [
    [0, 0, 4, 3],
    [11, 6, 4, 3],
  ],
  [],
];

const pits = definePass({
  name: 'pits',
  phase: 'carve',
  run(draft) {
    const random = draft.random.fork('pits');
    for (const { role, interior } of draft.rooms) {
      for (const [x, y, width, height] of role === 'fight' ? random.pick(PITS) : [])
        draft.fill({ x: interior.x + x, y: interior.y + y, width, height }, draft.depth === 3 ? 'lava' : 'chasm');
    }
  },
});

const torches = { drawing: '#t# ...', every: [4, 4] } as const;
const t = { variant: 'torch', mounted: true, light: { colour: 0xffb060, radius: 6 } };

const shop = defineRoomTheme({
  name: 'shop',
  weight: 0,
  floor: 'boards',
  legend: { t, k: { kind: 'npc', variant: 'shopkeeper' }, h: { kind: 'ware', variant: 'heart' }, w: { kind: 'ware' } },
  templates: [{ drawing: '...k... ....... .w.h.w. =======', place: 'once' }, torches],
  cover: 'crate',
});

const lair = defineRoomTheme({
  name: 'boss',
  weight: 0,
  floor: 'obsidian',
  rug: 'sigil',
  legend: { t },
  templates: [{ drawing: '=== === ===', place: 'once' }, torches],
  cover: 'pillar',
});

const monsters = [
  { variant: 'rat', weight: 4, pack: [2, 3] },
  { variant: 'slime', weight: 3, pack: [1, 2] },
  { variant: 'bat', weight: 3, pack: [1, 2] },
  { variant: 'skeleton', weight: 3 },
  { variant: 'goblin', weight: 3, depth: [2, 3], pack: [1, 2] },
  { variant: 'ghost', weight: 3, depth: [2, 3] },
] as const;

function populationOf(depth: number): PopulateRule[] {
  return [
    { kind: 'monster', variant: BOSSES[depth - 1], data: { isBoss: true }, role: 'goal', count: 1 },
    { kind: 'monster', table: monsters, role: 'fight', perRoom: [2 + depth, 3 + depth] },
    { kind: 'breakable', solid: true, data: { fragile: true }, place: ['room', 'wall'], perRoom: [1, 3] },
    { kind: 'chest', role: 'treasure', count: 1 },
  ];
}

export function planOf(seed?: string): Plan {
  return definePlan({
    seed,
    places: {
      deep: {
        generator: 'flow',
        flow,
        layout: 'grid',
        gridRoom: { width: 15, height: 9 },
        features: [],
        passes: [pits],
        roomThemes: ['arena', 'guardroom', 'lair', 'shrine', 'treasury', shop, lair],
        floors: LOOKS.length,
        floor: (depth) => ({ theme: LOOKS[depth - 1], populate: populationOf(depth) }),
      },
    },
  });
}
