import { toCode } from '../code';
import type { Job } from '../job';
import { LAYOUT_FUNCTIONS } from '../mapper/layouts';

const INDENT = '    ';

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
    `  ${name}() {\n${lines.map((line) => `${INDENT}${line}\n`).join('')}  }`;
  const advice =
    '// Put your files in assets/. What a map or a project refers to is loaded from the path that it gives.';
  const methods = [
    ...(loads.length > 0 ? [method('preload', [advice, ...loads])] : []),
    method('create', [
      ...(theme ? [`const theme = ${toCode(theme, INDENT)};`] : []),
      `const { spawn } = this.dungeon.generate(${toCode(config, INDENT)});`,
      "this.dungeon.track(this.physics.add.sprite(spawn.x, spawn.y, 'dungeon-hero'));",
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
