import { beside, cellsIn, type CellTest } from '../base/cells';
import { around, type Cell, stepsBetween } from '../base/geometry';
import { barsWay } from '../model/door';
import type { Level } from '../model/level';
import { type Address, isSameAddress } from './plan';

/**
 * Where a player arrives from `from`: beside the exit that leads back there, as near as possible to where they `stood`
 * when they left. If there is no such exit, it is the start.
 */
export function findArrival(level: Level, from: Address | undefined, stood: Cell | undefined): Cell {
  const isOpen = openCellsOf(level);
  const sides = level.exits
    .filter(({ data }) => isSameAddress(data.to, from))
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

export function openCellsOf(level: Level): CellTest {
  return (x, y) =>
    level.isWalkable(x, y) && !level.entitiesAt(x, y).some((entity) => entity.kind === 'exit' || barsWay(entity));
}
