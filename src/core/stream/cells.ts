import type { Box, Cell } from '../space/geometry';

export function someCell({ x, y, width, height }: Box, test: (x: number, y: number) => boolean): boolean {
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) if (test(column, row)) return true;
  }
  return false;
}

export function forEachCell({ x, y, width, height }: Box, visit: (x: number, y: number) => void): void {
  for (let row = y; row < y + height; row++) for (let column = x; column < x + width; column++) visit(column, row);
}

/** The cells of a box, row by row. */
export function cellsIn(box: Box): Cell[] {
  const cells: Cell[] = [];
  forEachCell(box, (x, y) => cells.push({ x, y }));
  return cells;
}
