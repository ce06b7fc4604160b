import { beside, type CellTest, findCell, forEachCell, someCell } from '../base/cells';
import { around, type Cell, grow, intersect, stepsBetween } from '../base/geometry';
import type { Random } from '../base/random';
import { finish } from '../base/steps';
import { Mark } from '../kit/marks';
import { Patch } from '../kit/patch';
import { findExitCell, findTravelledSquares } from '../kit/placement/exits';
import { listedSpots } from '../kit/placement/spots';
import { NO_WAY, type RoutePlan, Router } from '../kit/router';
import { squareFits } from '../kit/stays-joined';
import { floodFrom } from '../kit/terrain/distances';
import { Regions } from '../kit/terrain/regions';
import { cornersCovering } from '../kit/terrain/squares';
import { digTunnels } from '../kit/terrain/tunnels';
import { isSpecialDoor } from '../model/door';
import { footprintOf, isDoor } from '../model/entity';
import type { Level } from '../model/level';
import { Code } from '../model/terrain';
import { findArrival, openCellsOf } from './arrival';

/** How far from the start a new exit may go, on a streamed level and on a finite one. */
const STREAMED_REACH = 40;
const FINITE_REACH = 128;
/** A new exit keeps this far from other exits and from the start, if there is room. */
const GAP = 8;
const ROAD_TURN_COST = 2;

/** A cell for one more exit. It blocks no way, and a square of `passageWidth` can reach it from the start without a key. */
export function findExitSpot(level: Level, variant: string, people: readonly Cell[], random: Random): Cell | undefined {
  const start = findArrival(level, undefined, undefined);
  const patch = new Patch(
    level,
    intersect(level.bounds, around(start, level.isStreamed ? STREAMED_REACH : FINITE_REACH)),
  )
    .occupy([start, ...people])
    .heedMarks()
    .seal();
  for (const entity of level.entitiesAhead(patch.window)) {
    const footprint = patch.fromLevel(footprintOf(entity));
    if (entity.solid || isSpecialDoor(entity)) patch.mark(footprint, Mark.Blocked);
    // The cells on both sides of a door must stay clear, and so must the square from which a wide hero picks up a key.
    if (isDoor(entity) || ['key', 'switch'].includes(entity.kind)) patch.keepClear(grow(footprint, patch.passageWidth));
  }
  const from = patch.fromLevel(start);
  const isTravelled = finish(findTravelledSquares(patch, from));
  const cells = Array.from(finish(floodFrom(patch, from)).order, (cell) => ({
    x: cell % patch.width,
    y: Math.floor(cell / patch.width),
  }));
  // Stairs up belong near the start, and stairs down far from it.
  const spots = listedSpots(variant === 'up' ? cells : variant === 'down' ? cells.reverse() : random.shuffle(cells));
  const isSeen: CellTest = (x, y) => !isUnderRoof(level, patch.toLevel({ x, y }));
  const isApart: CellTest = (x, y) =>
    (variant === 'up' ||
      [start, ...level.exits].every((other) => stepsBetween(other, patch.toLevel({ x, y })) >= GAP)) &&
    isSeen(x, y);
  const cell =
    findExitCell(patch, { spots, isTravelled, allows: isApart }) ??
    findExitCell(patch, { spots, isTravelled, allows: isSeen }) ??
    findExitCell(patch, { spots, isTravelled, insists: true });
  patch.copyTo(level);
  return cell && patch.toLevel(cell);
}

/** Whether an exit can stand again where it stood before. */
export function isFreeForExit(level: Level, cell: Cell): boolean {
  const isOpen = openCellsOf(level);
  return (
    level.isWalkable(cell.x, cell.y) &&
    level.entitiesAt(cell.x, cell.y).length === 0 &&
    beside(cell).some(({ x, y }) => isOpen(x, y))
  );
}

/** A roof hides what is under it, and a player must be able to see the way on. */
export function isUnderRoof(level: Level, cell: Cell): boolean {
  return level.roomsIn(around(cell, 0)).some(({ kind }) => kind === 'building');
}

/** Paves the ground from an exit to the nearest road, if there is one within reach. */
export function paveRoadTo(level: Level, exit: Cell): void {
  const patch = new Patch(level, intersect(level.bounds, around(exit, 2 * STREAMED_REACH))).occupy([]).seal();
  const { width, grid } = patch;
  const from = patch.fromLevel(exit);
  const plan: RoutePlan = {
    cost: (_, to) => (patch.isOpen(to % width, Math.floor(to / width)) ? 1 : NO_WAY),
    estimate: () => 0,
    isGoal: (node) => grid.codes[node] === Code.Road && node !== from.y * width + from.x,
  };
  const route = new Router(width, patch.height, ROAD_TURN_COST, patch.scratch).route([from.y * width + from.x], plan);
  const squares = (route ?? []).map((node) => ({ x: node % width, y: Math.floor(node / width), width: 2, height: 2 }));
  for (const box of route ? [around(from, 1), ...squares] : [])
    forEachCell(box, (x, y) => patch.terrainAt(x, y) === 'ground' && patch.set(x, y, 'road'));
  patch.copyTo(level);
}

/**
 * Digs a way to a cell of a streamed level that newly generated terrain has enclosed. That can happen if the plan has
 * changed and the terrain there was never saved. Returns whether anything was dug.
 */
export function digOut(level: Level, cell: Cell): boolean {
  const patch = new Patch(level, intersect(level.bounds, around(cell, STREAMED_REACH))).seal();
  const side = patch.passageWidth;
  const local = patch.fromLevel(cell);
  const isOpenSquare = (x: number, y: number): boolean => squareFits(patch.isOpen, x, y, side);
  const room = intersect(around(local, side), grow(patch, -1));
  if (!someCell(cornersCovering(local, side), isOpenSquare)) patch.fill(room, 'floor');
  const corner = findCell(cornersCovering(local, side), isOpenSquare) ?? local;
  const regions = finish(Regions.of(patch, side));
  const sizes = regions.sizes();
  const own = regions.regionAt(corner.y * patch.width + corner.x);
  if (sizes[own] < STREAMED_REACH) {
    const kept = new Uint8Array(regions.runCount);
    kept[own] = kept[regions.largest(sizes)] = 1;
    patch.fill(room, 'floor');
    finish(digTunnels(patch, regions, kept, side));
  }
  return patch.copyTo(level);
}
