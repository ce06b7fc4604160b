import { roomUnder } from '../room-under';
import { defineLayout, type Layout, type Tiles } from './layout';

/**
 * Picks tiles by the `floor` of a cell's room, as in `byRoomFloor({ boards: 12, marble: [13, 14] }, 0)`. Any other cell
 * gets `otherwise`.
 */
export function byRoomFloor(floors: Readonly<Record<string, Tiles>>, otherwise: Tiles): Layout {
  const places = new Map<string | undefined, number>(Object.keys(floors).map((name, at) => [name, at + 1]));
  return defineLayout(
    [otherwise, ...Object.values(floors)],
    ({ level, x, y }) => places.get(roomUnder(level, x, y)?.floor) ?? 0,
  );
}
