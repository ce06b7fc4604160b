import type { Layout } from '../../layouts/layout';
import type { Rule } from '../../rule';
import { NEIGHBOURS, type Spot } from '../../spot';
import { Atlas } from '../atlas';
import { inked, pattern, Picture, remembered, TILE } from '../picture';
import { ALL_ROUND, when } from '../tiles/choices';
import { bubble, type Liquid, liquid } from '../tiles/liquids';
import { depthIn, rippleAt } from '../tiles/shape';
import { bridges, type Deck } from '../tiles/water';
import type { Dressing } from './dressing';

const COLOURS = { '#': 0x140d20, '%': 0x1f1530, '+': 0xe8602c, '~': 0x8ed3e6, g: 0x6a9a4a, H: 0x7fae52, G: 0x447448 };

const LAVA: Liquid = {
  rim: 'qkRr12',
  bank: 'qkkbRr12',
  surface: '+',
  shimmer: 'yo',
  calm: 4,
  details: [
    bubble('w', 'y'),
    ['..rrrr... .rRRRRrr. rRbbbbRRr rRRbbRRr. .rrrrrr..'],
    ['...oooo... .ooyyyyoo. oyyywyyyoo .ooyyyooo. ...ooo....'],
    ['..rrrrr... rrrrrrrrr. .rrrRRrrrr ...rrrrr..'],
    ['ooo....... ..oyyo.... ....oyyooo ...oo..... .oo.......'],
    ['.rrr..... rrrrr.... .rrr..rr. .....rrrr ......rr.'],
  ],
};

/** The face of a drop, which fades into the dark. */
const DROP = 'kVVVvvvvqqqXX%%';
const CRAGS = '0016223700150126';

const CHASM: Liquid = {
  rim: 'vk%',
  bank: DROP,
  crags: CRAGS,
  surface: '#',
  details: [['..%%... .%%%%.. ..%%%%% ....%%.'], ['%.... ..... ...X. ..... .%...']],
};

const STONE_DECK: Deck = [
  'SSSSSSSs SSSSSSSs SSSSSSSs ssssssss SSSsSSSS SSSsSSSS SSSsSSSS ssssssss',
  'kkkkkkkk lllllwls sssssssd',
];

const RIPPLES = `
  ................
  ..111...........
  .1...1..........
  ${'................ '.repeat(6)}
  ..........222...
  .........2...22.
  ${'................ '.repeat(5)}`;

const MOSS = `
  ..gg....GgggG...
  .gggG..gggHggg..
  ggHggGGgggggggGg
  gggggggggGgggggg
  GgggggHggg.GggHg
  .GGggggggG..GggG
  ...GgggGG....gg.
  ....ggg.....ggg.
  g..gggHg..ggggGg
  ggggggggggggHggg
  gHggGggggggggggg
  gggG..GggHgggGgg
  GgG....gggggG.GG
  .g....ggGgggg...
  .gg..gggggHggg..
  .ggg..GgggggG...`;

const PLANTS = [
  '.e..e.. .h.eh.e eh.hg.h .ghgGhg .GGGGG.',
  '...e.... e..h..e. .h.h.h.. eghghgge .GGgGGG. ..GEEG..',
  '.w....y. wyw..yoy .G....G. .GG..GG.',
  '.hh.hh. hegGehg hggGggG .GG.GG.',
  'e.e.... hGh.e.e GGG.hGh ....GGG',
];

/** Stones are inked from 1, the lightest, to 4. */
const STONES = [
  '.112.. 11223. 222334 .3444_ ..___.',
  '11112. 122234 33444_ .____.',
  '.12. 1234 .44_',
  '12. 34_',
  '2. _.',
];

/** The pixels of a patch that lies on the floor, with a ragged edge. `inkAt` also gets how deep the pixel lies in it. */
function drawPatch(mask: number, inkAt: (x: number, y: number, depth: number) => string | false): Picture {
  const depths = depthIn(mask, 15);
  return new Picture().fill((x, y) => {
    const depth = depths[y * TILE + x] - rippleAt(x, y);
    return depth >= 0 && inkAt(x, y, depth);
  });
}

