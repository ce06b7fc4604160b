import { type CellTest, forEachCell } from '../base/cells';
import { type Box, type Cell, cellKey } from '../base/geometry';
import { isClosedDoor, toPass } from './door';
import { type Direction, type Entity, footprintOf, isDoor } from './entity';
import type { Level } from './level';

/**
 * The direction in which a walker on some cells must move to enter a door, or `undefined` if they are in it already.
 * From a corner, it is the direction along which the door is passed.
 */
export function headingInto(door: Entity, from: Box): Direction | undefined {
  const { x, y, width, height } = footprintOf(door);
  const across = from.x + from.width <= x ? 'east' : from.x >= x + width ? 'west' : undefined;
  const down = from.y + from.height <= y ? 'south' : from.y >= y + height ? 'north' : undefined;
  const { toward } = door.data;
  return toward === 'east' || toward === 'west' ? (across ?? down) : (down ?? across);
}

/** Whether an entity stops a body: it is solid, a door that is shut, or one that cannot be passed from these cells. */
export function blocksBody(entity: Entity, from?: Box): boolean {
  if (entity.solid || isClosedDoor(entity)) return true;
  return from !== undefined && isDoor(entity) && toPass(entity, headingInto(entity, from)) === 'barred';
}

/** Whether a change to an entity can change what blocks. */
export function mayBlock(entity: Entity): boolean {
  return entity.solid || isDoor(entity);
}

/** The facts about a moving actor that decide which cells block it. */
export interface Walker {
  /** The entity that it stands for, which is no obstacle to itself. */
  readonly entity?: Entity;
  /** The cells that it stands on. A one-way door is an obstacle from its wrong side, even while it is open. */
  readonly cells?: Box;
  /** Whether it passes over terrain that is flyable. */
  readonly flies?: boolean;
}

export function stopsWalker(entity: Entity, walker: Walker): boolean {
  return entity !== walker.entity && blocksBody(entity, walker.cells);
}

/**
 * Makes a test for which cells of a box block a body, from the level alone. It is valid until the level next changes.
 */
export function obstaclesIn(level: Level, box: Box, walker: Walker = {}): CellTest {
  const { grid } = level;
  const passable = walker.flies ? grid.palette.flyable : grid.palette.walkable;
  const taken = new Set<number>();
  for (const entity of level.entitiesIn(box)) {
    if (!stopsWalker(entity, walker)) continue;
    forEachCell(footprintOf(entity), (x, y) => taken.add(cellKey(x, y)));
  }
  return (x, y) => passable[grid.codeAt(x, y)] === 0 || (taken.size > 0 && taken.has(cellKey(x, y)));
}

/** Whether a step is a diagonal one between two obstacles that meet at a corner. */
export function isPinched(blocks: CellTest, from: Cell, to: Cell): boolean {
  const isDiagonal = Math.abs(to.x - from.x) === 1 && Math.abs(to.y - from.y) === 1;
  return isDiagonal && blocks(from.x, to.y) && blocks(to.x, from.y);
}
