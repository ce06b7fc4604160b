import { Mark } from '../generation/draft';
import { NO_WAY, type RoutePlan, Router } from '../generation/router';
import { finish } from '../generation/steps';
import { footprintOf } from '../level/entity';
import type { Level } from '../level/level';
import { Code } from '../level/terrain';
import { findReach } from '../passes/distances';
import { canHoldExit, digNiche, findTravelledSquares, loopTestOf } from '../passes/exits';
import { Regions } from '../passes/regions';
import { farSpots } from '../passes/spots';
import { cornersCovering, findCell } from '../passes/squares';
import { digTunnels } from '../passes/tunnels';
import type { Random } from '../random/random';
import { beside, forEachCell, someCell } from '../space/cells';
import { around, type Cell, grow, intersect, stepsBetween } from '../space/geometry';
import { barsWay } from '../space/search-area';
import { squareFits } from '../space/stays-joined';
import { Patch } from '../stream/patch';
import { findArrival, openCellsOf } from './arrival';

/** How far from the start a new exit may go, on a streamed level and on a finite one. */
const STREAMED_REACH = 40;
const FINITE_REACH = 128;
/** Of this many good cells, stairs down take the farthest from the start and stairs up the nearest. */
const CHOICES = 12;
/** A site keeps this far from other exits and from the start, room allowing. */
const SITE_GAP = 8;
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
    if (barsWay(entity)) patch.mark(footprint, Mark.Blocked);
    // A door needs both its ends, and a key the square in which a wide hero picks it up.
    if (entity.kind === 'door' || entity.kind === 'key') patch.keepClear(grow(footprint, patch.passageWidth));
  }
  const from = patch.fromLevel(start);
  const isTravelled = finish(findTravelledSquares(patch, from));
  const cellAt = (index: number): Cell => ({ x: index % patch.width, y: Math.floor(index / patch.width) });
  const reach = finish(findReach(patch, from));
  const { order } = reach;
  const places = random.shuffle(order.map((_, place) => place));

  const isFree = (x: number, y: number): boolean => patch.canPlace(x, y, false);
  const isRoomy = ({ x, y }: Cell): boolean => squareFits(isFree, x - 1, y - 1, 3);
  const isApart = (cell: Cell): boolean =>
    [start, ...level.exits].every((other) => stepsBetween(other, patch.toLevel(cell)) >= SITE_GAP);
  const isSeen = (cell: Cell): boolean => !isUnderRoof(level, patch.toLevel(cell));
  const fits = (cell: Cell): boolean => canHoldExit(patch, cell, isTravelled);
  const wishes = [[isRoomy, isApart, isSeen, fits], [isSeen, fits], [fits]];
  for (const tests of variant === 'up' ? wishes.slice(1) : wishes) {
    const good: number[] = [];
    for (const place of variant === 'up' ? order.keys() : places) {
      if (tests.every((test) => test(cellAt(order[place]))) && good.push(place) === CHOICES) break;
    }
    if (good.length > 0) return patch.toLevel(cellAt(order[variant === 'down' ? Math.max(...good) : good[0]]));
  }
  const isOnLoop = loopTestOf(patch, isTravelled);
  const place = places.find((each) => isOnLoop(cellAt(order[each])));
  if (place !== undefined) return patch.toLevel(cellAt(order[place]));
  const niche = digNiche(patch, patch, farSpots(patch, reach, 0, random));
  patch.copyTo(level);
  return niche && patch.toLevel(niche);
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
 * Digs a way to a cell of a streamed level that new ground has shut in, as it can where the plan has changed and that
 * ground was never saved. Returns whether anything was dug.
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
