import { animated, defineLayout, type Layout } from '../../layouts/layout';
import { Side, type Spot } from '../../spot';
import { NO_TILE } from '../../tile';
import type { Atlas } from '../atlas';
import { SHADOW } from '../palette';
import { inked, pattern, Picture, TILE } from '../picture';
import { ALL_ROUND, sparse } from './choices';
import { depthIn, rippleAt } from './shape';

/** A kind of wall: a front face, under a top that is ringed by bands of ink. */
export interface WallStyle {
  face: string;
  /** The top, a pixel at a time from its edge inwards. The last ink fills the rest. */
  bands: string;
  /** What repeats along the cap of a wall that is built: joints, or battlements. */
  joints?: string;
  /** Natural rock has round corners, ragged edges and a lumpy cap. */
  isRough?: boolean;
  /** Whether it ends at the edge of the map, as a town's wall does, or runs on into solid rock. */
  isFreeStanding?: boolean;
  /** What may hang on the face, each as its frames. */
  ornaments: string[][];
  /** What may lie on top, away from the edges. */
  litter?: string[];
}

/** The row where the top ends and the face begins. */
const EAVE = 6;

const TORCH = `
  ...**1|
  ..**12|
  .**123|
  .**ryw|
  .**oyw|
  .**kkk|
  .***kt|
  ..**kn|
  ...**k|`;

const TORCHES = ['*ry', 'roy'].map((flame) => inked(TORCH, flame));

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

export const WINDOW = `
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
  joints: '...s....',
  ornaments: [TORCHES, TORCHES, [BANNER], [GRATE], [MOSS]],
  litter: PEBBLES,
};

export const RAMPART: WallStyle = {
  ...MASONRY,
  bands: 'kwllsS',
  joints: '.....dSSSSS.....',
  isFreeStanding: true,
  ornaments: [[BANNER], [MOSS]],
  litter: [],
};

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
  bands: 'ktnnbqqq',
  ornaments: [[WINDOW], [WINDOW], [WINDOW], [WINDOW]],
};

const CRAGS = `
  3333333333333333
  3333333333333333
  3223333322233333
  2222332222223323
  1222332122223222
  1222331222233122
  2222331222233222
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
  bands: 'zzzzVVVvvqXx',
  isRough: true,
  ornaments: [[inked(GEMS, 'cC')], [inked(GEMS, 'yo')], [MOSS]],
  litter: PEBBLES,
};

export const CLIFF: WallStyle = { face: inked(CRAGS, 'tnb'), bands: 'iiaajjjmmMN', isRough: true, ornaments: [[MOSS]] };

export function drawWall({ face, bands, joints = '.', isRough }: WallStyle, mask: number): Picture {
  const radius = isRough ? 11 : 0;
  const body = depthIn(mask, radius);
  const top = depthIn(mask, radius, EAVE);
  const [faceAt, lumpAt, jointAt] = [face, LUMPS, joints].map((drawing) => pattern(drawing));
  const last = bands.length - 1;
  return new Picture().fill((x, y) => {
    const at = y * TILE + x;
    const ripple = isRough ? rippleAt(x, y) : 0;
    if (body[at] < ripple - 1) return y > EAVE && !(mask & Side.S) && SHADOW;
    if (body[at] <= ripple) return 'k';
    const inTop = top[at] - ripple;
    if (inTop < 0) return faceAt(x, Math.max(y - EAVE, 0));
    if (isRough) return bands[inTop > 6 ? last : Math.min(inTop + +lumpAt(x, y), last)];
    // The lip over the face is lit, where any other edge is outlined.
    const band = inTop === 0 && !(mask & Side.S) ? 4 : Math.min(inTop, last);
    const runsAcross = top[y ? at - TILE : at + TILE] !== top[at];
    const joint = jointAt(runsAcross ? x : y, 0);
    return band > 0 && band < 4 && joint !== '.' ? joint : bands[band];
  });
}

/** The neighbours that join a cell and lie on the map. */
function maskOnMap({ mask, x, y, level }: Spot): number {
  if (x === 0) mask &= ~Side.W;
  if (y === 0) mask &= ~Side.N;
  if (x === level.width - 1) mask &= ~Side.E;
  return y === level.height - 1 ? mask & ~Side.S : mask;
}

export function walls(atlas: Atlas, style: WallStyle): [body: Layout, ornaments: Layout] {
  const { ornaments, litter = [], isFreeStanding } = style;
  const hang = (drawing: string): number => atlas.add(() => new Picture().stamp(drawing));
  const hung = ornaments.map((frames) => (frames.length > 1 ? animated(frames.map(hang), 5) : hang(frames[0])));
  const strewn = atlas.series(litter.length, (at) => new Picture().scatter(litter[at], at));
  return [
    atlas.blob((mask) => drawWall(style, mask), isFreeStanding ? maskOnMap : undefined),
    defineLayout([NO_TILE, sparse(NO_TILE, 1, hung), sparse(NO_TILE, 24, strewn)], (spot) => {
      if (spot.joins(0, 1)) return spot.mask === ALL_ROUND ? 2 : 0;
      return +((spot.x + spot.y) % 3 === 0 && spot.joins(-1, 0) && spot.joins(1, 0));
    }),
  ];
}
