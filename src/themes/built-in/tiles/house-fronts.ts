import { pattern, Picture } from '../picture';

/** What the outer walls of a building are made of. In `face`, 1 is the wall, 2 its beams or joints and 3 its shade. */
export interface Material {
  readonly face: string;
  readonly inks: string;
  readonly window: string;
  /** What the storey above is made of, where that differs. */
  readonly upperFace?: string;
}

const PLASTER = '21111111|';
const BRACES = `${'22111111| '.repeat(4)} 21211111| 21121111| 21112111| 21111211| 21111121| 21111112| ${'21111111| '.repeat(6)}`;
const BLOCKS =
  '1111111311111113 1111113311111133 1111111311111113 2222222222222222 1113111111131111 1133111111331111 1113111111131111 2222222222222222';
const BRICKS = '11121112 13121112 22222222 12111211 12111231 22222222 11121312 22222222';
const BOARDS = '3112 3112 3112 3132 3112 3112 3112 3112';

const SHUTTERED = `
  ..bbbb|
  GGbccb|
  GEbcWb|
  GEbbbb|
  GEbWub|
  GGbuub|
  .nnnnn|
  .rgyge|`;

const ARCHED = `
  ...ww|
  ..wkk|
  .wkyc|
  wkrWW|
  wkuyr|
  wkWuy|
  wkuru|
  wkUUU|
  wwwww|`;

const BARRED = `
  .llll|
  .lkkk|
  .lkdk|
  .lkdk|
  .lkdk|
  .lkdk|
  wwwww|`;

const HATCH = `
  bbbbb|
  bfnnn|
  bnfnn|
  bnnff|
  bnfnn|
  bfnnn|
  bbbbb|`;

export const MATERIALS = {
  cream: { face: PLASTER, upperFace: BRACES, inks: 'fnA', window: SHUTTERED },
  white: { face: PLASTER, upperFace: BRACES, inks: 'wbl', window: SHUTTERED.replace(/G/g, 'r').replace(/E/g, 'R') },
  brick: { face: BRICKS, inks: 'nAb', window: SHUTTERED.replace(/G/g, 'u').replace(/E/g, 'U') },
  boards: { face: BOARDS, inks: 'nbt', window: HATCH },
  stone: { face: BLOCKS, inks: 'Sds', window: BARRED },
  marble: { face: BLOCKS, inks: 'LJD', window: ARCHED },
} satisfies Record<string, Material>;

/** What a cell of a wall has on it. */
export const enum Panel {
  Plain,
  Window,
  LeftEnd,
  RightEnd,
}
export const PANELS = 4;

export const enum Floor {
  Ground,
  Upper,
  Gable,
}

export function drawFront({ face, upperFace = face, inks, window }: Material, floor: Floor, panel: Panel): Picture {
  const tile = new Picture().fill(pattern(floor === Floor.Upper && panel !== Panel.Window ? upperFace : face, inks));
  if (floor === Floor.Upper) tile.fill(pattern('b 2 3', inks), 0, 0, 16, 3);
  if (floor === Floor.Ground) {
    tile.fill(pattern('2 2 3', inks), 0, 0, 16, 3);
    tile.fill(pattern('lllSllll SSSdSSSs kkkkkkkk'), 0, 13);
  }
  if (panel === Panel.Window) tile.stamp(window, { y: floor === Floor.Upper ? 5 : 4 });
  return panel < Panel.LeftEnd ? tile : tile.fill('k', panel === Panel.LeftEnd ? 0 : 15, 0, 1);
}

/** Below the door that it leads to. */
export const DOORSTEP = `
  kwllllll|
  klllllll|
  kSSSSSSS|
  kddddddd|
  .kwlllll|
  .kllllll|
  .kSSSSSS|
  .kkkkkkk|
  ..______|`;
