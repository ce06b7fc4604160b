import { type Cell, contains, STEPS } from '../../base/geometry';
import { Mark } from '../../kit/marks';
import { SHORT_CORRIDOR } from '../../kit/terrain/doorways';
import type { WorkingDraft } from '../../kit/working-draft';
import { type Entity, footprintOf, isDoor } from '../../model/entity';

/** The corridor outside a set piece, as far as it bears on doors. */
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
      // The cells of a doorway are kept clear, which spares most of the search.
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
