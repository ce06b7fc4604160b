import { everyCell, someCell } from '../../base/cells';
import { around, type Cell, grow, intersect, STEPS } from '../../base/geometry';
import { Code } from '../../model/terrain';
import { Mark } from '../marks';
import { isDiggable } from '../terrain/tunnels';
import type { WorkingDraft } from '../working-draft';

/**
 * Digs one cell of wall beside a passage, for something solid that would block the passage itself. It opens on that
 * passage alone, and leaves the walls around it as thick as `minWall`.
 *
 *     #####      #####
 *     #####  ->  ##&##
 *     .....      .....
 */
export function digAlcove(draft: WorkingDraft, passage: Cell): Cell | undefined {
  const { grid, minWall } = draft;
  if (!draft.canPlace(passage.x, passage.y, false) || draft.isMarked(passage.x, passage.y, Mark.Room)) return undefined;
  for (const step of STEPS) {
    const { x, y } = { x: passage.x + step.x, y: passage.y + step.y };
    const isWall = (cellX: number, cellY: number): boolean => grid.codeAt(cellX, cellY) === Code.Wall;
    const behind = intersect(around({ x, y }, 1), around({ x: x + step.x, y: y + step.y }, 1));
    if (
      !isDiggable(draft, x, y) ||
      draft.isMarked(x, y, Mark.Taken) ||
      !everyCell(behind, (cellX, cellY) => isWall(cellX, cellY) && !grid.paintAt(cellX, cellY))
    )
      continue;
    draft.set(x, y, draft.terrainAt(passage.x, passage.y));
    const isBlock = (left: number, top: number): boolean => everyCell({ x: left, y: top, ...minWall }, isWall);
    const isThick = (cellX: number, cellY: number): boolean =>
      !isWall(cellX, cellY) ||
      someCell({ x: cellX - minWall.width + 1, y: cellY - minWall.height + 1, ...minWall }, isBlock);
    if (everyCell(grow(around({ x, y }, 0), minWall.width - 1, minWall.height - 1), isThick)) return { x, y };
    draft.set(x, y, 'wall');
  }
  return undefined;
}
