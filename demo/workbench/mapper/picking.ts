import type { Cell } from 'phaser-dungeon/core';
import { without } from '../state/work';
import { LAYOUTS, type Place } from './layouts';
import type { Grid, Part } from './mapping';

export const placesOf = (part: Part): Record<string, Place> => LAYOUTS[part.layout].places(part);

/** A part in another layout, which starts where the old one did. */
export function withLayout(old: Part | undefined, layout: string, grid: Grid): Part {
  const bare = { layout, sheet: old?.sheet, tileSize: old?.tileSize, places: {} };
  const [[key, place]] = Object.entries(placesOf(bare));
  const [corner] = Object.values(old?.places ?? {})[0] ?? [];
  // A block that cannot lie on the sheet must be a strip.
  const part = { ...bare, isRun: !place.snap && (place.width > grid.columns || place.height > grid.rows) };
  return corner && !place.isMany ? withPick(part, key, corner, grid) : part;
}

/** A second click on a tile takes it back, where the place can do without it. */
export function withPick(part: Part, key: string, clicked: Cell, grid: Grid): Part {
  const { isMany, isOptional } = placesOf(part)[key];
  const cell = cornerAt(clicked, part, key, grid);
  const picked = part.places[key] ?? [];
  const others = picked.filter(({ x, y }) => x !== cell.x || y !== cell.y);
  const isTakenBack = others.length < picked.length && (isMany || isOptional);
  const cells = isTakenBack ? others : [...(isMany ? picked : []), cell];
  return { ...part, places: cells.length > 0 ? { ...part.places, [key]: cells } : without(part.places, key) };
}

/** The nearest corner to a tile at which the whole block lies on the sheet. */
export function cornerAt(cell: Cell, part: Part, key: string, { columns, rows }: Grid): Cell {
  const { width, height, snap } = placesOf(part)[key];
  if (snap) return snap(cell);
  if (part.isRun) return cell;
  return { x: Math.max(0, Math.min(cell.x, columns - width)), y: Math.max(0, Math.min(cell.y, rows - height)) };
}
