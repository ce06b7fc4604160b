import { beside } from '../../base/cells';
import { type Box, type Cell, cellKey, contains } from '../../base/geometry';
import { footprintOf, isDoor } from '../../model/entity';
import type { PaintedTile } from '../../model/paint';
import type { Prefab } from './prefab';

interface DrawnCell extends Cell {
  /** A doorway counts as wall. */
  readonly terrain: string;
  readonly tiles?: readonly PaintedTile[] | null;
  /** Whether it is a doorway that was drawn open. */
  readonly isSill: boolean;
}

/** What holds for a prefab in every orientation, in the cells of its drawing. */
export interface Survey {
  readonly prefab: Prefab;
  readonly cells: readonly DrawnCell[];
  /** The cells that are not wall. */
  readonly inner: readonly DrawnCell[];
  /** The doorways and drawn doors, with the middle of a row of them first. */
  readonly marked: readonly Cell[];
  /** The marked cells that have no other marked cell beside them. */
  readonly lone: readonly Cell[];
  readonly drawnCore: Box;
  readonly drawnInterior: Box;
}

export function surveyOf(prefab: Prefab): Survey {
  const doors = prefab.entities.filter(isDoor);
  const keys = new Set([...doors, ...prefab.doorways].map(({ x, y }) => cellKey(x, y)));
  // A wide door is one doorway, or there would be a way around it.
  const wide = doors.filter(({ data }) => (data.span ?? 1) > 1).map(footprintOf);
  const marked = [...doors, ...prefab.doorways.filter(({ x, y }) => !wide.some((box) => contains(box, x, y)))];
  const marksBeside = (cell: Cell): number => beside(cell).filter(({ x, y }) => keys.has(cellKey(x, y))).length;
  const cells: DrawnCell[] = [];
  prefab.terrain.forEach((terrain, index) => {
    const x = index % prefab.width;
    const y = (index - x) / prefab.width;
    const isSill = keys.has(cellKey(x, y)) && terrain !== 'wall';
    if (terrain) cells.push({ x, y, terrain: isSill ? 'wall' : terrain, tiles: prefab.paint?.[index], isSill });
  });
  const inner = cells.filter(({ terrain }) => terrain !== 'wall');
  return {
    prefab,
    cells,
    inner,
    marked: marked.sort((a, b) => marksBeside(b) - marksBeside(a)),
    lone: marked.filter((mark) => marksBeside(mark) === 0),
    drawnCore: boxAround(prefab.paint ? cells : inner),
    drawnInterior: boxAround(inner),
  };
}

export function boxAround(cells: readonly Cell[]): Box {
  let [x, y, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const cell of cells) {
    x = Math.min(x, cell.x);
    y = Math.min(y, cell.y);
    right = Math.max(right, cell.x);
    bottom = Math.max(bottom, cell.y);
  }
  return { x, y, width: right - x + 1, height: bottom - y + 1 };
}
