import { Side } from '../../spot';
import { SHADOW } from '../palette';
import { inked, pattern, Picture, TILE } from '../picture';
import { depthIn, rippleAt } from './shape';

/** A kind of wall: a front face, under a top that is ringed by bands of ink. */
export interface WallStyle {
  face: string;
  /** The top, a pixel at a time from its edge inwards. The last ink fills the rest. */
  bands: string;
  /** The ink of the joints across the cap, for a wall that is built. */
  joint?: string;
  /** Living rock has round corners, ragged edges and a lumpy cap. */
  isRough?: boolean;
  /** What may hang on the face, each as its frames. */
  ornaments: string[][];
  /** What may lie on top, away from the edges. */
  litter?: string[];
}

/** The row where the top ends and the face begins. */
const EAVE = 6;

const TORCHES = ['...r.. ..ror. .royor .oywyo', '..r... .ror.. royor. oywyo.'].map(
  (flame) => `${flame} .kkkk. .kttk. ..kn.. ..kk..`,
);

const BANNER = `
  kkkkk|
  kyyyy|
  .kRrr|
  .kRrr|
  .kRry|
  .kRyy|
  .kRry|
  .kRrr|
  .kRrk|
  ..kk.|`;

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
  .bbbb|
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
  k112k.k2k.
  .k2k...k..
  ..k.......`;

const PEBBLES = ['.XXX..... XqqXX.... XXXXX.... .XXX..XX. ......XX.', 'XX.... XX.... ....X.'];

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
  ornaments: [TORCHES, TORCHES, [BANNER], [GRATE], [MOSS]],
  litter: PEBBLES,
};

export const RAMPART: WallStyle = { ...MASONRY, bands: 'kwllSds', ornaments: [[BANNER], [MOSS]], litter: [] };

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
  ornaments: [[WINDOW], [WINDOW], [WINDOW]],
};

const CRAGS = `
  3333333333333333
  3223333322233333
  2222332222223323
  1122331112223222
  1222331122233112
  1222331222233122
  2223332222333222
  2233223322322322
  3332222333222333`;

/** How many bands deeper each pixel of a rough cap is drawn, which heaps it into stones. */
const LUMPS = `
  1001245100012452
  0011245001112441
  1112355111123551
  2234554222235542
  4551014554455545
  2510012451001451
  2411123500112450
  3522235411123551`;

export const BEDROCK: WallStyle = {
  face: inked(CRAGS, 'Vvq'),
  bands: 'kzzVVVvvqqXx',
  isRough: true,
  ornaments: [[inked(GEMS, 'cC')], [inked(GEMS, 'yo')], [MOSS]],
  litter: PEBBLES,
};

export const CLIFF: WallStyle = { face: inked(CRAGS, 'tnb'), bands: 'kiiajjmMMm', isRough: true, ornaments: [[MOSS]] };

export function drawWall({ face, bands, joint, isRough }: WallStyle, mask: number): Picture {
  const radius = isRough ? 11 : 0;
  const body = depthIn(mask, radius);
  const top = depthIn(mask, radius, EAVE);
  const faceAt = pattern(face);
  const lumpAt = pattern(LUMPS);
  return new Picture().fill((x, y) => {
    const at = y * TILE + x;
    const ripple = isRough ? rippleAt(x, y) : 0;
    if (body[at] < ripple - 1) return y > EAVE && !(mask & Side.S) && SHADOW;
    if (body[at] <= ripple) return 'k';
    const inTop = top[at] - ripple;
    if (inTop < 0) return faceAt(x, Math.max(y - EAVE, 0));
    if (isRough) return bands[Math.min(inTop > 6 ? TILE : inTop + +lumpAt(x, y) + 1, bands.length - 1)];
    // The lip over the face is lit, where any other edge is outlined.
    const band = inTop === 0 && !(mask & Side.S) ? 4 : Math.min(inTop, bands.length - 1);
    const runsAcross = top[y ? at - TILE : at + TILE] !== top[at];
    return joint && band > 0 && band < 4 && (runsAcross ? x : y) % 8 === 3 ? joint : bands[band];
  });
}
