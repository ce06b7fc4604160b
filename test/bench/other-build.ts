import { resolve } from 'node:path';
import { built } from './built';
import { printTable, race } from './measure';

export const PLAIN = { shapes: ['rectangle'], features: [] };
const BARE = { ...PLAIN, roomThemes: [], setPieces: [] };

/** The default `rooms` and plainer ones, as multiples of the time of another build's default. */
export function benchBeside(path: string | undefined) {
  if (!path) return console.log("\nThe part `beside` needs the path of another build's dist/cjs/core/index.js.");
  const other = require(resolve(path));
  const rows = [
    [80, 50],
    [256, 256],
  ].map(([width, height]) => {
    const make = (core, config) => (seed) => core.generate({ ...config, width, height, seed });
    const { theirs, ...ours } = race({
      theirs: make(other, {}),
      usual: make(built, {}),
      plain: make(built, PLAIN),
      bare: make(built, BARE),
    });
    return [`${width} x ${height}`, theirs, ...Object.values(ours).map((ms) => ms / theirs)];
  });
  const head = ['Size', 'The other, ms', 'Default', 'Rectangles, no features', 'Nor room themes or set pieces'];
  printTable('`rooms` beside the other build', head, rows);
  const towns = race({
    theirs: (seed) => other.generate({ generator: 'town', seed }),
    ours: (seed) => built.generate({ generator: 'town', seed }),
  });
  printTable(
    'The default town beside the other build',
    ['The other, ms', 'Ours, as a multiple'],
    [[towns.theirs, towns.ours / towns.theirs]],
  );
}
