import { readFileSync } from 'node:fs';
import * as PF from 'pathfinding';
import { FOV } from 'rot-js';
import type { Cell, Level } from '../../src/core';
import { built } from './built';
import { printTable, race } from './measure';

const { fieldOfView, findPath, generate, levelFromAscii, Random } = built;

type Trip = [from: Cell, to: Cell];

const SIGHT = 12;

/** Times `findPath` and `fieldOfView` beside their peers. A Moving AI map needs its `.scen` file next to it. */
export function benchQueries(movingAiMap?: string): void {
  const floors = (['rooms', 'cave'] as const).flatMap((generator) =>
    [
      [80, 50],
      [256, 256],
    ].map(([width, height]) => ({
      name: `${generator} ${width} x ${height}`,
      level: generate({ generator, width, height, seed: 1 }),
    })),
  );
  const paths = floors.flatMap(({ name, level }) => {
    const cells = pickCells(level, level.width > 100 ? 24 : 200);
    const trips = cells.slice(1).map((to, i): Trip => [cells[i], to]);
    return [false, true].map((diagonal) => racePaths(name, level, trips, diagonal));
  });
  if (movingAiMap) paths.push(raceMovingAi(movingAiMap));
  printTable(
    "findPath against the pathfinding package's A*, ms a path",
    ['Map', 'Diagonals', 'Ours', 'Peer', 'Times faster', 'Peer less its grid.clone()', 'Times faster'],
    paths,
  );
  printTable(
    `fieldOfView against rot-js's precise shadowcasting, ms at radius ${SIGHT}`,
    ['Map', 'Ours', 'Peer', 'Times faster'],
    [...floors, { name: 'field 80 x 50', level: generate({ generator: 'field', seed: 1 }) }].map(({ name, level }) =>
      raceSight(name, level),
    ),
  );
  raceSizes();
  timeTaps();
}

/** Taps on solid rock around the start of an endless cave, with the terrain made already, as it is on screen. */
function timeTaps(): void {
  const level = generate({ generator: 'cave', seed: 1, stream: true });
  const near = Array.from({ length: 1200 }, (_, at) => ({
    x: level.start.x - 20 + (at % 40),
    y: level.start.y - 15 + Math.floor(at / 40),
  }));
  const rock = near.filter(({ x, y }) =>
    [-1, 1].every((d) => !level.isWalkable(x + d, y) && !level.isWalkable(x, y + d)),
  );
  const tap = (nearest) => (run) => findPath(level, level.start, rock[run % rock.length], { bump: true, nearest });
  const times = race({ fails: tap(false), nearest: tap(true) });
  printTable('findPath to a goal that is walled in, ms', ['Gives null', 'With nearest'], [Object.values(times)]);
}

function pickCells(level: Level, count: number): Cell[] {
  const random = new Random('cells');
  const cells: Cell[] = [];
  while (cells.length < count) {
    const [x, y] = [random.int(0, level.width - 1), random.int(0, level.height - 1)];
    if (level.isWalkable(x, y) && level.entitiesAt(x, y).length === 0) cells.push({ x, y });
  }
  return cells;
}

function rowsOf<Value>(level: Level, valueAt: (x: number, y: number) => Value): Value[][] {
  return Array.from({ length: level.height }, (_, y) => Array.from({ length: level.width }, (_, x) => valueAt(x, y)));
}

