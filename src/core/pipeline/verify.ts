import { findCell } from '../base/cells';
import { type Cell, STEPS } from '../base/geometry';
import { repeat, type Steps } from '../base/steps';
import type { SharedSettings } from '../kit/config';
import type { CorePart } from '../kit/part';
import { Setback } from '../kit/setback';
import { squareFits } from '../kit/stays-joined';
import { countNearerThan, farthestOf, type Flooded, floodFrom } from '../kit/terrain/distances';
import { standsInDoorway } from '../kit/terrain/doorways';
import { gapsInEdge } from '../kit/terrain/edge';
import { Regions } from '../kit/terrain/regions';
import { cornersCovering, cornersInside } from '../kit/terrain/squares';
import { forEachThinWall } from '../kit/terrain/thin-walls';
import type { WorkingDraft } from '../kit/working-draft';
import { doorKindOf, isHiddenDoor, isSpecialDoor } from '../model/door';
import { type Entity, isDoor } from '../model/entity';
import { solverIn } from './toolset';

/** Checks the finished draft against the level's guarantees, so that no generator can return a broken level. */
export function* verify(draft: WorkingDraft, { stairsDistance }: SharedSettings, parts: readonly CorePart[]): Steps {
  const start = draft.start!;
  const exits = draft.entities.filter((entity) => entity.kind === 'exit');
  const stairs = exits.find(({ variant }) => variant === 'down');
  const exitCells = new Set(exits.map(({ x, y }) => y * draft.width + x));
  const gap = gapsInEdge(draft).find((cell) => !exitCells.has(cell));
  if (gap !== undefined) fail('has a gap in its edge', { x: gap % draft.width, y: Math.floor(gap / draft.width) });
  const reach = yield* floodFrom(draft, start);
  if (!reach.isAllReached || !draft.isOpen(start.x, start.y))
    fail('has cells that cannot be reached from the start', start);
  if (stairs) verifyStairs(draft, stairs, reach, stairsDistance);
  const taken = draft.scratch.bytes(draft.marks.length);
  taken[start.y * draft.width + start.x] = 1;
  yield* repeat(draft.entities.length, 16, (index) => verifyEntity(draft, draft.entities[index], taken));
  yield* forEachThinWall(draft.grid, draft.minWall, (x, y) => {
    if (!draft.grid.paintAt(x, y)) fail('has a wall thinner than "minWall"', { x, y });
  });
  if (draft.passageWidth > 1) yield* draft.scratch.during(() => verifyPassageWidth(draft, start, exits, exitCells));

  // For a hero of one cell, the flood fill has already checked the secret doors, so they do not need the solver.
  const needsPlay = (entity: Entity): boolean =>
    isSpecialDoor(entity) &&
    !draft.playedDoors.includes(entity) &&
    (draft.passageWidth > 1 || !isHiddenDoor(entity) || doorKindOf(entity).oneWay !== false);
  const fault = draft.entities.some(needsPlay) && (yield* solverIn(parts).findFault(draft));
  if (fault)
    throw new Setback(
      `The level ${fault[0]} at (${fault[1].x}, ${fault[1].y}). Check where the generator and its passes put doors, keys and stairs.`,
      { isNarrow: true },
    );
}

/**
 * The guarantee is half of the longest walk. A higher `stairsDistance` is only a target, since solid entities lengthen
 * walks and the stairs in a prefab cannot move.
 */
function verifyStairs({ width }: WorkingDraft, { x, y }: Cell, reach: Flooded, share: number): void {
  const { order } = reach;
  const stairs = (y * width + x) | 0;
  const tooNear = countNearerThan(reach, Math.min(share, 0.5) * farthestOf(reach) - 1);
  for (let i = 0; i < tooNear; i++) {
    const offset = Math.abs(order[i] - stairs);
    if (offset !== 1 && offset !== width) continue;
    throw new Setback(
      `The stairs down at (${x}, ${y}) are too near the start; move either, or lower "stairsDistance".`,
    );
  }
}

/** `taken` has 1 for each cell that is already occupied. */
function verifyEntity(draft: WorkingDraft, entity: Entity, taken: Uint8Array): void {
  const { codes, palette, width } = draft.grid;
  const { x, y, kind } = entity;
  if (entity.mounted) {
    if (taken[y * width + x]++) fail(`has a mounted ${kind} with no cell of its own`, entity);
    return;
  }
  const isWide = isDoor(entity);
  const stride = isWide && entity.data.axis === 'y' ? width : 1;
  for (let cell = y * width + x, left = isWide ? draft.passageWidth : 1; left > 0; cell += stride, left--) {
    if (!palette.walkable[codes[cell]] || taken[cell]++) fail(`has a ${kind} with no walkable cell of its own`, entity);
  }
  if (isWide && !standsInDoorway(draft, entity)) fail('has a door with no doorway', entity);
  if ((entity.solid || kind === 'exit') && !draft.hasOpenSides(x, y, 1))
    fail(`has a ${kind} that cannot be reached`, entity);
}

function* verifyPassageWidth(draft: WorkingDraft, start: Cell, exits: Entity[], exitCells: Set<number>): Steps {
  const { passageWidth: side, width } = draft;
  const regions = yield* Regions.of(draft, side);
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
