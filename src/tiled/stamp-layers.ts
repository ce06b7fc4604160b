import { type Box, clamp, type Size } from '../core/base/geometry';
import { boundsOf, type PlacedStamp } from '../themes/stamps/stamp';
import { NO_TINT } from '../themes/stamps/stamp-look';
import { type NewObject, tileObject } from './entity-objects';
import { gidOf } from './gid';
import type { WrittenTilesets } from './written-tilesets';

/** Stamps that can share a layer in Tiled, where offset, opacity and tint belong to layers. */
export interface StampPlane {
  readonly opacity: number;
  readonly tint?: number;
  readonly offsetx: number;
  readonly offsety: number;
  /** A tile layer uses `data`, and an object layer uses `objects`. */
  readonly data?: number[];
  readonly objects: NewObject[];
}

interface Plane extends StampPlane {
  readonly key: string;
  /** The last place in `data` that was filled. */
  last: number;
}

/** Scattered offsets would take a layer each, so past this many the stamps become objects. */
const MOST_TILE_LAYERS = 48;

/** Spreads stamps over as few layers as will keep the overlapping ones in order. */
export function planesOf(
  stamps: readonly PlacedStamp[],
  box: Box,
  cell: Size,
  tilesets: WrittenTilesets,
  mayUseTiles = true,
): StampPlane[] {
  const planes: Plane[] = [];
  /** For each quarter of a cell, the highest plane that has drawn on it. */
  const heights = new Int32Array(4 * box.width * box.height);
  const columnAt = (x: number): number => clamp(Math.floor(x / cell.width) - box.x, 0, box.width - 1);
  const rowAt = (y: number): number => clamp(Math.floor(y / cell.height) - box.y, 0, box.height - 1);
  for (const stamp of stamps) {
    const { look } = stamp;
    const { opacity, width, height } = look;
    const covered = quartersUnder(boundsOf(stamp), box, cell);
    const [x, y] = [stamp.x - box.x * cell.width, stamp.y - box.y * cell.height];
    const isTile = mayUseTiles && isPlainTile(stamp);
    // Tiled stands a tile on the bottom left corner of its cell.
    const [column, row] = [columnAt(stamp.x + Math.min(width, cell.width) / 2), rowAt(stamp.y + height - 0.01)];
    const [offsetx, offsety] = isTile ? [x - column * cell.width, y + height - (row + 1) * cell.height] : [0, 0];
    const place = row * box.width + column;
    const key = [isTile, offsetx, offsety, opacity, look.tint].join();
    const isOversize = width > cell.width || height > cell.height;
    const fits = ({ key: own, data, last }: Plane): boolean =>
      own === key && (!data || (data[place] === 0 && (place > last || !isOversize)));
    let at = covered.reduce((most, each) => Math.max(most, heights[each]), 0);
    while (at < planes.length && !fits(planes[at])) at++;
    if (isTile && at >= MOST_TILE_LAYERS) return planesOf(stamps, box, cell, tilesets, false);
    const tint = look.tint === NO_TINT ? undefined : look.tint;
    const blank = (): number[] | undefined => (isTile ? new Array<number>(box.width * box.height).fill(0) : undefined);
    const plane = (planes[at] ??= { key, opacity, tint, offsetx, offsety, data: blank(), objects: [], last: -1 });
    for (const each of covered) heights[each] = at;
    const tile = tilesets.idOf(look.sheet, look.frames, look.frameRate) | look.flips;
    if (plane.data) plane.data[place] = gidOf(tile);
    else plane.objects.push(tileObject(tile, { x, y, width, height }, look.angle));
    plane.last = Math.max(plane.last, place);
  }
  return planes;
}

function isPlainTile({ look: { index, angle, width, height, box } }: PlacedStamp): boolean {
  return index !== undefined && !angle && width === box.width && height === box.height;
}

/**
 * The indexes of the quarter cells that a box of pixels reaches into. With whole cells, a dual grid's tiles would seem
 * to overlap.
 */
function quartersUnder({ x, y, width, height }: Box, box: Box, cell: Size): number[] {
  const columnAt = (at: number): number => clamp(Math.floor((2 * at) / cell.width) - 2 * box.x, 0, 2 * box.width - 1);
  const rowAt = (at: number): number => clamp(Math.floor((2 * at) / cell.height) - 2 * box.y, 0, 2 * box.height - 1);
  const places: number[] = [];
  for (let row = rowAt(y); row <= rowAt(y + height - 0.01); row++) {
    for (let column = columnAt(x); column <= columnAt(x + width - 0.01); column++)
      places.push(2 * row * box.width + column);
  }
  return places;
}
