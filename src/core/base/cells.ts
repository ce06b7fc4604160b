import { type Box, type Cell, STEPS } from './geometry';
import type { Random } from './random';

export type CellTest = (x: number, y: number) => boolean;
export type CellVisit = (x: number, y: number) => void;

/** Visits a box row after row. */
export function forEachCell({ x, y, width, height }: Box, visit: CellVisit): void {
  for (let row = y; row < y + height; row++) for (let column = x; column < x + width; column++) visit(column, row);
}

export function someCell({ x, y, width, height }: Box, test: CellTest): boolean {
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) if (test(column, row)) return true;
  }
  return false;
}

export function everyCell(box: Box, test: CellTest): boolean {
  return !someCell(box, (x, y) => !test(x, y));
}

/** The cells of a box, row after row. */
export function cellsIn(box: Box): Cell[] {
  const cells: Cell[] = [];
  forEachCell(box, (x, y) => cells.push({ x, y }));
  return cells;
}

export function randomCellIn(box: Box, random: Random): Cell {
  return { x: box.x + random.int(0, box.width - 1), y: box.y + random.int(0, box.height - 1) };
}

/** The four cells that share a side with this one. */
export function beside({ x, y }: Cell): Cell[] {
  return STEPS.map((step) => ({ x: x + step.x, y: y + step.y }));
}

/** The first cell of a box that passes a test. The search goes row by row from the box's centre, and wraps round. */
export function findCell(box: Box, test: CellTest): Cell | undefined {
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
