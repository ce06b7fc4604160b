import { someCell } from '../core/base/cells';
import { type Box, contains } from '../core/base/geometry';
import type { Level } from '../core/model/level';
import { isInRoom, type Room } from '../core/model/room';

/** The buildings whose bounds reach into a box. */
export function buildingsIn(level: Level, box: Box): Room[] {
  return level.roomsIn(box).filter(({ kind }) => kind === 'building');
}

/** Whether a cell is inside a building or in its walls. The yard in the notch of an L is neither. */
export function isPartOf(building: Room, x: number, y: number): boolean {
  if (!contains(building, x, y)) return false;
  if (!building.mask || isInRoom(building, x, y)) return true;
  const { interior } = building;
  // The walls are as thick around the notch as they are along the bounds.
  const [across, down] = [building.width - interior.width, building.height - interior.height];
  const near = {
    x: x - across + interior.x - building.x,
    y: y - down + interior.y - building.y,
    width: across + 1,
    height: down + 1,
  };
  return someCell(near, (column, row) => isInRoom(building, column, row));
}
