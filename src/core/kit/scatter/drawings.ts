import { type LegendEntry, prefabFromAscii } from '../prefab/from-ascii';
import type { Prefab } from '../prefab/prefab';

/** Each word is a character and the prop that it stands for. */
const SOLID_PROPS =
  'Aaltar Bbarrel Ccrate Fcampfire Gheadstone Hcottage Kscarecrow Mhaystack Ppillar QbrokenPillar Sstatue ' +
  'Ttent UstandingStone Vbrazier WruinedWall Llog Owell -railFence |fencePost';
const FLAT_PROPS = 'ccabbages wcorn fflowers rrubble xbones';

const MILD = ['grassland', 'forest', 'coast'];

/** A name, a drawing, and the biomes that it keeps to. They use only terrains that every theme for land has. */
const DRAWINGS: readonly (readonly [string, string, string[]?])[] = [
  [
    'ruin',
    `WWW,WW,,W
     W:::r:,,W
     W:Q:::P,,
     ,::$:::,W
     Wr:m:Q:rW
     W,:::::,W
     WW,,:,WWW`,
  ],
  [
    'ruin',
    `,,P:S:P,,
     ,,:::::r,
     ,rQ:$:P,,
     ,,:::::,,
     W,P:m:Q,r
     W,,:::,,,
     WWr,:,,Q,`,
  ],
  [
    'camp',
    `,,,,T,,,
     ,T,,,,,C
     ,,,::,,B
     ,L:F:m,,
     ,,m::,,$
     x,,,L,,,`,
  ],
  [
    'camp',
    `,T,,,,,
     ,,,:,BC
     ,n:F:,,
     ,,,:L,,`,
  ],
  [
    'shrine',
    `,,U,,,U,,
     ,,,,,,,,,
     U,,:::,,U
     ,,,:A:,,,
     U,,:::,,U
     ,,,,:,,,,
     ,,U,:,U,,`,
  ],
  [
    'shrine',
    `,P,S,P,
     ,:::::,
     V::A::V
     ,:::::,
     ,,,:,,,`,
  ],
  [
    'graves',
    `,G,,G,,G
     ,,,,x,,,
     G,,S,,G,
     ,,,:,g,,
     ,G,:,G,,`,
  ],
  [
    'farm',
    `,,,,,,------
     ,,H,,|wwwww|
     M,:,,|wwKww|
     ,,:::,wwwww|
     O,:n,|wwwww|
     ,,:,,,------`,
    MILD,
  ],
  [
    'farm',
    `,M,,H,,BC
     ,,,,:,,,M
     ,,n,:,,,,
     ----:----
     cccc:wwww
     cccc:wKww
     cccc:wwww`,
    MILD,
  ],
];

let pieces: readonly Prefab[] | undefined;

/** The points of interest that come with the package. */
export function builtInPointsOfInterest(): readonly Prefab[] {
  return (pieces ??= DRAWINGS.map(([name, drawing, tags]) => {
    const props = (words: string, solid: boolean): [string, LegendEntry][] =>
      words.split(' ').map((word) => [word[0], { kind: 'prop', variant: word.slice(1), solid, terrain: 'ground' }]);
    const paved = (entry: LegendEntry): LegendEntry => ({ ...entry, terrain: 'road' });
    const legend = Object.fromEntries([...props(SOLID_PROPS, true), ...props(FLAT_PROPS, false)]);
    for (const glyph of 'AFPQS') legend[glyph] = paved(legend[glyph]);
    Object.assign(legend, {
      $: paved({ slot: 'treasure' }),
      m: paved({ slot: 'guard' }),
      g: { slot: 'ghost', terrain: 'ground' },
      n: { slot: 'dweller', terrain: 'ground' },
    });
    const data =
      name === 'farm'
        ? { name: 'Farmer', lines: ['Mind the crops. The signposts will see you to the next place.'] }
        : { name: 'Traveller', lines: ['Sit by the fire a while. There is treasure in the old ruins.'] };
    const slotRules = [
      { slot: 'treasure', kind: 'chest', holds: 'loot' },
      { slot: 'guard', kind: 'monster', variant: name === 'camp' ? 'goblin' : 'skeleton', minDistance: 10 },
      { slot: 'ghost', kind: 'monster', variant: 'ghost', minDistance: 10 },
      { slot: 'dweller', kind: 'npc', data },
    ] as const;
    return prefabFromAscii(drawing.replace(/ /g, ''), { name, tags, legend, slotRules, rotate: false });
  }));
}
