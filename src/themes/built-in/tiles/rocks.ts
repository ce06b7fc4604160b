import { hashAt } from '../../../core/random/noise';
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

/** A mountain that fills a square of `size` pixels, lit from the left, with snow if it is high. */
function drawPeak(size: number, salt: number): Picture {
  const jag = (at: number, row: number): number => Math.floor(hashAt(salt + row, at >> 1, 0) * 3);
  const peak = new Picture(size, size).fill((x, y) => {
    const aside = x - size / 2;
    const reach = Math.min(y * 0.55 + jag(y, +(aside > 0)) * 0.6, size / 2 - 2);
    if (y < 2 || Math.abs(aside + 0.5) > reach || y > size - 2 - jag(x, 2)) return false;
    const isShaded = aside > jag(y, 3) - 1 + y / 9;
    const isSnow = size > TILE && y < 9 + 2 * jag(2 * x, 4);
    const isGully = hashAt(salt, isShaded ? x - (y >> 1) : x + (y >> 1), y >> 2) < 0.16;
    return (isSnow ? 'wwll' : 'lSsd')[2 * +isShaded + +isGully];
  });
  return peak.outline();
}

/** Great peaks of 2 x 2 cells, laid like bricks wherever they fit, with small ones in between. */
export function peaks(atlas: Atlas): Layout {
  const great = [1, 2, 3].map((salt) => atlas.add(() => drawPeak(2 * TILE, salt), 2, 2));
  const quarters = great.flatMap((first) => [0, 1, atlas.columns, atlas.columns + 1].map((step) => first + step));
  const small = [NO_TILE, NO_TILE, ...atlas.series(2, (salt) => drawPeak(TILE, salt))];
  return defineLayout([...quarters, small], (spot) => {
    const row = spot.y & 1;
    const column = (spot.x + (spot.y >> 1)) & 1;
    const kind = Math.floor(hashAt(3, spot.x - column, spot.y - row) * 3.6);
    let fits = kind < great.length;
    for (let at = 0; fits && at < 12; at++) fits = spot.joins((at & 3) - 1 - column, (at >> 2) - row);
    return fits ? 4 * kind + 2 * row + column : quarters.length;
  });
}
