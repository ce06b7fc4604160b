import { toPng } from '../../src/tiled';
import { IMAGES, THINGS } from './art';

/** RPG Maker's tiles are 48 pixels wide. */
function tripled({ width, height, data }) {
  const from = new Uint32Array(data.buffer);
  const to = Uint32Array.from(
    { length: 9 * width * height },
    (_, at) => from[Math.floor(at / (9 * width)) * width + Math.floor((at % (3 * width)) / 3)],
  );
  return { width: 3 * width, height: 3 * height, data: new Uint8ClampedArray(to.buffer) };
}

const NAMES = { atlas: '0x72_DungeonTilesetII_v1.7', walls: 'atlas_walls_high-16x32' };

/** The files that the samples of docs/sheets.md load. */
export const SHEET_FILES = {
  ...Object.fromEntries(
    Object.entries(IMAGES).map(([key, draw]) => [
      `assets/${NAMES[key] ?? key}.png`,
      () => toPng(/^A\d$/.test(key) ? tripled(draw()) : draw()),
    ]),
  ),
  'assets/things.txt': () => THINGS,
};
