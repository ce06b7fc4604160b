import { Side } from '../../spot';
import { inked, pattern, Picture } from '../picture';
import { depthIn, rippleAt } from './shape';

/** A kind of wall: a front face, under a top that is ringed by bands of ink. */
export interface WallStyle {
  face: string;
  /** The top, a pixel at a time from its edge inwards. The last ink fills the rest. */
  bands: string;
  /** The ink of the joints across the cap, for a wall that is built. */
  joint?: string;
  /** How round the corners are. Round walls are rough too. */
  radius: number;
  /** What may hang on the face, each as its frames. */
  ornaments: string[][];
}

/** The row where the top ends and the face begins. */
const EAVE = 6;

const TORCHES = [`..r. .ro. royr oywo .kk. knnk .kk.`, `.r.. .or. ryor owyo .kk. knnk .kk.`];

const BANNER = `
  kkkk|
  kyyy|
  kRrr|
  kRry|
  kRyy|
  kRry|
  kRrr|
  kRrk|
  .kk.|`;

const GRATE = `
  .lll|
  lkkk|
  lksk|
  lksk|
  lksk|
  llll|`;

const MOSS = `
  GgegGgg.gG
  .Gg.Gg..G.
  .Gg..G....
  ..G..g....
  ..g.......
  ..........
  ..........`;

const WINDOW = `
  bbbbb|
  GbccW|
  GbcWu|
  GbWuu|
  Gbbbb|
  .rgyg|
  .nnnn|`;

const GEMS = `
  ..k.......
  .k1k...k..
  k1w1k.k1k.
  .k12k.k2k.
  ..kk...k..
  ..........`;

export const MASONRY: WallStyle = {
  face: `
    dddddddddddddddd
    sssssdsssssssdss
    sssssdsssssssdss
    dddddddddddddddd
    SdSSSSSSSdllSSSS
    sdssssSssdSsssss
    dddddddddddddddd
    SSSSSdSSSSSSSdSS
    sssssdsssssssdss`,
  bands: 'kwllSkx',
  joint: 'S',
  radius: 0,
  ornaments: [TORCHES, TORCHES, [BANNER], [GRATE], [MOSS]],
};

export const RAMPART: WallStyle = { ...MASONRY, bands: 'kwllSds', ornaments: [[BANNER], [MOSS]] };

export const TIMBER: WallStyle = {
  face: `
    bbbbbbbb|
    bAAAAAAA|
    nfffffff|
    nfffffff|
    nfffffff|
    nfffffff|
    nfiffiii|
    nnnnnnnn|
    bbbbbbbb|`,
  bands: 'kttnnb',
  radius: 0,
  ornaments: [[WINDOW]],
};

const CRAGS = `
  3333333333333333
  2233222332223322
  1223122231222312
  1223112231122311
  1233122332122312
  2332223312233222
  2312233122231223
  3222332223322233
  3333333333333333`;

export const BEDROCK: WallStyle = {
  face: inked(CRAGS, 'Vvq'),
  bands: 'kzVVvqx',
  radius: 7,
  ornaments: [[inked(GEMS, 'cC')], [inked(GEMS, 'yo')], [MOSS]],
};

export const CLIFF: WallStyle = { face: inked(CRAGS, 'tnb'), bands: 'kiaj', radius: 7, ornaments: [[MOSS]] };

export function drawWall({ face, bands, joint, radius }: WallStyle, mask: number): Picture {
  const body = depthIn(mask, radius);
  const top = depthIn(mask, radius, EAVE);
  const faceAt = pattern(face);
  return new Picture().fill((x, y) => {
    const ripple = radius ? rippleAt(x, y) : 0;
    const inBody = body(x, y) - ripple;
    if (inBody < 1) return inBody >= 0 && 'k';
    const inTop = top(x, y) - ripple;
    if (inTop < 0) return faceAt(x, Math.max(y - EAVE, 0));
    // The lip over the face is lit, where any other edge is outlined.
    const isLip = !(mask & Side.S) && inTop < 1;
    const band = isLip ? 3 : Math.min(Math.floor(inTop), bands.length - 1);
    const runsAcross = top(x, y + 1) !== top(x, y);
    return joint && band > 0 && band < 4 && (runsAcross ? x : y) % 8 === 3 ? joint : bands[band];
  });
}
