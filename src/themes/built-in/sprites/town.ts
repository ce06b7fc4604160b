import { SHADOW } from '../palette';
import { pattern, Picture, TILE } from '../picture';

export const TOWN_PROPS = {
  bollard: `
    .ttt|
    .nnn|
    ..bn|
    .iAi|
    .AiA|
    ..bn|
    .bbb|`,
  nets: `
    ...CiCiC....
    .CiCECECiC..
    CiECiCiCECi.
    ECiEoECiCECi
    CECiCiECEoEC
    .EECECiEECE.`,
  scarecrow: `
    ....tt|
    ..tttt|
    ....ff|
    ....kf|
    y.rrRr|
    nnrrrr|
    y..rRr|
    ...rrr|
    ...y.n|
    .....n|
    .....n|
    .....b|`,
  headstone: `
    ..lll|
    .llll|
    .llls|
    .lsss|
    .llls|
    .llls|
    .Slll|
    sssss|`,
  sheep: `
    ...wwwwww...
    .ddwwwwwwww.
    dddwwwlwwwww
    dwdwwwwwwlww
    dddlwwwwwwwl
    ...llwlwlll.
    ...d.d..d.d.`,
  haystack: `
    .....yy.....
    ...yyfyyt...
    ..yfyyyyyt..
    .yfyytyyytt.
    .yyyyyyytyt.
    yytyfyytyttt
    yyyyyyyyyttn
    ytyytyytyttn
    .tttttttnnn.`,
};

/** A plant in its bed. A flower is inked 1, with 2 for its shade. */
export const VEGETABLE = 'NNNNNNNN NNgegNNN NgegeGNm NGgggGNN NMGGGMNN NNMMMNNN mNNNNNNN MMMMMMMM';
export const FLOWER = 'GgG1GGgG gG1y1GGG GG212GgG GEG2GEGG GGgEGGG1 1GGGgG1y 2GgGGG21 GEGGEGE2';

export const WAY_OUT = '...kk| ..kww| ..kwy| kkkwy| kwwwy| .kyyy| ..koy| ...ko| ....k|';

const BRICKS = pattern(`
  lSSSSSSs SSSSSSSs SSSSSSSs ssssssss
  SSSslSSS SSSsSSSS SSSsSSSS ssssssss`);

const SLIT = '.ll| lkk| lkk| lky| lkk| lll|';
const ARMS = 'kkkkkk| kyyyyy| .kRrrr| .kRrry| .kRryy| .kRryy| .kRrry| .kRrrr| .kRrrr| .kRrrk| .kRkk.| ..k...|';

const sized = (columns: number, rows: number): Picture => new Picture(columns * TILE, rows * TILE);

/** A row of battlements, `width` long. */
export function battlements(picture: Picture, x: number, y: number, width: number): Picture {
  return picture.fill(pattern('kkkkkk.. kwwwwk.. kllllkkk kllllwww SSSSSlll SSSSSSSS dddddddd'), x, y, width, 7);
}

/** A square tower that fills 3 x 3 cells at the bottom of a picture. A roof needs a fourth row. */
export function tower(kind: 'tower' | 'turret' | 'gatehouse'): Picture {
  const picture = sized(3, kind === 'turret' ? 4 : 3);
  const top = picture.height - 48;
  picture.fill('k', 0, top, 48, 48).fill(BRICKS, 1, top + 22, 46, 25);
  picture.fill((x, y) => (x > 38 || y > 22 || y < 2) && ((x + y) % 2 ? 's' : 'd'), 1, top + 22, 46, 25);
  if (kind === 'gatehouse') picture.stamp(ARMS, { y: top + 28 });
  else for (const x of [10, 28]) picture.stamp(SLIT, { x, y: top + 31 });
  picture
    .fill('l', 1, top + 1, 46, 20)
    .fill('d', 5, top + 7, 38, 14)
    .fill('s', 7, top + 10, 35, 11);
  picture.stamp('bbbb| bnnn| bttn| bnnn| bbbb|', { y: top + 11 });
  for (const y of [0, 17]) battlements(picture, 1, top + y, 46);
  if (kind !== 'turret') return picture;
  const roof = (x: number, y: number): string | false => {
    const inside = 1 + y * 0.72 - Math.abs(x - 23.5);
    if (inside < 0) return false;
    if (inside < 1.2 || y === 31) return 'k';
    return (x < 24 - y / 5 ? 'uW' : x < 24 + y / 3 ? 'Uu' : 'dU')[+(y % 4 < 3)];
  };
  return picture.fill(roof, 0, 6, 48, 32).stamp('krrr.. krrrrr kRRR.. k..... k..... k.....', { x: 23, y: 0 });
}

