import type { CellTest } from '../space/cells';
import type { Box, Cell } from '../space/geometry';
import { squareFits } from '../space/stays-joined';

/** The top left corners of all squares of `side` that cover a cell. */
export function cornersCovering({ x, y }: Cell, side: number): Box {
  return { x: x - side + 1, y: y - side + 1, width: side, height: side };
}

/** The top left corners of all squares of `side` that lie inside a box. */
export function cornersInside({ x, y, width, height }: Box, side: number): Box {
  return { x, y, width: Math.max(1, width - side + 1), height: Math.max(1, height - side + 1) };
}

/** The first cell of a box that passes a test, starting from its centre. */
export function findCell(box: Box, test: (x: number, y: number) => boolean): Cell | undefined {
  const area = box.width * box.height;
  const centre = (box.height >> 1) * box.width + (box.width >> 1);
  for (let tried = 0; tried < area; tried++) {
    const index = (centre + tried) % area;
    const x = box.x + (index % box.width);
    const y = box.y + Math.floor(index / box.width);
    if (test(x, y)) return { x, y };
  }
  return undefined;
}

/** An all-open square of `side` whose top left corner is among `corners`. */
export function findSquare(isOpen: CellTest, corners: Box, side: number): Box | undefined {
  const corner = findCell(corners, (x, y) => squareFits(isOpen, x, y, side));
  return corner && { ...corner, width: side, height: side };
}
