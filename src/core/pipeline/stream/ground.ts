import { forEachCell } from '../../base/cells';
import { around, type Cell, contains, grow, stepsBetween } from '../../base/geometry';
import { placesAt } from '../../kit/placement/places';
import type { Ground } from '../../kit/placement/spawner';
import { isInRoom, type Room } from '../../model/room';
import type { StreamedLevel } from './streamed-level';

/** The room that a cell is in, discovered or not. */
export function roomAt({ grid }: StreamedLevel, { x, y }: Cell): Room | undefined {
  return grid.chunkHolding(x, y).rooms.find((room) => isInRoom(room, x, y));
}

/** The facts that a spawn rule may test, for a cell of a streamed level. */
export function groundAt(level: StreamedLevel, cell: Cell): Ground {
  const { grid, look, start } = level;
  const { passageWidth = 1 } = level.config;
  const { x, y } = cell;
  const reach = passageWidth + 1;
  const chunk = grid.chunkHolding(x, y);
  // Near the edge of its chunk, the cells around it are copied from the chunks that have them.
  const isInner = contains(grow(chunk, -reach), x, y);
  const box = isInner ? chunk : around(cell, reach);
  const codes = isInner ? chunk.codes : new Uint8Array(box.width * box.height);
  if (!isInner)
    forEachCell(box, (column, row) => (codes[(row - box.y) * box.width + column - box.x] = grid.codeAt(column, row)));
  const index = (y - box.y) * box.width + x - box.x;
  const room = roomAt(level, cell);
  const places = placesAt({ codes, width: box.width, palette: grid.palette }, index, room ? 1 : 0, passageWidth);
  return { code: codes[index], places, room, look, biome: level.biomeAt(x, y), distance: stepsBetween(cell, start) };
}
