import { hashAt } from '../../src/core/base/noise';
import { autoLayer, ENTITIES, entity, group, instance, intGrid, level, project, rule, TILES } from './projects';

// A whole project in art of our own, for the manual's picture and samples.

const [PAVING, TOP, FACE, RIM, SIDE, CORNER, SHADE, WATER, BANK, MOSS, VINE, FLOWER] = [
  0, 4, 5, 8, 9, 10, 11, 12, 13, 14, 16, 17,
];
const [LOW_RIM, LOW_CORNER, FOAM, LOW_FOAM, LILY] = [18, 19, 20, 21, 22];
const MOSAIC = [24, 25, 32, 33];
const BUSH = [26, 27, 34, 35];

type Shader = (x: number, y: number) => number | false;

const speck = (salt: number, x: number, y: number, share: number) => hashAt(salt, x, y) < share;
const within = (x: number, y: number, cx: number, cy: number, radius: number) => Math.hypot(x - cx, y - cy) < radius;

const paving =
  (salt: number): Shader =>
  (x, y) => {
    const isJoint =
      x === 0 ||
      y === 0 ||
      (salt === 1 && y === 8) ||
      (salt === 2 && x === 8) ||
      (salt === 3 && x === 3 + (y >> 1) && y < 10);
    return isJoint ? 0xa8946c : speck(salt, x, y, 0.05) ? 0xb5a178 : x === 1 || y === 1 ? 0xcfbd92 : 0xc4b185;
  };

const bricks =
  (salt: number): Shader =>
  (x, y) => {
    const course = Math.floor(y / 5);
    const along = x + 4 * course;
    if (y === 15) return 0x3b3340;
    if (y % 5 === 4 || along % 8 === 7) return 0x554a52;
    return y % 5 === 0 ? 0x9a877c : speck(salt, along >> 3, course, 0.35) ? 0x77665f : 0x87746b;
  };

const mosaic: Shader = (x, y) => {
  const ring = Math.abs(x - 15.5) + Math.abs(y - 15.5);
  return ring < 15 && [0xe8d9ac, 0xb5583f, 0xe8d9ac, 0x3f8088, 0x8f7c58][Math.floor(ring / 3)];
};

const bush: Shader = (x, y) => {
  const ball = [
    [16, 19, 7],
    [10, 14, 6],
    [22, 14, 6],
    [16, 10, 7],
  ].find(([cx, cy, radius]) => within(x, y, cx, cy, radius));
  if (!ball) return within(x, y, 17, 19, 9) && 0x1c2b28;
  const [cx, cy, radius] = ball;
  return !within(x, y, cx - 1, cy - 2, radius - 1) ? 0x2f5a3a : speck(5, x, y, 0.25) ? 0x6fa352 : 0x477d44;
};

const quarters = (tiles: number[], shader: Shader) =>
  Object.fromEntries(tiles.map((tile, at) => [tile, (x, y) => shader(x + 16 * (at & 1), y + 16 * (at >> 1))]));

const SHADERS: Record<number, Shader> = {
  ...Object.fromEntries([0, 1, 2, 3].map((at) => [PAVING + at, paving(at)])),
  ...Object.fromEntries([0, 1, 2].map((at) => [FACE + at, bricks(at)])),
  ...quarters(MOSAIC, mosaic),
  ...quarters(BUSH, bush),
  [TOP]: (x, y) => (speck(9, x, y, 0.04) ? 0x2b4236 : 0x23362f),
  [RIM]: (x, y) => y < 4 && (y === 3 ? 0x554a52 : x % 8 === 7 ? 0x9a877c : 0xbfae9a),
  [SIDE]: (x, y) => x < 4 && (x === 3 ? 0x554a52 : y % 8 === 7 ? 0x9a877c : 0xbfae9a),
  [CORNER]: (x, y) => x < 4 && y < 4 && (x === 3 || y === 3 ? 0x554a52 : 0xbfae9a),
  [LOW_RIM]: (x, y) => SHADERS[RIM](x, 15 - y),
  [LOW_CORNER]: (x, y) => SHADERS[CORNER](x, 15 - y),
  [SHADE]: (_, y) => y < 5 && 0x201830,
  [WATER]: (x, y) => (y % 8 === 3 && (x + y) % 16 < 4 ? 0x69b3b0 : 0x3f8c96),
  [BANK]: (x, y) => y < 5 && (y === 4 ? 0xa5d8cf : x % 8 === 0 ? 0x554a52 : 0x77665f),
  [FOAM]: (x) => x < 2 && (x ? 0xa5d8cf : 0x77665f),
  [LOW_FOAM]: (x, y) => SHADERS[FOAM](15 - y, x),
  [LILY]: (x, y) => within(x, 1.4 * y, 8, 11, 4) && !(y === 8 && x > 8) && (y > 9 ? 0x3d6e40 : 0x7fb55c),
  [MOSS]: (x, y) =>
    speck(3, x >> 1, y >> 1, 1.1 - Math.hypot(x - 7.5, y - 7.5) / 9) && (speck(4, x, y, 0.2) ? 0x8fae5c : 0x779a50),
  [MOSS + 1]: (x, y) => speck(6, x >> 1, y >> 1, 0.9 - Math.hypot(x - 7.5, y - 7.5) / 10) && 0x779a50,
  [VINE]: (x, y) => x > 2 && x < 13 && y < 3 + 12 * hashAt(2, x >> 1, 0) && (speck(8, x, y, 0.3) ? 0x6fa352 : 0x3d6e40),
  [FLOWER]: (x, y) => within(x, y, 8, 8, 1.2) && (x === 8 && y === 8 ? 0xf2c14e : 0xfdf6e8),
};

