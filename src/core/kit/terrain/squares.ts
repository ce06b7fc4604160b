import { type CellTest, findCell } from '../../base/cells';
import { around, type Box, type Cell } from '../../base/geometry';
import { isInRoom, type RoomShape } from '../../model/room';
import { squareFits } from '../stays-joined';

/** The top left corners of all squares of `side` that cover a cell. */
export function cornersCovering({ x, y }: Cell, side: number): Box {
  return { x: x - side + 1, y: y - side + 1, width: side, height: side };
}

/** The top left corners of all squares of `side` that lie inside a box. */
export function cornersInside({ x, y, width, height }: Box, side: number): Box {
  return { x, y, width: Math.max(1, width - side + 1), height: Math.max(1, height - side + 1) };
}

/** An all-open square of `side` whose top left corner is among `corners`. */
export function findSquare(isOpen: CellTest, corners: Box, side: number): Box | undefined {
  const corner = findCell(corners, (x, y) => squareFits(isOpen, x, y, side));
  return corner && { x: corner.x, y: corner.y, width: side, height: side };
}

/** The top left corners of squares of `side` that stand for a room: for one that is not a rectangle, within its mask. */
export function cornersInRoom(room: RoomShape, side: number): Box[] {
  const corners = cornersInside(room.interior, side);
  const within = room.mask && findSquare((x, y) => isInRoom(room, x, y), corners, side);
  return within ? [around(within, 0), corners] : [corners];
}
