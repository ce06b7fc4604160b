import { forEachCell } from '../../base/cells';
import type { Cell } from '../../base/geometry';
import type { Random } from '../../base/random';
import { Mark } from '../../kit/marks';
import { squareFits } from '../../kit/stays-joined';
import type { WorkingDraft } from '../../kit/working-draft';
import { isSpecialDoor } from '../../model/door';
import { footprintOf } from '../../model/entity';
import { Code } from '../../model/terrain';

/** A lever is among this many cells nearest its set piece: a room or two away. */
const NEIGHBOURHOOD = 160;

/**
 * Finds cells for the levers that a set piece needs outside it, best first. A hero of `passageWidth` can walk from each
 * of them to the square at `from` without passing a special door, so a player who finds the set piece can reach its
 * lever.
 */
export function findLeverCells(draft: WorkingDraft, from: Cell, count: number, random: Random): Cell[] {
  const { width, passageWidth: side } = draft;
  const met = draft.scratch.bytes(draft.marks.length);
  for (const door of draft.entities) {
    if (!isSpecialDoor(door)) continue;
    // These are the corners of the squares that overlap it.
    const { x, y, width: across, height: down } = footprintOf(door);
    const corners = { x: x - side + 1, y: y - side + 1, width: across + side - 1, height: down + side - 1 };
    forEachCell(corners, (cornerX, cornerY) => (met[cornerY * width + cornerX] = 1));
  }
  const queue = [(from.y * width + from.x) | 0];
  const offsets = [-width, 1, width, -1];
  const [fine, plain]: Cell[][] = [[], []];
  met[queue[0]] = 1;
  for (let next = 0; next < queue.length && next < NEIGHBOURHOOD; next++) {
    const y = (queue[next] / width) | 0;
    const x = queue[next] - y * width;
    if (!squareFits(draft.isOpen, x, y, side)) continue;
    // The end of a dead end is left free for a chest.
    if (next > 8 * side && draft.canPlace(x, y, false) && !draft.isReserved(x, y) && draft.hasOpenSides(x, y, 2)) {
      // Against a room's top wall, a lever is easy to see and is not stepped on by accident.
      const isFine = draft.isMarked(x, y, Mark.Room) && draft.grid.codeAt(x, y - 1) === Code.Wall;
      (isFine ? fine : plain).push({ x, y });
    }
    for (const offset of offsets) {
      const cell = queue[next] + offset;
      if (met[cell] === 0 && draft.grid.palette.walkable[draft.grid.codes[cell]] === 1) queue.push(cell);
      met[cell] = 1;
    }
  }
  const farther = (cells: Cell[]): Cell[] => random.shuffle(cells.slice(cells.length >> 1));
  const best = farther(fine);
  return (best.length < count ? best.concat(farther(plain)) : best).slice(0, count);
}
