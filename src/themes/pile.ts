import type { PaintedTile, PaintSheet } from '../core/model/paint';
import { plainSheet } from './plain-sheet';
import { Layer } from './rule';
import type { FullSheet } from './sheet';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from './tile';

/** Whether a tile layer can show a painted tile. */
export function isPlain({ place, crop, tint, opacity, stands, frames, sheet }: PaintedTile): boolean {
  return !(place || crop || stands || frames || sheet.cellSize) && tint === undefined && opacity === undefined;
}

/**
 * Assigns a cell's stack of painted tiles to layers from the bottom up: by `Layer`, and then to extra decor layers.
 * `walls` gets a tile only if the cell blocks, and never the shadow tile. Upright and hidden tiles get no layer, unless
 * nothing else is there to block.
 */
export function slotsOf(tiles: readonly PaintedTile[], isWalkable: boolean): (PaintedTile | undefined)[] {
  const shown = tiles.filter(({ opacity }) => opacity !== 0);
  const under = shown.filter(({ overhead }) => !overhead);
  const slots: (PaintedTile | undefined)[] = under.filter(({ stands }) => !stands);
  if (isWalkable) slots.splice(Layer.Walls, 0, undefined);
  else if (slots.length === 0) slots[Layer.Walls] = under[0];
  else if (!slots[1] || slots[1].fade) slots.unshift(undefined);
  const more = slots.splice(Layer.Overhead);
  slots[Layer.Overhead] = shown.find(({ overhead }) => overhead);
  return [...slots, ...more];
}

export function flipsOf({ flipX, flipY, flipDiagonal }: PaintedTile): number {
  return (+flipX * FLIP_X) | (+flipY * FLIP_Y) | (+flipDiagonal * FLIP_DIAGONAL);
}

export function sheetOf({ name, margin, spacing, transparentColor, color, ...sizes }: PaintSheet): FullSheet {
  const tileSize = { width: sizes.tileWidth, height: sizes.tileHeight };
  if (color !== undefined) return plainSheet(color, tileSize);
  const size = sizes.imageWidth > 0 ? { width: sizes.imageWidth, height: sizes.imageHeight } : undefined;
  return { key: name, margin, spacing, transparentColor, tileSize, size };
}