/** A round shaft between two rows, which widens downward and is lit from the left. `inksAt` gives the light and the shade. */
function shaft(
  picture: Picture,
  top: number,
  bottom: number,
  from: number,
  to: number,
  inksAt: (y: number) => string,
): Picture {
  return picture.fill((x, y) => {
    const across = (x + 0.5 - picture.width / 2) / (from + ((to - from) * (y - top)) / (bottom - top));
    const row = y + Math.round(2 * across * across);
    return row >= top && row < bottom && Math.abs(across) < 1 && inksAt(row)[+(across > 0.35)];
  });
}

const DOOR = '.bb| bnn| bnn| bnn| bnt| bnn| bnn|';

export function lighthouse(): Picture {
  const picture = shaft(sized(3, 5), 24, 74, 8, 13, (y) => (y % 20 < 10 ? 'rR' : 'wl'));
  shaft(picture, 12, 22, 6, 6, () => 'yo').fill('w', 21, 14, 4, 5);
  shaft(picture, 21, 25, 11, 10, () => 'sd');
  return shaft(picture, 3, 13, 1, 9, () => 'rR')
    .stamp(DOOR, { y: 67 })
    .outline();
}

/** The sines of the four angles that the sails pass through in a quarter turn. Backwards, they are the cosines. */
const SINES = [0.195, 0.556, 0.831, 0.981];

export function windmill(frame: number): Picture {
  const picture = shaft(sized(5, 5), 26, 66, 17, 24, (y) => (y % 9 ? 'fA' : 'iA'));
  shaft(picture, 64, 80, 25, 25, (y) => (y % 4 ? 'Ss' : 'sd'));
  shaft(picture, 10, 33, 3, 25, (y) => (y % 4 ? 'rR' : 'Rb'))
    .stamp(DOOR, { y: 71 })
    .outline();
  const [sin, cos] = [SINES[frame], SINES[3 - frame]];
  return picture.fill((x, y) => {
    let [along, aside] = [(x - 39.5) * cos + (y - 33) * sin, (y - 33) * cos - (x - 39.5) * sin];
    if (Math.abs(aside) > Math.abs(along)) [along, aside] = [aside, -along];
    if (along < 0) [along, aside] = [-along, -aside];
    if (along > 32 || aside < -1.2 || aside > (along < 9 ? 1.2 : 9)) return false;
    return aside < 1.2 || aside > 7.8 || along > 31 ? 'b' : along % 5 < 1.2 ? 't' : 'w';
  });
}

/** A hull seen from the side and above, with its bow to the right. */
function hull(picture: Picture, middle: number, beam: number, depth: number): Picture {
  const half = picture.width / 2 - 3;
  return picture.fill((x, y) => {
    const along = (x - picture.width / 2) / half;
    const reach = beam * Math.sqrt(1 - along * along * (along > 0 ? 1 : along * along));
    const row = y - middle + (beam / 2) * along * along;
    if (!(row > -reach && row < reach + depth)) return false;
    if (row > reach) return row - reach < depth / 3 ? 'n' : depth > 5 && row - reach < depth / 2 ? 'y' : 'b';
    return reach - Math.abs(row) < 1.6 ? 't' : depth < 5 ? (x % 12 < 3 ? 't' : 'b') : y % 3 ? 'j' : 'M';
  });
}

