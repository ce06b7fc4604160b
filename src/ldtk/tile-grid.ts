import { DungeonError, quote } from '../core/base/errors';
import type { Cell } from '../core/base/geometry';
import type { TilesetDef } from './schema';

/** The column and row of a tile. LDtk also counts a last column that the image's edge cuts short. */
export function placeOfTile({ pxWid, padding, spacing, tileGridSize }: TilesetDef, id: number): Cell {
  const columns = Math.max(1, Math.ceil((pxWid - 2 * padding) / (tileGridSize + spacing)));
  return { x: id % columns, y: Math.floor(id / columns) };
}

/** The index on our sheets, which count only whole tiles, of a tile that `user` names by its id in LDtk. */
export function indexOfTile(tileset: TilesetDef, id: number, user: string): number {
  const { identifier, pxWid, pxHei, padding, spacing, tileGridSize } = tileset;
  const fit = (length: number): number => Math.floor((length - padding + spacing) / (tileGridSize + spacing));
  const { x, y } = placeOfTile(tileset, id);
  if (x < fit(pxWid) && y < fit(pxHei)) return y * fit(pxWid) + x;
  throw new DungeonError(`${user} uses tile ${id}, which is not wholly on the image of tileset ${quote(identifier)}.`);
}
