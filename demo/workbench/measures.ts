import type { Box, Level, Room } from 'phaser-dungeon/core';
import { CELLS_A_STEP, eachRow, flood, indexIn, isOnEdge, openCells, SIDES } from './cells';
import { contains, shownBox } from './levels';
import { linksIn } from './room-links';
import type { Steps } from './tasks';

/** A pillar or a lone tree is walked around too, but nobody would call that a loop. */
const SMALLEST_ISLAND = 8;

const SIDES_AND_CORNERS = [...SIDES, [1, 1], [-1, 1], [1, -1], [-1, -1]];

/** The figures that describe a level, by name. One that the level lacks is undefined. */
export type Figures = Readonly<Record<string, number | undefined>>;

export function* measure(level: Level): Steps<Figures> {
  const box = shownBox(level);
  const open = yield* openCells(level, box);
  let openCount = 0;
  yield* eachRow(box, (y) => {
    for (let x = 0; x < box.width; x++) openCount += open[y * box.width + x];
  });
  const rooms = shownRooms(level);
  const linksOf = yield* linksIn(level);
  const { stairs } = level;
  return {
    'open %': Math.round((1000 * openCount) / open.length) / 10,
    rooms: rooms.length,
    loops: yield* countLoops(open, box),
    'dead ends': rooms.filter((room) => linksOf(room)?.length === 1).length + (yield* countTips(level, open, box)),
    'steps to the stairs': stairs && (yield* distancesFromStart(level, open))[indexIn(box, stairs)],
  };
}

/** The rooms whose middles are shown. */
export function shownRooms(level: Level): readonly Room[] {
  const box = shownBox(level);
  return level.rooms.filter(({ x, y, width, height }) => contains(box, x + (width >> 1), y + (height >> 1)));
}

/** For each shown cell, row by row, the steps from the start with every door open, or -1 if there is no way. */
export function* distancesFromStart(level: Level, open?: Uint8Array): Steps<Int32Array> {
  const box = shownBox(level);
  const free = open?.slice() ?? (yield* openCells(level, box));
  for (const entity of level.entities)
    if (entity.solid && contains(box, entity.x, entity.y)) free[indexIn(box, entity)] = 0;
  yield;
  const distances = new Int32Array(free.length).fill(-1);
  const first = indexIn(box, level.start);
  distances[first] = 0;
  yield* flood(free, box, [first], (cell, from) => (distances[cell] = distances[from] + 1));
  return distances;
}

/** Each island of blocking terrain has one way around it. */
function* countLoops(open: Uint8Array, box: Box): Steps<number> {
  const blocking = new Uint8Array(open.length);
  yield* eachRow(box, (y) => {
    for (let cell = y * box.width; cell < (y + 1) * box.width; cell++) blocking[cell] = 1 - open[cell];
  });
  let [loops, size, pausedAt] = [0, 0, 0];
  const count = (cell: number): number => (size += isOnEdge(box, cell) ? -Infinity : 1);
  for (let first = blocking.indexOf(1); first >= 0; first = blocking.indexOf(1, first)) {
    size = 0;
    count(first);
    yield* flood(blocking, box, [first], count, SIDES_AND_CORNERS);
    if (size >= SMALLEST_ISLAND) loops++;
    if (first - pausedAt > CELLS_A_STEP) yield (pausedAt = first) / open.length;
  }
  return loops;
}

/** The tips of blind passages. */
function* countTips(level: Level, open: Uint8Array, box: Box): Steps<number> {
  const wide = Number(level.config.passageWidth ?? 1);
  const isOpen = (x: number, y: number): boolean =>
    contains(box, x, y) ? open[(y - box.y) * box.width + x - box.x] === 1 : level.isWalkable(x, y);
  const fits = (x: number, y: number): boolean => {
    for (let dy = 0; dy < wide; dy++) for (let dx = 0; dx < wide; dx++) if (!isOpen(x + dx, y + dy)) return false;
    return true;
  };
  let count = 0;
  yield* eachRow(box, (row) => {
    for (let [x, y] = [box.x, box.y + row]; x < box.x + box.width; x++) {
      if (!fits(x, y)) continue;
      const ways = +fits(x + 1, y) + +fits(x - 1, y) + +fits(x, y + 1) + +fits(x, y - 1);
      if (ways === 1 && !level.roomAt(x, y)) count++;
    }
  });
  return count;
}
