import { type Box, type Cell, centreOf, isInRoom, type Room, squareFits, stepped, stepsBetween } from '../../kit';

/**
 * A shortest path within a room of any shape, as squares, from the square `from` to the one nearest the room's middle.
 */
export function wayToMiddle(room: Room, from: Box): Box[] {
  const { width, height } = from;
  const centre = centreOf(room.interior);
  const middle = { x: centre.x - (width >> 1), y: centre.y - (height >> 1) };
  const keyOf = ({ x, y }: Cell): string => `${x},${y}`;
  const ways = new Map([[keyOf(from), [from]]]);
  let best = [from];
  for (const way of ways.values()) {
    const [last] = way;
    // Ties are broken by position, so that all paths end on the same square.
    if ((stepsBetween(last, middle) - stepsBetween(best[0], middle) || last.y - best[0].y || last.x - best[0].x) < 0)
      best = way;
    for (let direction = 0; direction < 4; direction++) {
      const { x, y } = stepped(last, direction, 1);
      if (!ways.has(keyOf({ x, y })) && squareFits((column, row) => isInRoom(room, column, row), x, y, width))
        ways.set(keyOf({ x, y }), [{ x, y, width, height }, ...way]);
    }
  }
  return best;
}
