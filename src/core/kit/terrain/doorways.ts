import { contains } from '../../base/geometry';
import { type Entity, footprintOf } from '../../model/entity';
import { Code } from '../../model/terrain';
import type { Draft } from '../draft';
import { working, type WorkingDraft } from '../working-draft';

/** A corridor with no more cells than this between its doors has one door, not two. */
export const SHORT_CORRIDOR = 3;

/** Whether a gap of `passageWidth` begins at this cell that is walled at both sides and open at both ends. */
export function isDoorway(given: Draft, x: number, y: number, axis: 'x' | 'y'): boolean {
  const draft = working(given);
  const span = draft.passageWidth;
  const alongX = axis === 'y' ? 0 : 1;
  const alongY = 1 - alongX;
  for (let along = -1; along <= span; along++) {
    const cellX = x + along * alongX;
    const cellY = y + along * alongY;
    const isFit =
      along < 0 || along === span
        ? draft.grid.codeAt(cellX, cellY) === Code.Wall
        : draft.openAt(cellX, cellY) &
          draft.openAt(cellX - alongY, cellY - alongX) &
          draft.openAt(cellX + alongY, cellY + alongX);
    if (!isFit) return false;
  }
  return true;
}

export function standsInDoorway(draft: WorkingDraft, door: Entity): boolean {
  const { start } = draft;
  const { span, axis = 'x' } = door.data;
  if (
    span !== draft.passageWidth ||
    (start && (start.x === door.x || start.y === door.y) && contains(footprintOf(door), start.x, start.y))
  )
    return false;
  return isDoorway(draft, door.x, door.y, axis);
}
