import type { SharedSettings } from '../generation/config';
import { blocks, type Draft } from '../generation/draft';
import { Setback } from '../generation/setback';
import { repeat, type Steps } from '../generation/steps';
import type { Entity } from '../level/entity';
import { type Cell, STEPS } from '../space/geometry';
import { squareFits } from '../space/stays-joined';
import { type Distances, measureDistances, stepsTo } from './distances';
import { standsInDoorway } from './doorways';
import type { Journey } from './exits';
import { findOpenCells, Regions } from './regions';
import { forEachEdgeCell } from './settle';
import { cornersCovering, cornersInside, findCell } from './squares';
import { forEachThinWall } from './thin-walls';

/**
 * Checks the finished draft against the promises, so that no generator can hand out a broken level. The journey's
 * distances are written over.
 */
export function* verify(draft: Draft, { start, distances: spent }: Journey, { stairsDistance }: SharedSettings): Steps {
  const exits = draft.entities.filter((entity) => entity.kind === 'exit');
  const stairs = exits.find(({ variant }) => variant === 'down');
  const exitCells = new Set(exits.map(({ x, y }) => y * draft.width + x));
  forEachEdgeCell(draft, (x, y) => {
    if (draft.isWalkable(x, y) && !exitCells.has(y * draft.width + x)) fail('has a gap in its edge', { x, y });
  });
  const distances = yield* measureDistances(draft, start, spent);
  if (!distances.isAllReached || !draft.isOpen(start.x, start.y))
    fail('has cells that cannot be reached from the start', start);
  if (stairs) verifyStairs(draft, stairs, distances, stairsDistance);
  yield* verifyEntities(draft, start);
  yield* forEachThinWall(draft.grid, draft.minWall, (x, y) => {
    if (!draft.grid.paintAt(x, y)) fail('has a wall thinner than "minWall"', { x, y });
  });
  if (draft.passageWidth > 1) yield* verifyPassageWidth(draft, start, exits, exitCells);
}

/** Half way is what is promised. More is only aimed for: solids lengthen walks, and stairs in a piece cannot move. */
function verifyStairs({ width }: Draft, { x, y }: Cell, distances: Distances, share: number): void {
  const { steps, order } = distances;
  const walk = 1 + Math.min(...STEPS.map((step) => stepsTo(distances, (y + step.y) * width + x + step.x)));
  if (walk >= Math.min(share, 0.5) * steps[order[order.length - 1]]) return;
  throw new Setback(`The stairs down at (${x}, ${y}) are too near the start; move either, or lower "stairsDistance".`);
}

function* verifyEntities(draft: Draft, start: Cell): Steps {
  const { width } = draft;
  const {
    codes,
    palette: { walkable },
  } = draft.grid;
  const taken = new Uint8Array(draft.marks.length);
  taken[start.y * draft.width + start.x] = 1;
  yield* repeat(draft.entities.length, 16, (index) => {
    const entity = draft.entities[index];
    const { x, y, kind } = entity;
    const span = kind === 'door' ? draft.passageWidth : 1;
    const stride = kind === 'door' && entity.data.axis === 'y' ? width : 1;
    for (let cell = y * width + x, left = span; left > 0; cell += stride, left--) {
      if (!walkable[codes[cell]] || taken[cell]++) fail(`has a ${kind} with no walkable cell of its own`, entity);
    }
    if (kind === 'door' && !standsInDoorway(draft, entity)) fail('has a door with no doorway', entity);
    if (blocks(entity) && draft.countOpenSides(x, y) === 0) {
      fail(`has a ${kind} that cannot be reached`, entity);
    }
  });
}

function* verifyPassageWidth(draft: Draft, start: Cell, exits: Entity[], exitCells: Set<number>): Steps {
  const { passageWidth: side, width } = draft;
  const regions = yield* Regions.of(yield* findOpenCells(draft, side), draft);
  const regionAt = (x: number, y: number): number => (draft.grid.has(x, y) ? regions.regionAt(y * width + x) : -1);
  const tooNarrow = `is too narrow for "passageWidth" ${side}`;
  const first = findCell(cornersCovering(start, side), (x, y) => regionAt(x, y) >= 0) ?? fail(tooNarrow, start);
  const travelled = regionAt(first.x, first.y);
  const isReached = (x: number, y: number): boolean => regionAt(x, y) === travelled;
  yield* repeat(draft.rooms.length, 64, (index) => {
    const { interior } = draft.rooms[index];
    if (!findCell(cornersInside(interior, side), isReached)) fail(tooNarrow, interior);
  });
  const isPassable = (x: number, y: number): boolean =>
    draft.isOpen(x, y) || (draft.grid.has(x, y) && exitCells.has(y * width + x));
  for (const exit of exits) {
    const stepsOn = (x: number, y: number): boolean =>
      squareFits(isPassable, x, y, side) && STEPS.some((step) => isReached(x + step.x, y + step.y));
    if (!findCell(cornersCovering(exit, side), stepsOn)) fail(tooNarrow, exit);
  }
}

function fail(fault: string, { x, y }: Cell): never {
  throw new Setback(
    `The level ${fault} at (${x}, ${y}), and it could not be repaired. ` +
      'Use a larger "width" and "height", or check what the generator reserves and adds there.',
  );
}
