import { hashAt } from '../../../core/random/noise';
import { Picture, TILE } from '../picture';

/** Trees are taller than a tile. Their inks run from 1, the lightest leaf, to 3, the darkest. */
export const OAK = `
  .....1111.....
  ...11111122...
  ..1111121222..
  .111112222222.
  .112122222232.
  12222221122223
  22222211122323
  21122222222233
  11122322223233
  21222233232333
  22223222333333
  32332223333433
  .333333334334.
  .343334344444.
  ..4444444444..
  .....bbbb.....
  .....nnbb.....
  ....nntnbb....`;

export const PINE = `
  ......12......
  ......12......
  .....1123.....
  .....1223.....
  ....112233....
  ...11222333...
  ....343444....
  ...11223333...
  ..1122223333..
  .112212233333.
  ..3433434444..
  ..1122233333..
  .112222323333.
  11221222333333
  22323323343434
  .344344444444.
  ......bb......
  .....nnbb.....`;

export const TOADSTOOL = `
  ....111122....
  ..111ww12222..
  .1111ww222222.
  .11122222ww23.
  1w1222222ww233
  ww222w22222333
  22222222233w33
  33333333333333
  .444444444444.
  ...44AAAA44...
  .....fiiA.....
  ....wwffiA....
  .....wfiA.....
  .....wfiA.....
  ....wwfiiA....
  ....wffiAA....`;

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
export function drawPeak(size: number, salt: number): Picture {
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
