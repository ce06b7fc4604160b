import { DungeonError, quote } from '../errors';
import type { Entity } from '../level/entity';
import type { Level } from '../level/level';
import { Random } from '../random/random';
import { type CellTest, beside, cellsIn, randomCellIn } from '../space/cells';
import { findPath } from '../space/find-path';
import { around, type Cell, contains, intersect, stepsBetween } from '../space/geometry';
import { barsWay } from '../space/obstacles';
import { squareFits, staysJoined } from '../space/stays-joined';
import type { Link } from './blueprint';
import type { Address } from './plan';

/** How far from the start of a streamed level an extra exit may go. */
const STREAMED_REACH = 40;

/** How many random cells are tried for an extra exit. The first half must be roomy. */
const TRIES = 4000;
/** Only after this many will a cell under a roof do. */
const TRIES_OUTDOORS = 3500;

/** Gives each link an exit of a new level. A generator makes one flight of stairs each way, so more may be added. */
export function openExits(level: Level, links: readonly Link[]): void {
  const { exits } = level;
  let awaitsStairs = level.isStreamed;
  for (const { variant, to } of links) {
    const exit = exits.find((other) => other.variant === variant && !other.data.to);
    if (exit) {
      if (isUnderRoof(level, exit)) level.move(exit, findSpot(level, to));
      exit.data.to = { ...to };
    } else if (variant === 'down' && awaitsStairs) awaitsStairs = false;
    else level.add({ kind: 'exit', variant, ...findSpot(level, to), data: { to: { ...to } } });
  }
}

/** Stairs that appear later, or that the game adds, and the other cells of a wide gate lead where the first of their kind does. */
export function linkSpareExit(entity: Entity, links: readonly Link[]): void {
  if (entity.kind !== 'exit' || entity.data.to) return;
  const find = (variant: string): Link | undefined => links.find((link) => link.variant === variant);
  const link = entity.variant === 'gate' ? (find('gate') ?? find('up')) : find(entity.variant);
  if (link && ['gate', 'up', 'down'].includes(entity.variant)) entity.data.to = { ...link.to };
}

/** A roof hides what is under it, and a player must be able to see the way on. */
function isUnderRoof(level: Level, cell: Cell): boolean {
  return level.roomsIn(around(cell, 0)).some(({ kind }) => kind === 'building');
}

/** A cell for one more exit: it blocks no way, and can be reached without a key. */
function findSpot(level: Level, to: Address): Cell {
  const { bounds, start } = level;
  const random = new Random(`${level.seed}/exit/${to.place}`);
  const box = level.isStreamed ? intersect(bounds, around(start, STREAMED_REACH)) : bounds;
  const side = level.config.passageWidth ?? 1;
  const isOpen = openCellsOf(level);
  const isEmpty: CellTest = (x, y) => level.isWalkable(x, y) && level.entitiesAt(x, y).length === 0;
  for (let tried = 0; tried < TRIES; tried++) {
    const { x, y } = randomCellIn(box, random);
    const margin = tried < TRIES / 2 ? side : 0;
    if (contains(around(start, 2), x, y) || !squareFits(isEmpty, x - margin, y - margin, 2 * margin + 1)) continue;
    // A door needs both its ends, and a solid thing its last open side.
    const isCrowding = level.entitiesAhead(around({ x, y }, 1)).length > 0;
    const isHidden = tried < TRIES_OUTDOORS && isUnderRoof(level, { x, y });
    if (!isCrowding && !isHidden && staysJoined(isOpen, x, y, side) && findPath(level, start, { x, y }))
      return { x, y };
  }
  throw new DungeonError(`There is no room for an exit to ${quote(to.place)}; use a larger "width" and "height".`);
}

/**
 * Where a traveller from `from` stands: beside the exit that leads back there, as near as can be to where they `stood`
 * when they left. With no such exit it is the start.
 */
export function findArrival(level: Level, from: Address | undefined, stood: Cell | undefined): Cell {
  const isOpen = openCellsOf(level);
  const sides = level.exits
    .filter(({ data: { to } }) => to && to.place === from?.place && to.depth === from.depth)
    .flatMap((exit) => beside(exit).reverse())
    .filter(({ x, y }) => isOpen(x, y));
  const isBeside = stood && sides.some((side) => stepsBetween(side, stood) <= 1);
  const aim = isBeside ? stood : level.start;
  const drawback = (cell: Cell): number => stepsBetween(cell, aim) + 3 * level.entitiesAt(cell.x, cell.y).length;
  const byDrawback = (a: Cell, b: Cell): number => drawback(a) - drawback(b);
  if (sides.length > 0) return sides.sort(byDrawback)[0];
  if (isOpen(level.start.x, level.start.y)) return level.start;
  // The game has blocked the start, so any open cell near it will have to do.
  const near = cellsIn(around(level.start, 4));
  return near.filter((cell) => isOpen(cell.x, cell.y)).sort(byDrawback)[0] ?? level.start;
}

function openCellsOf(level: Level): CellTest {
  return (x, y) =>
    level.isWalkable(x, y) && !level.entitiesAt(x, y).some((entity) => entity.kind === 'exit' || barsWay(entity));
}
