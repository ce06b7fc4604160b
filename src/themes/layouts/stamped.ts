import { parseFields } from '../../core/base/check';
import type { Size } from '../../core/base/geometry';
import type { MeasuredSheet } from '../sheet';
import type { Pen, Stamp } from '../stamps/stamp';
import { STAMP_CHECKS } from '../stamps/stamp-look';
import { FLIP_DIAGONAL, NO_TILE } from '../tile';
import { type Layout, type Tiles, toLayout } from './layout';
import { stampingLayout } from './stamping';

/** `x` and `y` move the tiles by pixels. Tiles that are taller than a cell are `'sorted'` unless `layer` says otherwise. */
export type StampedOptions = Pick<Stamp, 'x' | 'y' | 'opacity' | 'tint' | 'layer' | 'order' | 'foot'>;

/** The default order, which draws over a dual grid. */
const USUAL_ORDER = 2;

/**
 * Draws any layout from a tileset whose tiles are of any size. Each tile is aligned with the middle of its cell's
 * bottom edge.
 */
export function stamped(tiles: Tiles, options: StampedOptions = {}): Layout {
  const { x: checkX, y: checkY, opacity, tint, layer, order, foot } = STAMP_CHECKS;
  parseFields(options, 'stamped', { x: checkX, y: checkY, opacity, tint, layer, order, foot });
  const { x = 0, y = 0 } = options;
  const layout = toLayout(tiles);
  const made = new WeakMap<MeasuredSheet, Map<number, Stamp>>();
  const stampOf = (tile: number, isWall: boolean, { sheet, tileSize: cell }: Pen): Stamp => {
    const { tileWidth, tileHeight } = sheet;
    const [width, height] = tile & FLIP_DIAGONAL ? [tileHeight, tileWidth] : [tileWidth, tileHeight];
    const { layer = height > cell.height ? 'sorted' : undefined, order = USUAL_ORDER } = options;
    // A small sprite that hangs on a wall ends above the cell's bottom, and must still be in front.
    const { foot = isWall ? cell.height / 2 : undefined } = options;
    return { ...options, foot, tile, layer, order, x: x + ((cell.width - width) >> 1), y: y + cell.height - height };
  };
  const { pick, setUps } = stampingLayout(
    (spot, pen) => {
      const tile = layout.pick(spot);
      if (tile === NO_TILE) return;
      if (!made.has(pen.sheet)) made.set(pen.sheet, new Map());
      const stamps = made.get(pen.sheet)!;
      const isWall = spot.terrain(0, 0) === 'wall';
      const key = isWall ? ~tile : tile;
      if (!stamps.has(key)) stamps.set(key, stampOf(tile, isWall, pen));
      pen.put(stamps.get(key)!);
    },
    (stamps, { tileSize }) => {
      const side = Math.max(tileSize.width, tileSize.height);
      const cellsFor = (shift: number, axis: keyof Size): number =>
        Math.ceil((side + Math.abs(shift)) / stamps.tileSize[axis]);
      stamps.reach = Math.max(stamps.reach, cellsFor(x, 'width'), cellsFor(y, 'height'));
    },
  );
  return { ...layout, pick, setUps: [...setUps!, ...(layout.setUps ?? [])] };
}
