import { type Entity, footprintOf, isDoor } from './entity';
import { isClosedDoor } from './door';
import type { Level } from './level';
import { type CellTest, forEachCell } from '../base/cells';
import { type Box, type Cell, cellKey } from '../base/geometry';

/** Whether an entity stops a body: it is solid, or a door that is shut. */
export function blocksBody(entity: Entity): boolean {
  return entity.solid || isClosedDoor(entity);
}

/** Whether a change to an entity can change what blocks. */
export function mayBlock(entity: Entity): boolean {
  return entity.solid || isDoor(entity);
}

/** What the answer to "does this cell block?" may depend on. */
export interface Walker {
  /** The entity that it stands for, which is no obstacle to itself. */
  readonly entity?: Entity;
}

/** Tells which cells of a box stop a body, from the level alone. It holds until the level next changes. */
export function obstaclesIn(level: Level, box: Box, walker: Walker = {}): CellTest {
  const { grid } = level;
  const { walkable } = grid.palette;
  const taken = new Set<number>();
  for (const entity of level.entitiesIn(box)) {
    if (!blocksBody(entity) || entity === walker.entity) continue;
    forEachCell(footprintOf(entity), (x, y) => taken.add(cellKey(x, y)));
  }
  return (x, y) => walkable[grid.codeAt(x, y)] === 0 || (taken.size > 0 && taken.has(cellKey(x, y)));
}

/** Whether a step is a diagonal one between two obstacles that meet at a corner. */
export function isPinched(blocks: CellTest, from: Cell, to: Cell): boolean {
  const isDiagonal = Math.abs(to.x - from.x) === 1 && Math.abs(to.y - from.y) === 1;
  return isDiagonal && blocks(from.x, to.y) && blocks(to.x, from.y);
}
