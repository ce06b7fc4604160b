import { prefabFromTiled } from '../../../src/tiled';
import { TILESET, tmj } from '.';

const [WIDTH, HEIGHT] = [9, 7];

/** An image in which no two pixels are alike. */
const imageOf = (width, height, blue) => ({
  width,
  height,
  data: Uint8ClampedArray.from(
    { length: width * height * 4 },
    (_, at) => [((at >> 2) % width) * 7, Math.floor(at / 4 / width) * 7, blue, 255][at % 4],
  ),
});

/** By texture key, which for the last two is their path too. */
export const IMAGES = {
  crypt: imageOf(32, 32, 0),
  tall: imageOf(32, 32, 80),
  'sign.png': imageOf(24, 20, 160),
  'rug.png': imageOf(36, 20, 240),
};

export const [TALL, SIGN, RUG] = [11, 21, 22];
const fileOf = (image) => ({ image, imagewidth: IMAGES[image].width, imageheight: IMAGES[image].height });
export const RUG_FILE = fileOf('rug.png');

/** `gidAt` takes a cell's column and row. */
export const layerOf = (name, gidAt, rest = {}) => ({
  type: 'tilelayer',
  name,
  width: WIDTH,
  height: HEIGHT,
  data: Array.from({ length: WIDTH * HEIGHT }, (_, at) => gidAt(at % WIDTH, Math.floor(at / WIDTH)) || 0),
  ...rest,
});
export const oneTile = (gid, column, row, rest?) => layerOf('Props', (x, y) => x === column && y === row && gid, rest);

export const HALL_FLOOR = layerOf('Floor', () => 1);
/** With a gap at the top and at the bottom. */
export const HALL_WALLS = layerOf('Walls', (x, y) => (x % 8 === 0 || y % 6 === 0) && x !== 4 && 2);

/** A map of 9 x 7 cells. `crypt`, `tall` and `pictures` add to its three tilesets. */
export const mapOf = (layers, { crypt, tall, pictures, ...rest } = {}) =>
  tmj(layers, {
    width: WIDTH,
    height: HEIGHT,
    tilesets: [
      { firstgid: 1, ...TILESET, ...crypt },
      { firstgid: TALL, ...TILESET, name: 'tall', image: 'tall.png', tileheight: 32, tilecount: 2, ...tall },
      {
        ...{ firstgid: SIGN, name: 'pictures', tilewidth: 36, tileheight: 20 },
        tiles: [
          { id: 0, ...fileOf('sign.png'), ...pictures },
          { id: 1, ...RUG_FILE },
        ],
      },
    ],
    ...rest,
  });

/** A walled hall with more layers on it. */
export const hallWith = (layers, rest?, options?) =>
  prefabFromTiled(mapOf([HALL_FLOOR, HALL_WALLS, ...layers], rest), { name: 'hall', ...options });

export const saying = (values) => ({
  properties: Object.entries(values).map(([name, value]) => ({ name, value })),
});
