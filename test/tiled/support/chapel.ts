import { generate, levelFromAscii } from '../../../src/core';
import { prefabFromTiled, toPixels } from '../../../src/tiled';

const SIDE = 16;
const PLAN = `
  ######.######
  #...........#
  #...........#
  #...........#
  #...........#
  .............
  #...........#
  #...........#
  #...........#
  ######.######`;
const [WIDTH, HEIGHT] = [13, 10];

/** `colourAt` gives `0xrrggbb`, or nothing for a clear pixel. */
function imageOf(width, height, colourAt) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    const colour = colourAt(at % width, Math.floor(at / width));
    if (colour) data.set([colour >> 16, (colour >> 8) & 255, colour & 255, 255], 4 * at);
  }
  return { width, height, data };
}

const [INK, SHADE, STONE, LIGHT] = [0x262036, 0x767c96, 0xa9b0c4, 0xdde1ea];
const [RED, DARK_RED, GOLD, BLUE, DARK_BLUE] = [0xb03a48, 0x7c2a40, 0xe2b458, 0x4f78b0, 0x36507e];

function column(x, y) {
  const inset = y < 4 || y > 34 ? 1 : y < 6 || y > 32 ? 2 : 3;
  if (x < inset || x > 15 - inset) return 0;
  if (x === inset || x === 15 - inset || [0, 39].includes(y)) return INK;
  if ([4, 6, 32, 38].includes(y) || x > 12 - inset || (inset === 3 && x === 8)) return SHADE;
  return x < inset + 3 || y === 1 || y === 35 ? LIGHT : STONE;
}

function mosaic(x, y) {
  const [radius, angle] = [Math.hypot(x - 39.5, y - 39.5), Math.atan2(y - 39.5, x - 39.5)];
  const ray = Math.abs(((((angle * 4) / Math.PI + 8.5) % 1) - 0.5) * 2);
  if (radius > 39) return 0;
  if (radius > 31) return radius > 38 || radius < 32 ? INK : ray < 0.5 ? STONE : SHADE;
  if (radius < 7) return radius < 6 ? GOLD : INK;
  return radius < 30 - 22 * ray
    ? radius < 24 - 22 * ray
      ? LIGHT
      : GOLD
    : (x >> 1) % 2 === (y >> 1) % 2
      ? BLUE
      : DARK_BLUE;
}

function banner(x, y) {
  const fromMiddle = Math.abs(x - 5.5);
  if (y < 2) return y ? INK : GOLD;
  if (fromMiddle > 5 || y > 16 + fromMiddle) return 0;
  return fromMiddle + Math.abs(y - 8) < 3 ? GOLD : fromMiddle > 4 || y > 15 + fromMiddle ? DARK_RED : RED;
}

function mat(x, y) {
  const edge = Math.min(x, y, 27 - x, 15 - y);
  return [SHADE, LIGHT, STONE][edge] ?? ((x + y) % 6 < 2 ? LIGHT : STONE);
}

/** A map with an image layer, tall tiles that have collision shapes, things on its walls, and turned and tinted objects. */
function chapel() {
  const images = {
    'stone.png': toPixels(levelFromAscii(PLAN), 'castle'),
    'column.png': imageOf(16, 40, column),
    'mosaic.png': imageOf(80, 80, mosaic),
    'banner.png': imageOf(12, 22, banner),
    'mat.png': imageOf(28, 16, mat),
  };
  const fileOf = (image) => ({ image, imagewidth: images[image].width, imageheight: images[image].height });
  const cells = [...PLAN.replace(/\s/g, '')];
  const layerOf = (name, gidAt) => ({ type: 'tilelayer', name, width: WIDTH, height: HEIGHT, data: cells.map(gidAt) });
  const [COLUMN, BANNER, MAT] = [200, 201, 202];
  const base = { objects: [{ x: 1, y: 28, width: 14, height: 12, ellipse: true }] };
  const mats = (tintcolor, ...objects) => ({ type: 'objectgroup', name: 'Rugs', tintcolor, objects });
  const map = {
    ...{ orientation: 'orthogonal', width: WIDTH, height: HEIGHT, tilewidth: SIDE, tileheight: SIDE },
    tilesets: [
      { firstgid: 1, name: 'stone.png', tilewidth: SIDE, tileheight: SIDE, ...fileOf('stone.png') },
      {
        ...{ firstgid: COLUMN, name: 'things', tilewidth: 28, tileheight: 40 },
        tiles: ['column.png', 'banner.png', 'mat.png'].map((image, id) => ({
          id,
          ...fileOf(image),
          objectgroup: id ? undefined : base,
        })),
      },
    ],
    layers: [
      layerOf('Floor', (cell, at) => (cell === '.' ? at + 1 : 0)),
      { type: 'imagelayer', name: 'Mosaic', offsetx: 64, offsety: 44, ...fileOf('mosaic.png') },
      layerOf('Walls', (cell, at) => (cell === '#' ? at + 1 : 0)),
      mats('#e06060', { gid: MAT, x: 60, y: 135, rotation: -8 }),
      mats('#70c080', { gid: MAT, x: 122, y: 132, rotation: 12 }),
      layerOf('Columns', (_, at) =>
        [2, 10].includes(at % WIDTH) && [3, 7].includes(Math.floor(at / WIDTH)) ? COLUMN : 0,
      ),
      {
        type: 'objectgroup',
        name: 'Things',
        objects: [66, 130].map((x) => ({ name: 'banner', gid: BANNER, x, y: 23 })),
      },
    ],
  };
  return { map, images };
}

/** The chapel and the floor around it, at twice its size, for the manual. */
export function chapelInDungeon() {
  const { map, images } = chapel();
  const include = [prefabFromTiled(map, { name: 'chapel' })];
  const level = generate({ seed: 'oakvale', width: 30, height: 20, include });
  const { width, height, data } = toPixels(level, undefined, { images });
  const source = new Uint32Array(data.buffer);
  const doubled = Uint32Array.from(
    { length: 4 * source.length },
    (_, at) => source[Math.floor(at / width / 4) * width + ((at % (2 * width)) >> 1)],
  );
  return { width: 2 * width, height: 2 * height, data: new Uint8ClampedArray(doubled.buffer) };
}
