import { quote } from '../core/base/errors';
import type { Box } from '../core/base/geometry';
import type { PaintedTile } from '../core/model/paint';
import { checkCount } from './limits';
import type { EntityDef, EntityFile } from './schema';

type Fitting = Required<Pick<PaintedTile, 'crop' | 'place'>> & Pick<PaintedTile, 'borders'>;

/** How LDtk fits a rectangle of an image to an entity's box. */
export function fitTile(tile: Box, box: Box, { __identifier, __pivot }: EntityFile, def?: EntityDef): Fitting {
  const mode = def?.tileRenderMode;
  const pinned = (outer: Box, width: number, height: number): Box => ({
    x: outer.x + __pivot[0] * (outer.width - width),
    y: outer.y + __pivot[1] * (outer.height - height),
    width,
    height,
  });
  const scales = [box.width / tile.width, box.height / tile.height];
  if (mode === 'FitInside' || mode === 'FullSizeUncropped') {
    const scale = mode === 'FitInside' ? Math.min(...scales) : 1;
    return { crop: tile, place: pinned(box, tile.width * scale, tile.height * scale) };
  }
  if (mode === 'FullSizeCropped') {
    const crop = { ...tile, width: Math.min(tile.width, box.width), height: Math.min(tile.height, box.height) };
    return { crop, place: pinned(box, crop.width, crop.height) };
  }
  if (mode === 'Cover') {
    const [width, height] = [box.width, box.height].map((side) => Math.ceil(side / Math.max(...scales) - 1e-6) || 1);
    const { x, y } = pinned(tile, width, height);
    return { crop: { x: Math.floor(x), y: Math.floor(y), width, height }, place: box };
  }
  if (mode !== 'Repeat' && mode !== 'NineSlice') return { crop: tile, place: box };
  const [top = 0, right = 0, bottom = 0, left = 0] = mode === 'NineSlice' ? def!.nineSliceBorders : [];
  const repeats = (length: number, middle: number): number => Math.ceil(length / Math.max(1, middle));
  const count = repeats(box.width, tile.width - left - right) * repeats(box.height, tile.height - top - bottom);
  checkCount(count, 'repeats of its tile', `Entity ${quote(__identifier)}`);
  checkCount(Math.max(box.width, box.height), 'pixels along a repeated tile', `Entity ${quote(__identifier)}`);
  return { crop: tile, place: box, borders: [top, right, bottom, left] };
}