/** The peer spoils its grid, so each search needs a clone. That is timed alone too, to show the search by itself. */
function racePaths(name: string, level: Level, trips: Trip[], diagonal: boolean) {
  const isBlocked = (x: number, y: number) =>
    !level.isWalkable(x, y) || level.entitiesAt(x, y).some(({ solid, kind }) => solid || kind === 'exit');
  const grid = new PF.Grid(rowsOf(level, (x, y) => Number(isBlocked(x, y))));
  const finder = new PF.AStarFinder({ allowDiagonal: diagonal, dontCrossCorners: true });
  const { ours, peer, clone } = race(
    {
      ours: () => trips.forEach(([from, to]) => findPath(level, from, to, { diagonal })),
      peer: () => trips.forEach(([from, to]) => finder.findPath(from.x, from.y, to.x, to.y, grid.clone())),
      clone: () => trips.forEach(() => grid.clone()),
    },
    { rounds: level.width > 256 ? 3 : 7 },
  );
  const each = (ms: number) => ms / trips.length;
  return [
    name,
    diagonal ? 'yes' : 'no',
    each(ours),
    each(peer),
    peer / ours,
    each(peer - clone),
    (peer - clone) / ours,
  ];
}

/** Checks every listed length, then races a spread of the scenarios. */
function raceMovingAi(path: string) {
  const linesOf = (file: string) => readFileSync(file, 'utf8').trim().split(/\r?\n/);
  const rows = linesOf(path).slice(4);
  const level = levelFromAscii(rows.map((row) => row.replace(/[GS]/g, '.').replace(/[^.]/g, '#')).join('\n'));
  const trips = linesOf(`${path}.scen`)
    .slice(1)
    .map((line): Trip => {
      const [x, y, toX, toY, listed] = line.trim().split(/\s+/).slice(-5).map(Number);
      const cells = findPath(level, { x, y }, { x: toX, y: toY }, { diagonal: true }) ?? [];
      const length = cells.slice(1).reduce((sum, to, i) => sum + Math.hypot(to.x - cells[i].x, to.y - cells[i].y), 0);
      if (Math.abs(length - listed) > 0.001 + listed / 1e5) throw new Error(`Found ${length} for the scenario ${line}`);
      return [cells[0], { x: toX, y: toY }];
    });
  const spread = trips.filter((_, i) => i % Math.ceil(trips.length / 12) === 0);
  return racePaths(`Moving AI, all ${trips.length} lengths as listed`, level, spread, true);
}

/** The peer's field is a square, so ours is given the circle that holds all of it. */
function raceSight(name: string, level: Level) {
  const isClear = rowsOf(
    level,
    (x, y) => !level.isOpaque(x, y) && !level.entitiesAt(x, y).some(({ kind }) => kind === 'door'),
  );
  const fov = new FOV.PreciseShadowcasting((x, y) => isClear[y]?.[x] ?? false);
  const cells = pickCells(level, 100);
  const { ours, peer } = race({
    ours: () => cells.forEach((cell) => fieldOfView(level, cell, SIGHT * Math.SQRT2)),
    peer: () =>
      cells.forEach((cell) => {
        const seen: Cell[] = [];
        fov.compute(cell.x, cell.y, SIGHT, (x, y) => seen.push({ x, y }));
      }),
  });
  return [name, ours / cells.length, peer / cells.length, peer / ours];
}

/** One floor repeated to fill larger levels, so that the query is the very same on each. */
function raceSizes(): void {
  const floor = generate({ generator: 'rooms', width: 64, height: 64, seed: 1 });
  const [from, far] = [floor.start, floor.entities.find(({ kind }) => kind === 'exit')!];
  const to = findPath(floor, from, far)![20];
  const rows = floor.toAscii().replace('@', '.').split('\n');
  const sides = [64, 256, 2048];
  const levels = sides.map((side) =>
    levelFromAscii(Array.from({ length: side }, (_, y) => rows[y % 64].repeat(side / 64)).join('\n')),
  );
  const time = (query: (level: Level) => unknown) =>
    Object.values(race(Object.fromEntries(levels.map((level) => [level.width, () => query(level)]))));
  printTable(
    'The same short query on larger levels, ms',
    ['Query', ...sides.map((side) => `${side} x ${side}`)],
    [
      ['findPath, 20 steps', ...time((level) => findPath(level, from, to))],
      [`fieldOfView, radius ${SIGHT}`, ...time((level) => fieldOfView(level, from, SIGHT))],
    ],
  );
}
