// Sheets of our own, in the layouts that other people's come in. The manual's pictures and samples use them.
import { hashAt } from '../../src/core/base/noise';
import { BLOB_MASKS, blob47, type Pixels } from '../../src/themes';
import { PALETTE, SHADOW } from '../../src/themes/built-in/palette';
import { figure, Picture } from '../../src/themes/built-in/picture';
import { frontDoor, WOOD_INKS } from '../../src/themes/built-in/sprites/doors';
import { FURNITURE } from '../../src/themes/built-in/sprites/furniture';
import { MONSTERS } from '../../src/themes/built-in/sprites/monsters';
import { CHEST, STAIRS } from '../../src/themes/built-in/sprites/things';

/** The ink of a pixel, or nothing to leave it. */
type Shader = (x: number, y: number) => string | undefined | false;
/** The same for a pixel that lies so far within the edge of a shape. */
type Material = (depth: number, x: number, y: number) => ReturnType<Shader>;

class Image implements Pixels {
  readonly data: Uint8ClampedArray;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.data = new Uint8ClampedArray(4 * width * height);
  }

  paint(left: number, top: number, width: number, height: number, shader: Shader) {
    for (let at = 0; at < width * height; at++) {
      const [x, y] = [at % width, Math.floor(at / width)];
      const ink = shader(x, y);
      if (!ink) continue;
      const colour = PALETTE[ink];
      const bytes = [colour >> 16, (colour >> 8) & 255, colour & 255, ink === SHADOW ? 80 : 255];
      this.data.set(bytes, 4 * ((top + y) * this.width + left + x));
    }
    return this;
  }

  /** Stands a picture on the middle of a box's bottom edge. */
  stand({ inks, width, height }: Picture, left: number, top: number, across = width, down = height) {
    const inkAt = (x, y) => inks[y * width + x] > 0 && String.fromCharCode(inks[y * width + x]);
    return this.paint(left + ((across - width) >> 1), top + down - height, width, height, inkAt);
  }
}

const speckled = (inks: string) => (x, y) =>
  inks[+(hashAt(3, x & 15, y & 15) > 0.9) + +(hashAt(3, x & 15, y & 15) > 0.96)];
const grass = speckled('IhH');
const sand = speckled('aiB');
const flagstones = (x, y) => (x % 8 === 7 || y % 8 === 7 ? 'A' : speckled('aiB')(x, y));
const bricks = (inks: string) => (x, y) => inks[y % 4 === 3 || (x + (y & 4)) % 8 === 7 ? 2 : +(y % 4 > 0)];
const ripples = (frame: number) => (x, y) => (y % 8 === 3 && (x + frame + (y & 8)) % 16 < 4 ? 'Y' : 'W');
const rimmed =
  (rim: string, inner: Shader, outer?: Shader): Material =>
  (depth, x, y) =>
    depth < 0 ? outer?.(x, y) : (rim[Math.floor(depth)] ?? inner(x, y));

/** A dual grid in the usual order, on a clear ground. */
function dualGridOf(material: Material, swell = 0) {
  const image = new Image(64, 64);
  [4, 3, 14, 6, 10, 7, 15, 13, 1, 9, 11, 12, 0, 2, 5, 8].forEach((corners, at) => {
    const [ne, se, sw, nw] = [1, 2, 4, 8].map((bit) => +((corners & bit) > 0));
    image.paint((at % 4) * 16, (at >> 2) * 16, 16, 16, (x, y) => {
      const [u, v] = [x, y].map((place) => (1 - Math.cos(((place + 0.5) * Math.PI) / 16)) / 2);
      const share = (nw * (1 - u) + ne * u) * (1 - v) + (sw * (1 - u) + se * u) * v;
      const wave = Math.sin(((x + y) * Math.PI) / 4) / 2;
      return material((share - 0.45) * 11 + swell + wave, x, y);
    });
  });
  return image;
}

/** How far within a rounded square of two tiles a pixel lies. */
function depthInSquare(x: number, y: number, radius: number) {
  const [dx, dy] = [x, y].map((place) => Math.max(0, Math.abs(place - 15.5) - 16 + radius));
  return radius - Math.hypot(dx, dy);
}

/** An autotile of RPG Maker with inner corners: a sample, the four inner corners, and a square of two tiles. */
function floorAutotile(image: Image, column: number, row: number, material: Material, inset = 1) {
  const [left, top] = [16 * column, 16 * row];
  const fromCorner = (x, y) => Math.hypot(8 - Math.abs(x - 7.5), 8 - Math.abs(y - 7.5));
  image.paint(left, top, 16, 16, (x, y) => material(8 - Math.hypot(x - 7.5, y - 7.5) - inset, x, y));
  image.paint(left + 16, top, 16, 16, (x, y) => material(fromCorner(x, y) - inset, x, y));
  return image.paint(left, top + 16, 32, 32, (x, y) => material(depthInSquare(x, y, inset ? 8 : 5) - inset, x, y));
}

function wallAutotile(image: Image, row: number, rim: string, inner: Shader) {
  return image.paint(
    0,
    16 * row,
    32,
    32,
    (x, y) => rim[Math.min(x, 31 - x, 31 - y)] ?? (y === 0 ? rim[0] : inner(x, y)),
  );
}

