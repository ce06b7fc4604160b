import { generate } from 'phaser-dungeon/core';
import { toPng } from 'phaser-dungeon/tiled';
import { RUINS, ruinsImage, SHRINE_LEVEL } from '../../ldtk/ruins';
import { SHEET_FILES } from '../../sheets/files';

/** A square sheet of one grey. */
const sheet = (side) => toPng({ width: side, height: side, data: new Uint8ClampedArray(4 * side * side).fill(200) });

const tileset = (
  name,
  inner = '',
) => `<tileset name="${name}" tilewidth="16" tileheight="16" tilecount="16" columns="4">
  <image source="${name}.png" width="64" height="64"/>${inner}</tileset>`;

const layer = (name, rows) =>
  `<layer name="${name}" width="7" height="7"><data encoding="csv">${[...rows.join('')]}</data></layer>`;

const doorway = (x, y) => `<object type="doorway" x="${16 * x}" y="${16 * y}" width="16" height="16"/>`;

const crypt = () => `<map version="1.10" orientation="orthogonal" width="7" height="7" tilewidth="16" tileheight="16">
  <tileset firstgid="1" source="crypt.tsx"/>
  ${layer('Floor', Array(7).fill('1111111'))}
  ${layer('Walls', ['2222222', ...Array(5).fill('2000002'), '2222222'])}
  <objectgroup name="Doorways">${[doorway(3, 0), doorway(0, 3), doorway(6, 3), doorway(3, 6)].join('')}</objectgroup></map>`;

function cliffs() {
  const cornersOf = (tile) => [0, 1, 2, 3].flatMap((corner) => [0, 1 + ((tile >> corner) & 1)]);
  const tiles = Array.from({ length: 16 }, (_, tile) => `<wangtile tileid="${tile}" wangid="${cornersOf(tile)}"/>`);
  const colours = '<wangcolor name="Stone"/><wangcolor name="Sand"/>';
  return tileset(
    'cliffs',
    `<wangsets><wangset name="Ground" type="corner">${colours}${tiles.join('')}</wangset></wangsets>`,
  );
}

/** The files that samples load. A page fetches them by these paths, and Node finds them in its working folder. */
export const FILES = {
  ...SHEET_FILES,
  'assets/tiles.png': () => sheet(512),
  'assets/cliffs.png': () => sheet(64),
  'assets/cliffs.tsx': cliffs,
  'assets/crypt.png': () => sheet(64),
  'assets/crypt.tmx': crypt,
  'assets/crypt.tsx': () => tileset('crypt'),
  'assets/ruins.ldtk': () => JSON.stringify(RUINS),
  'assets/ruins/Shrine.ldtkl': () => JSON.stringify(SHRINE_LEVEL),
  'assets/art/ruins.png': () => toPng(ruinsImage()),
  'maps/crypt.tmx': crypt,
  'maps/crypt.tsx': () => tileset('crypt'),
  'floor.json': () => JSON.stringify(generate({ seed: 7, locks: 1 }).save()),
  'level-worker.js': () => `import '/page/in-worker.js';`,
};
