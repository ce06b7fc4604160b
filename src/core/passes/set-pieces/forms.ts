import { beside, someCell } from '../../base/cells';
import { DungeonError } from '../../base/errors';
import type { Cell } from '../../base/geometry';
import { finish } from '../../base/steps';
import { Mark } from '../../kit/marks';
import type { Solver } from '../../kit/part';
import type { Doorway } from '../../kit/prefab/doorways';
import { type Piece, piecesOf } from '../../kit/prefab/piece';
import { aboutPiece, type Prefab } from '../../kit/prefab/prefab';
import { placePiece, stampPiece } from '../../kit/prefab/stamp';
import { farthestOf, floodFrom } from '../../kit/terrain/distances';
import { Regions } from '../../kit/terrain/regions';
import { cornersCovering } from '../../kit/terrain/squares';
import { WorkingDraft } from '../../kit/working-draft';
import { isTrap } from '../../model/entity';

/** A prefab in one orientation, and the one doorway by which it is entered. */
export interface Entrance {
  readonly piece: Piece;
  readonly doorway: Doorway;
}

/** The ways in which a prefab can be built on floors of one `passageWidth` and `minWall`. */
export interface Forms {
  readonly entrances: readonly Entrance[];
  /** The entrances by the direction in which their doorways lead out. */
  readonly byWay: readonly (readonly Entrance[])[];
  /** The most steps from the floor outside a doorway to any cell of it. */
  readonly longestWalk: number;
  /** Why there is no entrance, if there is none. */
  readonly fault?: DungeonError;
}

const known = new WeakMap<Prefab, Record<number, Forms>>();

/**
 * Has the solver play a prefab by itself from each doorway, and keeps the entrances from which it can be solved. The
 * result is cached.
 */
export function formsOf(prefab: Prefab, draft: WorkingDraft, solver: Solver): Forms {
  const { passageWidth, minWall } = draft;
  if (!known.has(prefab)) known.set(prefab, {});
  return (known.get(prefab)![16 * passageWidth + 4 * minWall.width + minWall.height] ??= survey(prefab, draft, solver));
}

function survey(prefab: Prefab, { passageWidth, minWall, depth, random }: WorkingDraft, solver: Solver): Forms {
  const ground = { passageWidth, minWall, depth, random, width: Infinity, height: Infinity };
  const entrances: Entrance[] = [];
  let longestWalk = 0;
  let fault: DungeonError | undefined;
  try {
    const pieces = piecesOf(prefab, ground);
    // With a hero of one cell and thin walls, all orientations play alike. Only one is played, since that costs as much
    // as generating a floor.
    const isAlike = passageWidth * minWall.width * minWall.height === 1;
    const verdicts = new Map<unknown, string | undefined>();
    for (const piece of pieces) {
      for (const [index, doorway] of piece.doorways.entries()) {
        const key = isAlike && piece.doorways.length === pieces[0].doorways.length ? index : doorway;
        if (!verdicts.has(key)) {
          const alone = new WorkingDraft({ ...ground, width: piece.width, height: piece.height });
          stampPiece(alone, placePiece(piece, 0, 0));
          alone.start = doorway.inside;
          const walk = farthestOf(finish(floodFrom(alone, alone.start)));
          longestWalk = Math.max(longestWalk, walk + doorway.gap.width + doorway.gap.height + passageWidth);
          verdicts.set(key, finish(solver.findFault(alone))?.[0] ?? findNarrowness(alone));
        }
        const verdict = verdicts.get(key);
        if (verdict) fault = aboutPiece(prefab.name, new DungeonError(`It ${verdict}.`)) as DungeonError;
        else entrances.push({ piece, doorway });
      }
    }
  } catch (error) {
    if (!(error instanceof DungeonError)) throw error;
    fault = error;
  }
  const byWay = [0, 1, 2, 3].map((way) => entrances.filter(({ doorway }) => doorway.way === way));
  return { entrances, byWay, longestWalk, fault: entrances.length > 0 ? undefined : fault };
}

/**
 * A wide hero must be able to reach every chest that a narrow one can, and to avoid the traps wherever a narrow one
 * can.
 */
function findNarrowness(alone: WorkingDraft): string | undefined {
  const { passageWidth } = alone;
  const isFair = (): boolean => countChestsInReach(alone, passageWidth) === countChestsInReach(alone, 1);
  if (passageWidth === 1) return undefined;
  if (!isFair()) return `has a chest that a hero of "passageWidth" ${passageWidth} cannot reach`;
  for (const { x, y } of alone.entities.filter(isTrap)) alone.marks[y * alone.width + x] |= Mark.Blocked;
  return isFair() ? undefined : `has a way between its traps that is too narrow for "passageWidth" ${passageWidth}`;
}

function countChestsInReach(alone: WorkingDraft, side: number): number {
  const regions = finish(Regions.of(alone, side));
  const regionAt = (x: number, y: number): number =>
    alone.grid.has(x, y) ? regions.regionAt(y * alone.width + x) : -1;
  const first = regionAt(alone.start!.x, alone.start!.y);
  const isReached = (cell: Cell): boolean =>
    first >= 0 && someCell(cornersCovering(cell, side), (x, y) => regionAt(x, y) === first);
  return alone.entities.filter((entity) => entity.kind === 'chest' && beside(entity).some(isReached)).length;
}