function shallows(atlas: Atlas, [foam, light]: string): Layout {
  const rippleInkAt = pattern(RIPPLES, foam + light);
  const inkAt = (x: number, y: number, depth: number): string =>
    depth < 2 ? ['_', foam][depth] : rippleInkAt(x, y).replace('.', '~');
  return atlas.blob((mask) => drawPatch(mask, inkAt));
}

/** Deep water that has shallows for a shore. */
function deeps(atlas: Atlas, [, light, deep]: string): Layout {
  const inkAt = (_x: number, _y: number, depth: number): string => (depth < 3 ? light : deep);
  return atlas.blob((mask) => drawPatch(mask, inkAt));
}

function overgrowth(atlas: Atlas): Layout {
  const mossAt = pattern(MOSS);
  const inkAt = (x: number, y: number, depth: number): string | false =>
    depth > 2 ? mossAt(x, y) : (x * 7 + y * y * 3) % 5 <= depth + 1 && (depth < 2 ? 'G' : 'g');
  const moss = remembered((mask) => drawPatch(mask, inkAt));
  const draw = (at: number): Picture =>
    new Picture()
      .fill((x, y) => (at & 1 ? mossAt(y + at, x) : mossAt(x + 3 * at, y + 5 * at)))
      .stamp(PLANTS[at % PLANTS.length], { x: at % 4, y: at % 3 })
      .stamp(PLANTS[(3 * at + 1) % PLANTS.length], { x: 8 - (at % 3), y: 10 - (at % 2) });
  return when(
    (spot) => (spot.mask & 0x55) === 0x55,
    [...atlas.series(7, draw), atlas.add(() => moss(ALL_ROUND))],
    atlas.blob(moss),
  );
}

/** Heaped in the middle of a patch, and thinning out to pebbles. */
function rubble(atlas: Atlas, inks: string): Layout {
  const heap = (largest: number, count: number): number[] =>
    atlas.series(5, (variant) => {
      const picture = new Picture();
      for (let at = 0; at < count; at++) {
        const stone = STONES[Math.min(largest + ((at + variant) % 4), STONES.length - 1)];
        picture.stamp(inked(stone, inks), {
          x: (variant * 3 + at * 7) % 11,
          y: Math.floor((11 * at) / count) + (variant % 3),
        });
      }
      return picture;
    });
  return when((spot) => (spot.mask & 0x55) === 0x55, heap(0, 5), heap(1, 3));
}

function touches(terrain: string): (spot: Spot) => boolean {
  return (spot) => NEIGHBOURS.some(([dx, dy]) => spot.terrain(dx, dy) === terrain);
}

/** The terrains that features are made of. */
export const featureArt: Dressing = ({ name, look }) => {
  const { on, stoneInks, waterInks } = look;
  const atlas = new Atlas(`dungeon-${name}-features`, 16, 0, { ...COLOURS, ...look.colours });
  const { sheet } = atlas;
  const sunk = ['bridge', 'wall'];
  const joins = look.wall.isRough ? ['bridge'] : sunk;
  const wet = [...joins, 'water', 'shallows'];
  const shore = shallows(atlas, waterInks);
  const hasShore = touches('shallows');
  const drop = atlas.add(() => new Picture().fill((x, y) => DROP[5 + y + +CRAGS[x]]));
  const isUnderWall = (spot: Spot): boolean => !look.wall.isRough && spot.terrain(0, -1) === 'wall';
  const lying = (tiles: Layout, others: string[]): Rule[] => [{ tiles, sheet, layer: 'decor', on, joins: others }];
  return {
    terrain: {
      chasm: [
        { tiles: liquid(atlas, CHASM), sheet, joins, on },
        { tiles: when(isUnderWall, drop), sheet, layer: 'decor' },
      ],
      lava: [{ tiles: liquid(atlas, LAVA), sheet, joins, on }],
      water: [
        { tiles: when(hasShore, shore), sheet, joins: wet },
        { tiles: when(hasShore, deeps(atlas, waterInks)), sheet, joins, layer: 'decor' },
      ],
      // Wood would burn.
      bridge: look.deck ? [] : [{ tiles: when(touches('lava'), bridges(atlas, STONE_DECK)), sheet }],
      shallows: lying(shore, wet),
      rubble: lying(rubble(atlas, stoneInks), ['wall']),
      overgrowth: lying(overgrowth(atlas), look.wall.isRough ? [] : ['wall']),
    },
  };
};
