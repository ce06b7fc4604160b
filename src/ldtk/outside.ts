import { beside } from '../core/base/cells';
import { type Cell, contains } from '../core/base/geometry';
import { findTerrain } from '../core/model/terrain';
import type { Ground } from './level-terrain';

interface Region {
  readonly cells: readonly Cell[];
  readonly touchesEdge: boolean;
  readonly isUsed: boolean;
}

/**
 * An IntGrid cannot mark cells as outside, so the empty cells around a room read as floor. This removes the areas of
 * floor that hold nothing and are not behind an inner door. `keeps` spares those on the edge, or the enclosed ones.
 */
export function withoutOutside(
  ground: Ground,
  doorways: readonly Cell[],
  things: readonly Cell[],
  keeps: { outside: boolean; pockets: boolean },
): Ground {
  const { width, height, terrain } = ground;
  const indexOf = ({ x, y }: Cell): number => y * width + x;
  const isOnLevel = ({ x, y }: Cell): boolean => contains({ x: 0, y: 0, width, height }, x, y);
  const [doors, taken] = [doorways, things].map((cells) => new Set(cells.map(indexOf)));
  const isUnseen = terrain.map((name, at) => name !== null && findTerrain(name).walkable && !doors.has(at));
  const regions: Region[] = [];
  isUnseen.forEach((_, first) => {
    if (!isUnseen[first]) return;
    isUnseen[first] = false;
    const cells = [{ x: first % width, y: Math.floor(first / width) }];
    let [touchesEdge, touchesDoor] = [false, false];
    for (const cell of cells) {
      for (const next of beside(cell)) {
        if (!isOnLevel(next)) touchesEdge = true;
        else if (doors.has(indexOf(next))) touchesDoor = true;
        else if (isUnseen[indexOf(next)]) {
          isUnseen[indexOf(next)] = false;
          cells.push(next);
        }
      }
    }
    const isUsed = (touchesDoor && !touchesEdge) || cells.some((cell) => taken.has(indexOf(cell)));
    regions.push({ cells, touchesEdge, isUsed });
  });
  const spare = regions.filter(({ isUsed }) => !isUsed).sort((a, b) => b.cells.length - a.cells.length);
  if (spare.length === regions.length) spare.shift();
  const trimmed = [...terrain];
  for (const { cells, touchesEdge } of spare) {
    if (!(touchesEdge ? keeps.outside : keeps.pockets)) for (const cell of cells) trimmed[indexOf(cell)] = null;
  }
  return { width, height, terrain: trimmed };
}
