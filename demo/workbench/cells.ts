import type { Box, Cell, Level } from 'phaser-dungeon/core';
import type { Steps } from './tasks';

export const CELLS_A_STEP = 1 << 16;

export const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

export const indexIn = (box: Box, { x, y }: Cell): number => (y - box.y) * box.width + x - box.x;

export function isOnEdge({ width, height }: Box, cell: number): boolean {
  const x = cell % width;
  return x === 0 || x === width - 1 || cell < width || cell >= width * (height - 1);
}

/** Runs `visit` for each row of a box, counted from 0, with a pause now and then. */
export function* eachRow({ width, height }: Box, visit: (row: number) => void): Steps<void> {
  const rowsAStep = Math.ceil(CELLS_A_STEP / width);
  for (let row = 0; row < height; row++) {
    visit(row);
    if (row % rowsAStep === 0) yield row / height;
  }
}

/** For each cell of a box, row by row, 1 if its terrain can be walked on. */
export function* openCells(level: Level, box: Box): Steps<Uint8Array> {
  const open = new Uint8Array(box.width * box.height);
  yield* eachRow(box, (y) => {
    for (let x = 0; x < box.width; x++) open[y * box.width + x] = Number(level.isWalkable(box.x + x, box.y + y));
  });
  return open;
}

/** Visits, nearest first, the cells that are 1 and joined to any of `firsts`, and sets them to 0. */
export function* flood(
  cells: Uint8Array,
  { width }: Box,
  firsts: number[],
  visit: (cell: number, from: number) => void,
  steps = SIDES,
): Steps<void> {
  for (const first of firsts) cells[first] = 0;
  for (let [front, visited] = [firsts, 0]; front.length > 0;) {
    const next: number[] = [];
    for (const from of front) {
      for (const [dx, dy] of steps) {
        const x = (from % width) + dx;
        const cell = from + dy * width + dx;
        if (x < 0 || x >= width || cells[cell] !== 1) continue;
        cells[cell] = 0;
        visit(cell, from);
        next.push(cell);
      }
    }
    front = next;
    if ((visited += next.length) < CELLS_A_STEP) continue;
    visited = 0;
    yield;
  }
}
