import { parseRecord } from '../core/base/check';
import { DungeonError, quote } from '../core/base/errors';
import { type Box, grow, movedBox, overlaps, type Size } from '../core/base/geometry';
import { type Entity, footprintOf, isDoor } from '../core/model/entity';
import { Level } from '../core/model/level';
import { liesFlat } from '../themes/lies-flat';
import { Painter } from '../themes/presets';
import type { Assets } from '../themes/sheet';
import type { SpriteLook } from '../themes/sprites';
import type { Slice } from '../themes/stamps/slices';
import { boundsOf, type PlacedStamp } from '../themes/stamps/stamp';
import type { ThemeChoice } from '../themes/theme';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, mirroredThenTurned } from '../themes/tile';
import { type GivenImage, textureCutter } from './given-images';

/** Options for which parts of a level an exporter shows. */
export interface ViewOptions {
  /** The cells to show: by default the whole level. An endless one needs this. */
  readonly box?: Box;
  /** Whether a town's buildings have their roofs on. By default they do not. */
  readonly roofs?: boolean;
  /** Whether secret doors and the rooms behind them are shown. By default they look like wall, as on a stage. */
  readonly secrets?: boolean;
  /** The images of the theme's sheets, by key. Built-in art needs none. */
  readonly images?: Readonly<Record<string, GivenImage>>;
}

const MOST_CELLS = 4096 * 4096;
/** Entities within this many cells of a box are checked for sprites that reach into it. */
const SPRITE_REACH = 8;

/** The same options object may be passed to all the exporters. */
const OPTIONS = ['box', 'roofs', 'secrets', 'images', 'paths', 'sprites'];

export function viewOf(
  caller: string,
  level: Level,
  theme: ThemeChoice | undefined,
  options: ViewOptions,
): { painter: Painter; box: Box } {
  if (!(level instanceof Level)) throw new DungeonError(`${caller} takes a Level, but got ${quote(level)}.`);
  parseRecord(options, caller, OPTIONS);
  const { box = level.bounds, roofs = false, secrets = false, images } = options;
  const isWhole = [box.x, box.y, box.width, box.height].every(Number.isInteger);
  if (!isWhole || box.width < 1 || box.height < 1 || box.width * box.height > MOST_CELLS) {
    throw new DungeonError(
      'Give a "box" of whole cells, { x, y, width, height }, with an area of 4096 x 4096 at most.',
    );
  }
  // Frames and animations live in the game, so there is nothing to check them against.
  const assets: Assets | undefined = images && {
    sizeOf: (key, stated) => (Object.hasOwn(images, key) ? images[key] : stated),
    hasFrame: () => true,
    hasAnimation: () => true,
  };
  const painter = new Painter(level, theme, assets);
  const [spriteOf, cut] = [painter.spriteOf.bind(painter), textureCutter(images ?? {})];
  painter.spriteOf = (entity) => cut(spriteOf(entity));
  painter.hasRoof = () => roofs;
  painter.showsSecrets = secrets;
  return { painter, box };
}

