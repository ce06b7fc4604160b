import { Picture } from '../picture';

/** Everyone shares one body. Its inks are 1 for hair, 2 for clothes and 3 for their trim. */
const BODY = `
  ...111|
  ..1111|
  .11111|
  .11fff|
  .1ffff|
  .ffkff|
  .Ffkff|
  ..Ffff|
  .23333|
  222222|
  f32222|
  ..3222|`;

const HERO = `
  .....tttt.....
  ....ttnnnn....
  ...tnnnnnnb..w
  .rrrrrrrrrr..w
  rR.nn.n..nb..w
  R............l
  .............l
  ............yy
  ...rrrrrrrr..n
  .....rRR......
  ..............
  ...bbbyybbb...`;

const INNKEEPER = `
  .....ffff.....
  ....fwffff....
  ....ffffff....
  ..............
  ..............
  ..............
  ..............
  ....nnnnnn..ww
  ....n....n.www
  .....wwww..yyy
  ....wwwwww.ooo
  ....wwwwww....`;

const SMITH = `
  ..............
  ..............
  ..rrrrrrrrrr..
  ..............
  ...........lll
  ...........sss
  ..bb......bb.n
  ...bbbFFbbb..n
  ..f.bbbbbb.f.n
  .ff.nbbbbn.ffn
  ....nnnnnn....
  ....nnnnnn....`;

const SHOPKEEPER = `
  ...ppp|
  .ppppy|
  pppppy|
  PPPPPP|
  ......|
  ......|
  y.....|
  ......|
  .....y|
  .....y|
  ..yyyy|`;

const PRIEST = `
  ....wy|
  ...wyy|
  ..wwwy|
  .yyyyy|
  ......|
  ......|
  ......|
  ..wwwF|
  ...www|
  ...yww|
  ...y.w|
  ...y..|
  ..wyww|`;

const FARMER = `
  ....yy|
  ...yyy|
  ...rrr|
  tyyyyy|
  .ttttt|
  ......|
  ......|
  ......|
  ...U..|
  ...u..|
  ...uuu|
  ..uuuu|`;

const MAID = `
  ....yy|
  ...yww|
  ..yyyy|
  .yyyyy|
  .yyyy.|
  yy....|
  yy....|
  oy....|
  o...ww|
  ......|
  ...www|
  .22www|
  233333|`;

const GUARD = `
  w....llll.....
  w..lwwllls....
  l.lwllllllls..
  n.ssssssssss..
  n.ss..ss..ss..
  n.s........s..
  n.s........s..
  n.............
  n........yyyyy
  n........yrrry
  f........yrrry
  n.........yry.
  n..........y..`;

const STANDING = '..33..| ..bb..|';

/** The left foot forward, and then the right. */
export const STRIDES = ['33....bb bb......', 'bb....33 ......bb'];

/** Draws a person, who stands unless they are given other legs. */
export type Figure = (legs?: string) => Picture;

export function wearing(inks: string, outfit: string): Figure {
  return (legs = STANDING) =>
    new Picture().stamp(legs, { inks }).stamp(BODY, { y: 1, inks }).stamp(outfit, { y: 1 }).outline();
}

/** Standing, and then walking. */
export const HERO_FRAMES = [STANDING, ...STRIDES].map((legs) => () => wearing('nuU', HERO)(legs));

/** Villagers come in three kinds, so that a street is not full of twins. */
export const VILLAGERS = [wearing('nrU', FARMER), wearing('yCE', MAID), wearing('ogG', '.')];

export const TOWNSPEOPLE = {
  innkeeper: wearing('ngG', INNKEEPER),
  smith: wearing('bsd', SMITH),
  shopkeeper: wearing('opP', SHOPKEEPER),
  priest: wearing('lwl', PRIEST),
  guard: wearing('slR', GUARD),
};
