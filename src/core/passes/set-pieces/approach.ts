import { type Cell, contains, STEPS } from '../../base/geometry';
import { Mark } from '../../kit/marks';
import { SHORT_CORRIDOR } from '../../kit/terrain/doorways';
import type { WorkingDraft } from '../../kit/working-draft';
import { type Entity, footprintOf, isDoor } from '../../model/entity';

/** The facts about the corridor outside a set piece that decide whether it needs a door. */
export interface Approach {
  /** Whether it opens into a room with no door, as a nook or a short corridor may. */
  readonly opensIntoRoom: boolean;
  /** Whether it is short, and ends at one door, which then serves the set piece too. */
  readonly hasDoor: boolean;
}

export function approachAt(draft: WorkingDraft, outside: Cell): Approach {
  if (draft.isMarked(outside.x, outside.y, Mark.Room)) return { opensIntoRoom: false, hasDoor: false };
  const most = SHORT_CORRIDOR * draft.passageWidth;
  const cells = [outside];
  const doors = new Set<Entity>();
  let opensIntoRoom = false;
  for (let next = 0; next < cells.length && next < 2 * most; next++) {
    for (const step of STEPS) {
      const [x, y] = [cells[next].x + step.x, cells[next].y + step.y];
      if (!draft.isWalkable(x, y) || cells.some((cell) => cell.x === x && cell.y === y)) continue;
      // Only cells that are marked clear can hold a door, so most cells need no search of the entities.
      const door =
        draft.isMarked(x, y, Mark.Clear) &&
        draft.entities.find((each) => isDoor(each) && contains(footprintOf(each), x, y));
      if (door) doors.add(door);
      else if (draft.isMarked(x, y, Mark.Room)) opensIntoRoom = true;
      else cells.push({ x, y });
    }
  }
  return { opensIntoRoom, hasDoor: !opensIntoRoom && cells.length <= most && doors.size === 1 };
}
