import type { Box, Level } from 'phaser-dungeon/core';
import { shownBox } from './job';

/** A pillar or a lone tree is walked around too, but nobody would call that a loop. */
const SMALLEST_ISLAND = 8;

const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const SIDES_AND_CORNERS = [...SIDES, [1, 1], [-1, 1], [1, -1], [-1, -1]];

/** The figures that describe a level, by name. One that the level lacks is undefined. */
export const MEASURES: Record<string, (level: Level) => number | undefined> = {
  'open %'(level) {
    const open = openCells(level, shownBox(level));
    return Math.round((1000 * open.reduce((sum, cell) => sum + cell, 0)) / open.length) / 10;
  },
  rooms: (level) => level.rooms.length,
  loops: countLoops,
  'dead ends': countDeadEnds,
  'steps to the stairs'(level) {
    const { stairs } = level;
    return stairs && distancesFromStart(level)[indexIn(shownBox(level), stairs.x, stairs.y)];
  },
};

/** For each shown cell, row by row, the steps from the start with every door open, or -1 if there is no way. */
export function distancesFromStart(level: Level): Int32Array {
  const box = shownBox(level);
  const open = openCells(level, box);
  for (const { x, y, solid } of level.entitiesIn(box)) if (solid) open[indexIn(box, x, y)] = 0;
  const distances = new Int32Array(open.length).fill(-1);
  const first = indexIn(box, level.start.x, level.start.y);
  flood(open, box, first, SIDES, (cell, from) => (distances[cell] = distances[from] + 1));
  return distances;
}

/** Each island of blocking terrain has one way around it. */
function countLoops(level: Level): number {
  const box = shownBox(level);
  const blocking = openCells(level, box).map((open) => 1 - open);
  let loops = 0;
  for (let first = blocking.indexOf(1); first >= 0; first = blocking.indexOf(1, first)) {
    let size = 0;
    flood(blocking, box, first, SIDES_AND_CORNERS, (cell) => {
      const x = cell % box.width;
      const isOnEdge = x === 0 || x === box.width - 1 || cell < box.width || cell >= blocking.length - box.width;
      size += isOnEdge ? -Infinity : 1;
    });
    if (size >= SMALLEST_ISLAND) loops++;
  }
  return loops;
}

/** Rooms that lead to only one other, and the tips of blind passages. */
function countDeadEnds(level: Level): number {
  const box = shownBox(level);
  const wide = Number(level.config.passageWidth ?? 1);
  const squares = [...Array(wide * wide).keys()];
  const fits = (x: number, y: number): boolean =>
    squares.every((at) => level.isWalkable(x + (at % wide), y + Math.floor(at / wide)));
  let count = level.rooms.filter((room) => room.links?.length === 1).length;
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) {
      if (!fits(x, y)) continue;
      let ways = 0;
      for (const [dx, dy] of SIDES) if (fits(x + dx, y + dy)) ways++;
      if (ways === 1 && !level.roomAt(x, y)) count++;
    }
  }
  return count;
}

const indexIn = (box: Box, x: number, y: number): number => (y - box.y) * box.width + x - box.x;

function openCells(level: Level, { x, y, width, height }: Box): Uint8Array {
  const open = new Uint8Array(width * height);
  for (let at = 0; at < open.length; at++)
    open[at] = Number(level.isWalkable(x + (at % width), y + Math.floor(at / width)));
  return open;
}

/** Visits, nearest first, the cells that are 1 and joined to `first`, and sets them to 0. */
function flood(
  cells: Uint8Array,
  { width }: Box,
  first: number,
  steps: number[][],
  visit: (cell: number, from: number) => void,
): void {
  const queue = [first];
  cells[first] = 0;
  visit(first, first);
  for (const from of queue) {
    for (const [dx, dy] of steps) {
      const x = (from % width) + dx;
      const cell = from + dy * width + dx;
      if (x < 0 || x >= width || cells[cell] !== 1) continue;
      cells[cell] = 0;
      visit(cell, from);
      queue.push(cell);
    }
  }
}
