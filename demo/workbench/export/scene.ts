import { toCode } from '../code';
import type { Job } from '../job';
import { LAYOUT_FUNCTIONS } from '../mapper/layouts';

const INDENT = '    ';

const HERO = [
  '',
  "const hero = this.physics.add.sprite(spawn.x, spawn.y, 'dungeon-hero').setScale(map.tileWidth / 16);",
  'this.dungeon.track(hero.setBodySize(10, 10));',
  'const keys = this.input.keyboard?.createCursorKeys();',
  "this.events.on('update', () => {",
  '  if (!keys) return;',
  '  hero.setVelocityX(7 * map.tileWidth * (Number(keys.right.isDown) - Number(keys.left.isDown)));',
  '  hero.setVelocityY(7 * map.tileWidth * (Number(keys.down.isDown) - Number(keys.up.isDown)));',
  '});',
];

/** The functions that a scene may call, by the entry that has them. */
const FUNCTIONS = {
  'phaser-dungeon': [
    'defineTheme',
    'prefabFromAscii',
    'tinyDungeon',
    'dungeonTilesetII',
    'stamped',
    ...LAYOUT_FUNCTIONS,
  ],
  'phaser-dungeon/tiled': ['getPrefab', 'loadPrefab', 'tilesetFromTiled'],
  'phaser-dungeon/ldtk': ['getLdtkPrefabs', 'getLdtkTheme', 'loadLdtk'],
};

/** A whole module that shows the job's level in a game of its own. It is both JavaScript and TypeScript. */
export function sceneOf({ scene: { loads, theme, config } }: Job): string {
  const method = (name: string, lines: string[]): string =>
    `  ${name}() {\n${lines.map((line) => `${line && INDENT}${line}\n`).join('')}  }`;
  const advice =
    '// Put your files in assets/. What a map or a project refers to is loaded from the path that it gives.';
  const methods = [
    ...(loads.length > 0 ? [method('preload', [advice, ...loads])] : []),
    method('create', [
      ...(theme ? [`const theme = ${toCode(theme, INDENT)};`] : []),
      `const { map, spawn } = this.dungeon.generate(${toCode(config, INDENT)});`,
      ...HERO,
    ]),
  ].join('\n\n');
  const imports = Object.entries(FUNCTIONS).flatMap(([entry, functions]) => {
    const used = functions.filter((name) => new RegExp(`\\b${name}\\(`).test(methods)).sort();
    if (entry === 'phaser-dungeon') used.unshift('DungeonPlugin');
    return used.length > 0 ? `import { ${used.join(', ')} } from '${entry}';` : [];
  });
  return `import * as Phaser from 'phaser';
${imports.join('\n')}

class Dungeon extends Phaser.Scene {
${methods}
}

export const game = new Phaser.Game({
  scene: Dungeon,
  pixelArt: true,
  physics: { default: 'arcade' },
  plugins: { scene: [{ key: 'DungeonPlugin', plugin: DungeonPlugin, mapping: 'dungeon' }] },
});
`;
}
