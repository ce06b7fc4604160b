import { paintedTileOf, type PaintSheet } from '../../model/paint';
import type { Prefab } from './prefab';

/** The images that a prefab is painted with, its entities included. Each must be loaded under its `name`. */
export function sheetsOf({ paint = [], entities }: Pick<Prefab, 'paint' | 'entities'>): PaintSheet[] {
  const tiles = [...paint.flat(), ...entities.map(paintedTileOf)];
  const sheets = new Set(
    tiles.flatMap((tile) =>
      tile && tile.opacity !== 0 && tile.sheet.color === undefined
        ? [tile, ...(tile.frames ?? [])].map(({ sheet }) => sheet)
        : [],
    ),
  );
  return [...new Map([...sheets].map((sheet) => [sheet.name, sheet])).values()];
}
