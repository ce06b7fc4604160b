import { type Cell, contains } from '../../core/base/geometry';
import { isHiddenDoor } from '../../core/model/door';
import { isBreakable } from '../../core/model/entity';
import type { Walker } from '../../core/model/obstacles';
import type { Point } from '../actor';
import { obstaclesOf } from '../physics/obstacle-index';
import type { Axis } from '../physics/sweep';
import type { Stage } from '../stage/stage';
import type { Hit } from './options';

/**
 * On a streamed level, following a line generates the terrain that it crosses, so it is cut short at this many cells.
 */
const LONGEST_STREAMED_LINE = 128;

export const NO_NORMAL: Point = { x: 0, y: 0 };

/** The normal of a surface that is met by going one way along an axis. */
export function normalOf(axis: Axis, way: number): Point {
  return axis === 'x' ? { x: -way, y: 0 } : { x: 0, y: -way };
}

/** The `Hit` that a game is given for a blocking cell. It leaves out a door that is secret or not yet discovered. */
export function hitAt(stage: Stage, walker: Walker, cell: Cell, point: Point, normal: Point): Hit {
  const { level } = stage;
  const isOnMap = contains(level.bounds, cell.x, cell.y);
  const found = isOnMap ? obstaclesOf(stage, true).stopperAt(cell.x, cell.y, walker) : undefined;
  const looksLikeWall = found !== undefined && isHiddenDoor(found);
  const isKnown = found && level.entity(found.id) === found && (!looksLikeWall || isBreakable(found));
  const terrain = looksLikeWall ? 'wall' : level.terrainAt(cell.x, cell.y);
  return { cell, terrain, entity: isKnown ? found : undefined, point, normal };
}

/** A move in pixels. On a streamed level it is shortened to the longest line that may be followed. */
export function withinReach({ level, painter }: Stage, move: Point): Point {
  if (!level.isStreamed) return move;
  const cells = Math.hypot(move.x / painter.tileSize.width, move.y / painter.tileSize.height);
  const share = LONGEST_STREAMED_LINE / cells;
  return share < 1 ? { x: move.x * share, y: move.y * share } : move;
}
