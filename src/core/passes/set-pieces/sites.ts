import type { CellTest } from '../../base/cells';
import { type Box, movedBox, STEPS } from '../../base/geometry';
import type { Random } from '../../base/random';
import { Mark } from '../../kit/marks';
import { type Doorway, sweptBy, withJambs } from '../../kit/prefab/doorways';
import { type PlacedPiece, placePiece } from '../../kit/prefab/stamp';
import { countNearerThan, firstAtLeast } from '../../kit/terrain/distances';
import { SHORT_CORRIDOR } from '../../kit/terrain/doorways';
import type { WorkingDraft } from '../../kit/working-draft';
import { isStairsDown } from '../../model/entity';
import { Code } from '../../model/terrain';
import { approachAt } from './approach';
import type { Entrance, Forms } from './forms';

/** Where a set piece is to be built. */
export interface RockPocket {
  readonly placing: PlacedPiece;
  readonly doorway: Doorway;
  /** How many cells of passage lie between its wall and the floor outside. */
  readonly passage: number;
  /** Whether it was reserved before the start was chosen, and so may lie beside the start. */
  readonly isPlot?: boolean;
}

/**
 * A set piece is at least this many steps from the start, so that its guards do not attack a player who has just
 * arrived.
 */
export const LEAST_STEPS = 10;
const MOST_CELLS_TRIED = 4096;
/** A prime that is larger than any count of cells, so that stepping by it visits each cell once. */
const STRIDE = 16_777_259;
/**
 * The marks of rock that may not be dug. Rock that is reserved only to prevent shortcuts may be, since a dead end is
 * not a shortcut.
 */
const FIXED = Mark.Spared | Mark.Firm | Mark.Taken | Mark.Room;

/**
 * Looks for solid rock beside the floor. A set piece that is dug there is a dead end, so it changes no route through
 * the level.
 */
export class RockSearch {
  /** How far from the start a set piece may reach without breaking the guarantee that the stairs are far away. */
  private readonly longestWalk: number;

  constructor(
    private readonly draft: WorkingDraft,
    private readonly isTravelled: CellTest,
    stairsDistance: number,
  ) {
    this.longestWalk = stairsDistance > 0 ? stepsToStairs(draft) / Math.min(stairsDistance, 0.5) : Infinity;
  }

  find({ byWay, longestWalk }: Forms, random: Random): RockPocket | undefined {
    const { draft } = this;
    const { distances } = draft.walk!;
    const { order } = distances;
    const { width, marks, passageWidth } = draft;
    const { codes } = draft.grid;
    const first = countNearerThan(distances, LEAST_STEPS);
    const count = countNearerThan(distances, this.longestWalk - longestWalk - 2 * SHORT_CORRIDOR) - first;
    if (count <= 0) return undefined;
    const stride = STRIDE % count;
    const turn = random.int(0, 1023);
    // The offset from the corner of the square outside a doorway to the wall that it faces, for each direction in which
    // a doorway can lead out.
    const ahead = [passageWidth * width, -1, -width, passageWidth];
    const inward = [width, -1, -width, 1];
    for (let left = Math.min(count, MOST_CELLS_TRIED), place = random.int(0, count - 1) | 0; left > 0; left--) {
      place = place + stride < count ? place + stride : place + stride - count;
      const cell = order[first + place];
      if (marks[cell] & (Mark.Clear | Mark.Taken | Mark.Spared)) continue;
      for (let way = 0; way < 4; way++) {
        const wall = cell + ahead[way];
        if (codes[wall] !== Code.Wall || codes[wall + 2 * inward[way]] !== Code.Wall) continue;
        const site = this.tryAt(cell, byWay[way], turn);
        if (site) return site;
      }
    }
    return undefined;
  }

  private tryAt(cell: number, entrances: readonly Entrance[], turn: number): RockPocket | undefined {
    const { draft } = this;
    const y = (cell / draft.width) | 0;
    const x = cell - y * draft.width;
    for (let tried = 0; tried < entrances.length; tried++) {
      const { piece, doorway } = entrances[(tried + turn) % entrances.length];
      const { way, landing, gap } = doorway;
      const longest = Math.max(0, SHORT_CORRIDOR - (way & 1 ? gap.width : gap.height));
      for (let passage = 0; passage <= longest; passage++) {
        const left = (x - landing.x - STEPS[way].x * passage) | 0;
        const top = (y - landing.y - STEPS[way].y * passage) | 0;
        if (!this.isRock(left, top, piece.width | 0, piece.height | 0, 0)) continue;
        const site = { placing: placePiece(piece, left, top), doorway, passage };
        if (this.isFree(site, x, y)) return site;
      }
    }
    return undefined;
  }

  /**
   * Whether a site in rock can be dug without damaging anything, and can be entered from the square with this corner.
   */
  private isFree(site: RockPocket, x: number, y: number): boolean {
    const { draft } = this;
    const { placing, doorway } = site;
    const way = wayIn(site, draft.passageWidth);
    const isRock = ({ x, y, width, height }: Box, barred: number): boolean => this.isRock(x, y, width, height, barred);
    return (
      isRock(movedBox(placing.piece.core, placing), FIXED) &&
      isRock(way, FIXED) &&
      isRock(withJambs(draft, way, doorway.way), 0) &&
      this.isTravelled(x, y) &&
      !approachAt(draft, { x, y }).opensIntoRoom
    );
  }

  /** Whether a box is all wall, with none of the marks `barred`. Most boxes fail at a corner. */
  private isRock(left: number, top: number, across: number, down: number, barred: number): boolean {
    const { width, height, marks, grid } = this.draft;
    const { codes } = grid;
    if (left < 0 || top < 0 || left + across > width || top + down > height) return false;
    const first = top * width + left;
    const lastRow = first + (down - 1) * width;
    if ((codes[first] | codes[first + across - 1] | codes[lastRow] | codes[lastRow + across - 1]) !== Code.Wall)
      return false;
    for (let row = first; row <= lastRow; row += width) {
      for (let cell = row; cell < row + across; cell++) if (codes[cell] | (marks[cell] & barred)) return false;
    }
    return true;
  }
}

/** The cells to dig, from the inside of a set piece to the floor outside. */
export function wayIn({ placing, doorway: { inside, way, gap }, passage }: RockPocket, side: number): Box {
  return movedBox(sweptBy(inside, side, way, passage + (way & 1 ? gap.width : gap.height)), placing);
}

function stepsToStairs({ entities, walk, width }: WorkingDraft): number {
  const stairs = entities.find(isStairsDown);
  if (!stairs) return Infinity;
  const { order, nearer } = walk!.distances;
  const cell = (stairs.y * width + stairs.x) | 0;
  let place = 0;
  while (place < order.length && Math.abs(order[place] - cell) !== 1 && Math.abs(order[place] - cell) !== width)
    place++;
  return firstAtLeast(nearer, place + 1, 0, nearer.length);
}