export function ruinsImage() {
  const data = new Uint8ClampedArray(4 * 128 * 128);
  for (let at = 0; at < 128 * 128; at++) {
    const [x, y] = [at % 128, at >> 7];
    const colour = SHADERS[(y >> 4) * 8 + (x >> 4)]?.(x & 15, y & 15);
    if (colour) data.set([colour >> 16, (colour >> 8) & 255, colour & 255, 255], 4 * at);
  }
  return { width: 128, height: 128, data };
}

const stacked = { breakOnMatch: false, outOfBoundsValue: 1 };
const scattered = (pixels: number) => ({
  tileRandomXMin: -pixels,
  tileRandomXMax: pixels,
  tileRandomYMin: -pixels,
  tileRandomYMax: pixels,
});

const LAYERS = [
  ENTITIES,
  TILES,
  autoLayer('Plants', [
    group('Bushes', [
      rule('?###? ##### ##### ##### ?###?', [BUSH], {
        tileMode: 'Stamp',
        pivotX: 0.5,
        pivotY: 0.5,
        chance: 0.3,
        outOfBoundsValue: 1,
        ...scattered(5),
      }),
    ]),
    group('Lilies', [rule('~~~ ~~~ ~~~', LILY, { chance: 0.25, ...scattered(7) })]),
    group('Vines', [rule('??? ?#? ?-?', VINE, { chance: 0.2 })]),
    group('Flowers', [rule('?.? ... ?.?', FLOWER, { chance: 0.2, perlinActive: true, ...scattered(6) })], {
      isOptional: true,
    }),
  ]),
  intGrid([
    group('Walls', [
      rule('??? ?#? ?-?', [FACE, FACE + 1, FACE + 2]),
      rule('?-? ?#? ???', RIM, stacked),
      rule('????? ????? ??#?? ??#?? ??-??', LOW_RIM, stacked),
      rule('??? -#? ???', SIDE, { ...stacked, flipX: true }),
      rule('??? ?#? -#?', SIDE, { ...stacked, flipX: true }),
      rule('-#? ##? ???', CORNER, { ...stacked, flipX: true }),
      rule('????? ????? ?##?? ?##?? ?-#??', LOW_CORNER, { ...stacked, flipX: true }),
      rule('#', TOP),
    ]),
    group('Shadows', [rule('?#? ?-? ???', SHADE, { ...stacked, alpha: 0.3 })]),
    group('Water', [
      rule('?w? ?~? ???', BANK, stacked),
      rule('??? w~? ???', FOAM, { ...stacked, flipX: true }),
      rule('??? ?~? ?w?', LOW_FOAM, stacked),
      rule('~', WATER),
    ]),
  ]),
  autoLayer('Floor', [
    group('Wear', [
      rule('.', [MOSS, MOSS + 1], { chance: 0.45, perlinActive: true, ...scattered(4) }),
      rule('..... ..... ..... ..... .....', [MOSAIC], { tileMode: 'Stamp', xModulo: 3, yModulo: 3 }),
    ]),
  ]),
  autoLayer('Paving', [group('Paving', [rule('-', [PAVING, PAVING, PAVING, PAVING + 1, PAVING + 2, PAVING + 3])])]),
];

const SHRINE = '####### #.....# #.....# #.....# #.....# #.....# #######';
const gridTiles = [...SHRINE.replaceAll(' ', '')].map((letter, at) => ({
  px: [16 * (at % 7), 16 * Math.floor(at / 7)],
  t: letter === '#' ? FACE : PAVING,
}));
const entityInstances = [
  entity('Chest', 3, 3),
  ...[
    [3, 0],
    [0, 3],
    [6, 3],
    [3, 6],
  ].map(([x, y]) => entity('Doorway', x, y)),
];

export const SHRINE_LEVEL = level('Shrine', SHRINE, [
  instance(ENTITIES, { entityInstances }),
  instance(TILES, { gridTiles }),
]);

/** Its image is `art/ruins.png`, and its one level is in `ruins/Shrine.ldtkl`. */
export const RUINS = project(LAYERS, [
  { identifier: 'Shrine', externalRelPath: 'ruins/Shrine.ldtkl', layerInstances: null },
]);