/** The entities and the sorted stamps that show in a box, in the order of drawing, as a stage sorts them. */
export function fromBack(painter: Painter, box: Box, stamps: readonly PlacedStamp[]): (Entity | PlacedStamp)[] {
  const { level, tileSize } = painter;
  const feetOf = (each: Entity | PlacedStamp): number => {
    if ('look' in each) return each.foot - 0.01;
    const { y, height } = footprintOf(each);
    const look = painter.spriteOf(each);
    const [top, room] = [y * tileSize.height, height * tileSize.height];
    if (look?.stamp) return top + look.stamp.foot;
    if (liesFlat(each)) return -Number.MAX_VALUE;
    // A sprite that is shorter than its cells is centred on them, so it ends above their bottom.
    const own = look?.frames[0].trim?.[1] ?? look?.frames[0].box?.height ?? room;
    return top + (isDoor(each) ? room : (room + Math.min(own, room)) / 2);
  };
  const inside = new Set(level.entitiesIn(box));
  const reachesIn = (entity: Entity): boolean => {
    const look = painter.spriteOf(entity);
    if (!look?.frames[0].box) return false;
    const { to, angle = 0 } = placeSprite(entity, look, box, tileSize);
    return overlaps(boundsOf({ ...to, look: { ...to, angle } }), inPixels(box, box, tileSize));
  };
  const near = level.entitiesIn(painter.artwork ? level.bounds : grow(box, SPRITE_REACH));
  const entities = near.filter((entity) => inside.has(entity) || reachesIn(entity));
  const all = [...entities, ...onLayer(stamps, 'sorted')].map((each) => ({ each, feet: feetOf(each) }));
  return all.sort((a, b) => a.feet - b.feet).map(({ each }) => each);
}

/** The stamps that lie just over one of a painter's layers, or the sorted ones. */
export function onLayer(stamps: readonly PlacedStamp[], layer: string): PlacedStamp[] {
  return stamps.filter(({ look }) => look.layer === layer);
}

/** A stamp's place in pixels, from the corner of the box. */
export function placeStamp({ x, y, look: { width, height } }: PlacedStamp, box: Box, tileSize: Size): Box {
  return { x: x - box.x * tileSize.width, y: y - box.y * tileSize.height, width, height };
}

/** Cells in pixels, from the corner of the box. */
export function inPixels(cells: Box, box: Box, { width, height }: Size): Box {
  const [x, y] = [(cells.x - box.x) * width, (cells.y - box.y) * height];
  return { x, y, width: cells.width * width, height: cells.height * height };
}

/** Where a frame lands on its entity's cells, as on a stage, and its turn to the nearest quarter as flips. */
export function placeSprite(entity: Entity, look: SpriteLook, box: Box, tileSize: Size): Placing {
  const { box: cut, trim: [wide, high, left, top] = [cut!.width, cut!.height, 0, 0] } = look.frames[0];
  const foot = inPixels(footprintOf(entity), box, tileSize);
  const { stamp } = look;
  if (stamp)
    return { ...stamp, to: { x: foot.x + stamp.x, y: foot.y + stamp.y, width: stamp.width, height: stamp.height } };
  const flips = mirroredThenTurned(look.flipX ?? false, false, look.angle ?? 0);
  const turn = <T>(across: T, down: T): T[] => (flips & FLIP_DIAGONAL ? [down, across] : [across, down]);
  const [ownWidth, ownHeight] = turn(wide, high);
  let [width, height] = [ownWidth, ownHeight];
  if (isDoor(entity) && foot.width > foot.height) width = Math.max(width, foot.width);
  if (isDoor(entity) && foot.height > foot.width) height = Math.max(height, foot.height);
  const spare = foot.height - height;
  const y = foot.y + (spare < 0 && !look.angle ? spare : spare >> 1);
  const x = foot.x + ((foot.width - width) >> 1);
  // An atlas may hold only a part of the frame.
  const [scaleX, scaleY] = [width / ownWidth, height / ownHeight];
  const [[u, across], [v, down]] = turn([left, cut!.width], [top, cut!.height]);
  const to = {
    x: x + (flips & FLIP_X ? ownWidth - u - across : u) * scaleX,
    y: y + (flips & FLIP_Y ? ownHeight - v - down : v) * scaleY,
    width: across * scaleX,
    height: down * scaleY,
  };
  return { to, flips };
}

/** The parts of a sprite that repeats, once it is placed. */
export function slicesAt(look: SpriteLook, place: Box): Slice[] | undefined {
  return look.slices?.map(({ from, to }) => ({ from, to: movedBox(to, place) }));
}

interface Placing {
  readonly to: Box;
  readonly flips: number;
  readonly angle?: number;
  readonly opacity?: number;
}
