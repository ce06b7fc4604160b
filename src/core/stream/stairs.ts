import { DungeonError } from '../errors';
import { finish } from '../generation/steps';
import { findReach } from '../passes/distances';
import { canHoldExit } from '../passes/exits';
import { Regions } from '../passes/regions';
import { cornersCovering, findCell } from '../passes/squares';
import { cellsIn } from '../space/cells';
import { around, type Box, type Cell, contains, grow, intersect, STEPS, stepsBetween } from '../space/geometry';
import { squareFits, staysJoined } from '../space/stays-joined';
import { LASTING_MARKS } from './chunk';
import { Patch, type Surroundings } from './patch';

/** Every region in which a wide square has this many places is linked to the rest, and a patch this much wider shows it. */
const ROOM_TO_TRAVEL = 8;

/** The start is looked for this near the wanted cell, then farther. */
const START_REACHES = [6, 24, 96, 256];

/** Where the start or some stairs could go in a part of the level. Its cells are the level's. */
class Spots {
  readonly patch: Patch;
  private readonly regions: Regions;
  private readonly sizes: Int32Array;

  constructor(level: Surroundings, box: Box, people: readonly Cell[]) {
    const area = intersect(grow(box, ROOM_TO_TRAVEL + (level.config.passageWidth ?? 1)), level.bounds);
    const patch = (this.patch = new Patch(level, area).occupy(people).heedMarks().seal());
    const regions = (this.regions = finish(Regions.of(patch, patch.passageWidth)));
    this.sizes = regions.sizes();
  }

  /** The first of the cells that is accepted and has free cells all around it, or else the first that is accepted. */
  choose(cells: readonly Cell[], accept: (local: Cell) => boolean): Cell | undefined {
    const { patch } = this;
    const isFree = (x: number, y: number): boolean => patch.canPlace(x, y, false);
    const find = (isRoomy: boolean): Cell | undefined =>
      cells.find((cell) => {
        const { x, y } = { x: cell.x - patch.origin.x, y: cell.y - patch.origin.y };
        return (isRoomy ? squareFits(isFree, x - 1, y - 1, 3) : isFree(x, y)) && accept({ x, y });
      });
    return find(true) ?? find(false);
  }

  readonly holdsExit = (local: Cell): boolean => canHoldExit(this.patch, local, this.isTravelled);

  readonly isTravelled = (x: number, y: number): boolean => {
    const { patch } = this;
    if (!squareFits(patch.isOpen, x, y, patch.passageWidth)) return false;
    return patch.passageWidth === 1 || this.sizes[this.regions.regionAt(y * patch.width + x)] >= ROOM_TO_TRAVEL;
  };
}

/** The roomy cell nearest to `wanted`. The stairs up, if there are any, go beside it, to the north if they can. */
export function findStart(level: Surroundings, wanted: Cell): { start: Cell; up?: Cell } {
  const { stairsUp, passageWidth = 1 } = level.config;
  for (const reach of START_REACHES) {
    const box = intersect(around(wanted, reach), level.bounds);
    const spots = new Spots(level, box, []);
    const cells = cellsIn(box).sort((a, b) => stepsBetween(a, wanted) - stepsBetween(b, wanted));
    for (const way of stairsUp ? STEPS : [undefined]) {
      const stairsBeside = ({ x, y }: Cell): Cell | undefined => way && { x: x + way.x, y: y + way.y };
      const start = spots.choose(cells, (cell) => {
        const up = stairsBeside(cell);
        const holdsHero = (x: number, y: number): boolean =>
          spots.isTravelled(x, y) && !(up && contains(cornersCovering(up, passageWidth), x, y));
        return (!up || spots.holdsExit(up)) && findCell(cornersCovering(cell, passageWidth), holdsHero) !== undefined;
      });
      if (start) return { start, up: stairsBeside(start) };
    }
  }
  throw new DungeonError(
    'There is no room for the start; use a larger "width" and "height", or a smaller "passageWidth" or "minWall".',
  );
}

/** The cell for the stairs among those just found in `box`: the farthest from the start, which comes first in `people`. */
export function findStairsAmong(
  level: Surroundings,
  found: readonly Cell[],
  box: Box,
  people: readonly Cell[],
): Cell | undefined {
  const spots = new Spots(level, box, people);
  return spots.choose(
    [...found].sort((a, b) => stepsBetween(b, people[0]) - stepsBetween(a, people[0])),
    spots.holdsExit,
  );
}

/** The free cell of a whole container that is the longest walk from the start, which comes first in `people`. */
export function findFarthestStairs(level: Surroundings, people: readonly Cell[]): Cell | undefined {
  const { patch, holdsExit } = new Spots(level, level.bounds, people);
  const cellAt = (index: number): Cell => ({ x: index % patch.width, y: Math.floor(index / patch.width) });
  const order = finish(findReach(patch, people[0])).order.reverse();
  let index = order.find((index) => holdsExit(cellAt(index)));
  if (index === undefined) {
    // In a container this cramped, stairs that crowd the start or a door are better than none.
    patch.marks.forEach((marks, i) => (patch.marks[i] = marks & ~LASTING_MARKS));
    for (const { x, y } of people) patch.keepClear({ x, y, width: 1, height: 1 });
    // At worst they take the farthest cell that is free, and a wide hero may only be able to touch them.
    const isFree = ({ x, y }: Cell): boolean => patch.canPlace(x, y, false) && staysJoined(patch.isOpen, x, y, 1);
    index = order.find((index) => holdsExit(cellAt(index))) ?? order.find((index) => isFree(cellAt(index)));
  }
  return index === undefined ? undefined : cellAt(index);
}
