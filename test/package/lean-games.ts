import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

const gameOf = (imports, spec, more = '') => `
  import { createPlugin, ${imports} } from 'phaser-dungeon/lean';
  window.game = [createPlugin(${spec}), ${more}];`;

/** Games that name little, each with the most gzipped kB that it may weigh, where that is promised. */
export const LEAN_GAMES = [
  {
    name: '`rooms` and a built-in theme',
    most: 75,
    code: gameOf('rooms, castle', '{ generators: [rooms], themes: [castle] }'),
  },
  {
    name: "`rooms` and the game's own art",
    most: 60,
    code: gameOf('rooms, defineTheme, blob47', '{ generators: [rooms] }', 'defineTheme, blob47'),
  },
  {
    name: '`rooms`, a built-in theme and `arcade`',
    code: gameOf('rooms, castle, arcade', '{ generators: [rooms], themes: [castle], parts: [arcade] }'),
  },
  {
    name: "`rooms`, the game's own art and `arcade`",
    code: gameOf(
      'rooms, defineTheme, blob47, arcade',
      '{ generators: [rooms], parts: [arcade] }',
      'defineTheme, blob47',
    ),
  },
];

/** The gzipped kB of a game's bundle without Phaser, in a folder from which the package is found by its name. */
export function weigh(code: string, resolveDir: string) {
  const options = { bundle: true, minify: true, format: 'esm', external: ['phaser'], write: false };
  const { outputFiles } = buildSync({ ...options, stdin: { contents: code, resolveDir } });
  return gzipSync(outputFiles[0].contents, { level: 9 }).length / 1000;
}
