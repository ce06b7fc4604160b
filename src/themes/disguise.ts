import { type Box, grow, type Size } from '../core/base/geometry';
import { footprintOf } from '../core/model/entity';
import type { Level } from '../core/model/level';
import { isHiddenDoor } from '../core/model/door';

/** How many cells from a secret door may be disguised as wall, and so how far away an edit may change that disguise. */
export const DISGUISE_REACH = 3;

/**
 * The cells near a box that are drawn as wall because of secret doors, apart from the rooms behind them. A door is one
 * cell deep, which art for thick walls cannot draw, so the whole passage through the wall is disguised.
 */
export function disguisesNear(level: Level, box: Box, minWall: Size): Box[] {
  const doors = level.entitiesIn(grow(box, DISGUISE_REACH)).filter(isHiddenDoor);
  return doors.map((door) => {
    const { x, y, width, height } = footprintOf(door);
    const [dx, dy] = door.data.axis === 'y' ? [1, 0] : [0, 1];
    const thickness = Math.min(dx ? minWall.width : minWall.height, DISGUISE_REACH);
    const isWall = (across: number, down: number, step: number): boolean =>
      level.terrainAt(x + across + step * dx, y + down + step * dy) === 'wall';
    const isFlanked = (step: number): boolean => isWall(-dy, -dx, step) && isWall(dy * width, dx * height, step);
    const [back, ahead] = [-1, 1].map((way) => {
      let depth = 0;
      while (depth < thickness && isFlanked(way * (depth + 1))) depth++;
      // Anything longer than the wall is thick is a corridor.
      return depth % thickness;
    });
    return {
      x: x - back * dx,
      y: y - back * dy,
      width: width + (back + ahead) * dx,
      height: height + (back + ahead) * dy,
    };
  });
}