export function boat(): Picture {
  const picture = sized(3, 1);
  const small = hull(sized(2, 1), 6, 4.5, 3).outline();
  return picture.fill((x, y) => small.inks[y * 32 + x] > 0 && String.fromCharCode(small.inks[y * 32 + x]), 8, 0, 32);
}

export function ship(stripe: string): Picture {
  const picture = hull(sized(7, 5), 58, 10, 10).fill('n', 9, 44, 16, 14).fill('t', 8, 41, 18, 7);
  picture.fill(pattern('yyn'), 11, 51, 12, 2).fill('b', 100, 51, 11, 2);
  for (const [x, top, width] of [
    [48, 2, 32],
    [80, 14, 22],
  ]) {
    picture.fill('b', x, top, 2, 58 - top).stamp('rrrrr RRR..', { x: x + 2, y: top });
    const height = 42 - top;
    const sail = (column: number, row: number): string | false => {
      const belly = column - Math.round((16 * row * (height - row)) / (height * height));
      return (
        belly >= 0 &&
        belly < width &&
        (row % (height - 1) === 0 ? 'n' : belly < 3 ? 'l' : belly % 10 > 5 ? stripe : 'w')
      );
    };
    picture.fill(sail, x - width / 2, top + 5, width + 4, height);
  }
  return picture.outline();
}

/** A market stall under a wide awning. */
export function booth(inks: string): Picture {
  const picture = sized(2, 2).fill('n', 4, 14, 24, 17).fill('b', 6, 14, 20, 9).fill('t', 4, 24, 24, 2);
  picture.fill(pattern('.rr..yy..ge. rrRryyoygggG'), 6, 22, 20, 2).fill('b', 5, 29, 22, 1);
  const stripes = pattern(`${'111www '.repeat(7)} 222lll 222lll .2..l.`, inks);
  return picture.fill(stripes, 2, 8, 27, 10).outline();
}

export function monument(): Picture {
  const picture = shaft(sized(2, 3), 36, 47, 13, 13, (y) => (y < 41 ? 'wl' : 'Ss'));
  shaft(picture, 37, 41, 10, 10, () => 'YW');
  shaft(picture, 15, 39, 3, 4, () => 'wS');
  return picture.stamp('...y| y.yy| yy.y| .yyy| ..yy| ..oy| ..oy| .ooo| wwww| ssss|', { y: 6 }).outline();
}

/** The bits of `joins` say where the next pieces are: north 1, east 2, south 4 and west 8. */
export function fencePiece(joins: number): Picture {
  const picture = new Picture();
  const rails = pattern('t b _ . t b _');
  if (joins & 8) picture.fill(rails, 0, 6, 8, 7);
  if (joins & 2) picture.fill(rails, 8, 6, 8, 7);
  if (joins & 1) picture.fill(pattern('btb'), 6, 0, 3, 4);
  if (joins & 4) picture.fill(pattern('btb'), 6, 12, 3, 4);
  return picture.stamp(`.kkk. kfftk ${'ktnbk '.repeat(8)} .kkk_`, { x: 5, y: 3 });
}

export function hedgePiece(joins: number): Picture {
  const [left, right, top, bottom] = [joins & 8 ? -9 : 2, joins & 2 ? 25 : 13, joins & 1 ? -9 : 2, joins & 4 ? 25 : 14];
  const leaves = pattern('gegggGgg ggGgeggg Ggggggeg ggeGgggG');
  return new Picture().fill((x, y) => {
    // The inside of a corner is left open.
    if ((x < 2 || x > 13) && (y < 2 || y > 14)) return false;
    const [low, isArm] = [x < 2 || x > 13 ? 14 : bottom, x < 2 || x > 13];
    const inside = Math.min(
      x - left,
      right - x,
      y - (isArm ? 2 : top),
      low - y,
      y < 2 || y > 14 ? Math.min(x - 2, 13 - x) : 9,
    );
    if (inside < 0) return y === 15 && x > left && x <= right && SHADOW;
    return inside === 0 ? 'E' : low - y < 5 ? 'G' : leaves(x, y);
  });
}
