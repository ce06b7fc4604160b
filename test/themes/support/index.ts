import { levelFromAscii, type Random } from '../../../src/core';
import { defineTheme, NO_TILE, Painter } from '../../../src/themes';

/** A sheet of 256 tiles of 16 pixels that no game needs to load. */
export const SHEET = { key: 'tiles', size: { width: 256, height: 256 } };

export const themeOf = (terrain, rest = {}) =>
  defineTheme({ sheet: SHEET, terrain: { floor: 200, ...terrain }, ...rest });

export const assetsOf = (sizes, frames = [], animations = []) => ({
  sizeOf: (key) => sizes[key],
  hasFrame: (key, frame) => frames.includes(`${key}/${frame}`),
  hasAnimation: (key) => animations.includes(key),
});

/** A copy of what a painter gives: for each layer, rows of tiles. */
export function rowsOf(painter: Painter, box = painter.level.bounds) {
  const rows = (tiles) =>
    Array.from({ length: box.height }, (_, y) => [...tiles.subarray(y * box.width, (y + 1) * box.width)]);
  return Object.fromEntries(painter.paint(box).map((tiles, at) => [painter.layers[at], rows(tiles)]));
}

export const draw = (ascii, theme) => rowsOf(new Painter(levelFromAscii(ascii), theme));

/** Short for an empty cell in an expected row. */
export const _ = NO_TILE;

/** Floor strewn with blocks of wall, as rows of text. */
export function randomRows(random: Random, block = { width: 1, height: 1 }, size = 14) {
  const cells = Array.from({ length: size }, () => Array(size).fill('.'));
  for (let left = random.int(2, (size * size) / (block.width * block.height)); left > 0; left--) {
    const [x, y] = [random.int(0, size - block.width), random.int(0, size - block.height)];
    for (let row = y; row < y + block.height; row++) cells[row].fill('#', x, x + block.width);
  }
  return cells.map((row) => row.join(''));
}

export const COMPASS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

/** The eight points of a tile's border, clockwise from the top, as two tiles that touch must share them. */
export function disagreements(pictures: string[][]) {
  const faults = [];
  const side = (picture, places) => places.map((place) => picture[place]).join('');
  pictures.forEach((row, y) =>
    row.forEach((picture, x) => {
      const [east, south] = [row[x + 1], pictures[y + 1]?.[x]];
      if (east && side(picture, [1, 2, 3]) !== side(east, [7, 6, 5])) faults.push(`${x},${y} east`);
      if (south && side(picture, [5, 4, 3]) !== side(south, [7, 0, 1])) faults.push(`${x},${y} south`);
    }),
  );
  return faults;
}

export const pictureOfMask = (mask) => COMPASS.map((_, bit) => (mask >> bit) & 1).join('');
