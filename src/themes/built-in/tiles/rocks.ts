import { hashAt } from '../../../core/base/noise';
import { defineLayout, type Layout } from '../../layouts/layout';
import { NO_TILE } from '../../tile';
import type { Atlas } from '../atlas';
import { Picture, TILE } from '../picture';

/** Stones are inked from 1, the lightest, to 4. */
export const BOULDERS = [
  `
  ....11112...
  ..111111223.
  .1111122223.
  .11222222333
  122222223333
  222322233334
  222233333344
  322333334344
  333333344444
  .4344444444.`,
  `
  ...1112.......
  ..111223......
  .11122233.....
  .12222333.....
  122222334.....
  2222333441112.
  22333334112223
  33333444222333
  .4444444333344
  .........4444.`,
];

/** A mountain across a square of `size` pixels, lit from the left. Its foot melts into the plateau. */
function drawPeak(size: number, salt: number): Picture {
  const jag = (at: number, row: number): number => Math.floor(hashAt(salt + row, at >> 1, 0) * 3);
  const summit = size / 2 + ((salt * 3) % 5) - 2;
  const top = size > TILE ? 3 * salt - 3 : 5;
  return new Picture(size, size).fill((x, y) => {
    const drop = y - top;
    const depth =
      drop - (size * 0.8 - top) * (x < summit ? 1 - x / summit : (x - summit) / (size - summit)) - jag(x, 0);
    if (depth < 0 || y > size - jag(x, 2) - Math.abs(x - summit) / 4) return false;
    if (depth < 2) return 'b';
    const isShaded = x - summit > jag(y, 3) - 1 + drop / 7;
    const isGully = hashAt(salt, isShaded ? x - (y >> 1) : x + (y >> 1), y >> 2) < 0.2;
    return (size > TILE && y < 11 + 2 * jag(2 * x, 4) ? 'wwll' : 'ajnb')[2 * +isShaded + +isGully];
  });
}

/** Great peaks of 2 x 2 cells, laid like bricks wherever they fit, with small ones in between. */
export function peaks(atlas: Atlas): Layout {
  const great = [1, 2, 3].map((salt) => atlas.add(() => drawPeak(2 * TILE, salt), 2, 2));
  const quarters = great.flatMap((first) => [0, 1, atlas.columns, atlas.columns + 1].map((step) => first + step));
  const small = [NO_TILE, NO_TILE, ...atlas.series(2, (salt) => drawPeak(TILE, salt))];
  return defineLayout([...quarters, small], (spot) => {
    const column = spot.x & 1;
    const row = (spot.y + (spot.x >> 1)) & 1;
    const kind = Math.floor(hashAt(3, spot.x - column, spot.y - row) * 3.3);
    let fits = kind < great.length;
    for (let at = 0; fits && at < 12; at++) fits = spot.joins((at & 3) - 1 - column, (at >> 2) - row);
    return fits ? 4 * kind + 2 * row + column : quarters.length;
  });
}
