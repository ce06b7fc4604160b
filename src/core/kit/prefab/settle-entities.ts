import { cellsIn } from '../../base/cells';
import { around, type Cell, contains, type Size } from '../../base/geometry';
import { type EntityData, type NewEntity } from '../../model/entity';
import { paintedTileOf } from '../../model/paint';
import { Palette } from '../../model/terrain';
import type { PrefabDrawing } from './prefab';

/** How far from where it was drawn an entity may be put. */
const REACH = 2;

/**
 * An editor lets entities lie anywhere, but a level gives each a cell of its own. So an entity on a blocking cell is
 * mounted, and one on a cell that is taken moves to the nearest free cell. Its painted tile stays where it was drawn.
 */
export function settleEntities(drawing: PrefabDrawing, tileSize: Size): NewEntity[] {
  const { width, height, terrain, doorways = [], entities = [] } = drawing;
  const palette = new Palette();
  const indexOf = ({ x, y }: Cell): number => y * width + x;
  const blocks = (cell: Cell): boolean => {
    const code = palette.codeOf(terrain[indexOf(cell)] ?? 'wall');
    return palette.walkable[code] !== 1;
  };
  const isFixed = ({ kind, variant }: NewEntity): boolean => kind === 'door' || (kind === 'exit' && variant === 'down');
  const taken = new Set([...doorways, ...entities.filter(isFixed)].map(indexOf));
  const claim = (cell: Cell): boolean => !taken.has(indexOf(cell)) && !!taken.add(indexOf(cell));
  // A solid entity has the first claim to its cell, since the designer left room to walk around it there.
  const staying = new Set([...entities.filter(({ solid }) => solid), ...entities].filter(claim));
  const steps = cellsIn(around({ x: 0, y: 0 }, REACH)).sort((a, b) => a.x * a.x + a.y * a.y - b.x * b.x - b.y * b.y);
  const freeCellNear = (from: Cell): Cell | undefined => {
    const near = steps
      .map(({ x, y }) => ({ x: from.x + x, y: from.y + y }))
      .filter((cell) => contains({ x: 0, y: 0, width, height }, cell.x, cell.y) && terrain[indexOf(cell)]);
    return near.filter((cell) => blocks(cell) === blocks(from)).find(claim) ?? near.find(claim);
  };
  return entities.map((entity) => {
    if (isFixed(entity)) return entity;
    const cell = staying.has(entity) ? entity : (freeCellNear(entity) ?? entity);
    const data = entity.data && seenFrom(entity.data, cell.x - entity.x, cell.y - entity.y, tileSize);
    const hung = entity.mounted === undefined && blocks(cell) && { mounted: true, solid: false };
    return { ...entity, x: cell.x, y: cell.y, data, ...hung };
  });
}

/** An entity's data, with the positions that are relative to its cell corrected for a move of `dx` and `dy`. */
function seenFrom(data: EntityData, dx: number, dy: number, { width, height }: Size): EntityData {
  if (!dx && !dy) return data;
  const tile = paintedTileOf({ data });
  const { x, y, ...rest } = tile?.place ?? { x: 0, y: 0, width, height };
  const outline = Array.isArray(data.outline) && data.outline.map((point) => ({ x: point.x - dx, y: point.y - dy }));
  const paintedTile = tile && { ...tile, place: { ...rest, x: x - dx * width, y: y - dy * height } };
  return { ...data, ...(outline && { outline }), ...(paintedTile && { paintedTile }) } as EntityData;
}