function tree(image: Image, left: number, inks: string, seed: number) {
  const tufts = Array.from({ length: 16 }, (_, at) => {
    const [turn, reach] = [at * 2.4 + seed, 3.4 * Math.sqrt(at)];
    return { x: 23.5 + reach * Math.cos(turn), y: 19 + 0.85 * reach * Math.sin(turn) };
  }).sort((a, b) => b.y - a.y);
  return image.paint(left, 0, 48, 48, (x, y) => {
    const tuft = [...tufts].reverse().find((each) => Math.hypot(x - each.x, y - each.y) < 6);
    if (tuft) return inks[Math.max(0, Math.min(3, Math.round((x - tuft.x + 2 * (y - tuft.y)) / 9 + y / 22 + 0.4)))];
    if (tufts.some((each) => Math.hypot(x - each.x, y - each.y) < 7)) return 'k';
    const half = y > 42 ? 4 : 3;
    if (y > 24 && y < 46 && Math.abs(x - 23.5) < half + 1)
      return Math.abs(x - 23.5) > half || y === 45 ? 'k' : x < 24 && y > 37 ? 'n' : 'b';
    return Math.hypot((x - 23.5) / 13, (y - 44) / 3.5) < 1 && SHADOW;
  });
}

/** Walls of 16 x 32 in Godot's order on a sheet 24 tiles wide, whose tops are raised by half a cell. */
function highWalls() {
  const image = new Image(384, 128);
  const layout = blob47({ first: 0, columns: 24 }, 'godot');
  for (const mask of BLOB_MASKS) {
    const index = layout.pick({ mask });
    const has = (bit) => (mask >> bit) & 1;
    image.paint((index % 24) * 16, Math.floor(index / 24) * 32 + 8, 16, 24, (x, y) => {
      if (y > 15 && has(4)) return 'x';
      if (y > 15) return y === 23 || (x === 0 && !has(6)) || (x === 15 && !has(2)) ? 'k' : bricks('Ssd')(x, y);
      const [n, e, s, w] = [y, 15 - x, 15 - y, x];
      const edges = [n, Math.max(n, e), e, Math.max(s, e), s, Math.max(s, w), w, Math.max(n, w)];
      return 'kllS'[Math.min(...edges.filter((_, bit) => !has(bit)))] ?? 'x';
    });
  }
  return image;
}

/** Our own sprites, in some of the places where DungeonTileset II has its. */
function packAtlas() {
  const image = new Image(512, 512).paint(16, 64, 48, 48, flagstones);
  image.paint(80, 84, 16, 35, (x, y) => {
    const half = y < 5 || y > 29 ? 7 : 5;
    const isEdge = Math.abs(x - 7.5) > half - 1 || [0, 4, 30, 34].includes(y);
    return Math.abs(x - 7.5) < half && (isEdge ? 'k' : y < 4 || x < 7 ? 'l' : x < 10 ? 'S' : 's');
  });
  image.paint(80, 248, 7, 24, (x, y) => (x % 6 === 0 || y % 23 === 0 ? 'k' : y % 8 === 3 ? 's' : 'n'));
  image.stand(frontDoor(1, WOOD_INKS, false), 32, 240, 32, 32).stand(figure(CHEST), 304, 416);
  image.stand(figure(FURNITURE.barrel), 288, 408, 16, 24).stand(new Picture().stamp(STAIRS.down, { y: 0 }), 80, 192);
  const places = {
    skeleton: [368, 88],
    goblin: [368, 40],
    slime: [432, 112],
    bat: [368, 64],
    rat: [432, 376],
    spider: [368, 112],
  };
  for (const [name, [x, y]] of Object.entries(places)) image.stand(figure(MONSTERS[name]), x, y);
  return image;
}

/** The lines of a list of named rectangles, for the image `things`. */
export const THINGS = 'oak 0 0 48 48\nmaple 48 0 48 48\nchest 96 32 16 16\nslime_0 96 0 16 16\nslime_1 112 0 16 16\n';

const trees = (width) => tree(tree(new Image(width, 48), 0, 'egGE', 0), 48, 'yorR', 2);

/** By the key under which the manual loads each. */
export const IMAGES = {
  sea: () => dualGridOf(rimmed('', ripples(0))),
  sand: () => dualGridOf(rimmed('wcA', sand), 2.5),
  grass: () => dualGridOf(rimmed('GH', grass), -0.5),
  cliff: () => dualGridOf(rimmed('kdsl', speckled('Ssl'))),
  A1: () =>
    [0, 1, 2].reduce(
      (image, frame) => floorAutotile(image, 2 * frame, 0, rimmed('MUuY', ripples(frame), grass)),
      new Image(256, 192),
    ),
  A2() {
    const image = floorAutotile(new Image(256, 192), 0, 0, rimmed('', grass, grass));
    return floorAutotile(
      floorAutotile(image, 2, 0, rimmed('HNm', speckled('jmN'), grass)),
      4,
      0,
      rimmed('', flagstones, flagstones),
    );
  },
  A3: () =>
    wallAutotile(wallAutotile(new Image(256, 128), 0, 'kR', bricks('orR')), 2, 'kb', (x) => (x % 8 === 7 ? 'n' : 'i')),
  A4: () =>
    wallAutotile(
      floorAutotile(
        new Image(256, 240),
        0,
        0,
        rimmed('kllS', () => 'x', grass),
        0,
      ),
      3,
      'k',
      bricks('Ssd'),
    ),
  trees: () => trees(96),
  things: () =>
    trees(128).stand(figure(CHEST), 96, 32).stand(figure(MONSTERS.slime), 96, 0).stand(figure(MONSTERS.slime), 112, 0),
  atlas: packAtlas,
  walls: highWalls,
};
