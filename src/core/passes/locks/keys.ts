import { findCell } from '../../base/cells';
import type { Cell } from '../../base/geometry';
import { repeat, type Steps } from '../../base/steps';
import { Mark } from '../../kit/marks';
import { findTravelledSquares } from '../../kit/placement/exits';
import { valuesByRoom } from '../../kit/placement/room-values';
import { Setback } from '../../kit/setback';
import { floodFrom, stepBack } from '../../kit/terrain/distances';
import { cornersCovering } from '../../kit/terrain/squares';
import type { WorkingDraft } from '../../kit/working-draft';
import { LOCK_COLOURS } from './gates';

/** The fewest extra steps that fetching a key must cost. */
const LEAST_DETOUR = 4;

/**
 * If the detour to a key is shorter than this, furniture could lengthen the path to the goal until the key lies on it.
 * That path is then kept clear.
 */
const SAFE_DETOUR = 24;

/** The factor by which a cell's detour is multiplied to give its score. */
const enum Worth {
  MainPath = 1,
  NoRoom = 4,
  SideRoom = 16,
}

/**
 * Puts each lock's key in the zone before it, where fetching it is the longest detour from the way to the goal. A
 * room off the main path is better than any other cell, and open floor better than a corner where a key is missed.
 * This adds the distances to the goal into `steps`, so `steps` is of no use afterwards.
 */
export function* hideKeys(draft: WorkingDraft): Steps {
  const { zones } = draft;
  draft.walk!.isSpent = true;
  const {
    goal,
    distances: { steps: walks, order },
  } = draft.walk!;
  const { width, passageWidth } = draft;
  const isTravelled = passageWidth > 1 ? yield* findTravelledSquares(draft, draft.start) : undefined;
  const cellAt = (index: number): Cell => ({ x: index % width, y: Math.floor(index / width) });
  const cornerFor = (cell: number): Cell | undefined =>
    findCell(cornersCovering(cellAt(cell), passageWidth), isTravelled ?? draft.isOpen);
  const way = shortestWay(draft);
  yield* draft.scratch.during(() => floodFrom(draft, goal, walks));
  const rooms = yield* valuesByRoom(draft, (room) => (room.onMainPath ? Worth.MainPath : Worth.SideRoom));
  for (const [index, zone] of zones.slice(0, -1).entries()) {
    const search = new KeySearch(draft, walks, walks[order[0]], rooms, (cell) => !!cornerFor(cell));
    yield* repeat(zone.height, zone.width, (row) =>
      search.along(((zone.y + row) * width + zone.x) | 0, zone.width | 0),
    );
    const { best } = search;
    const colour = LOCK_COLOURS[index];
    if (best < 0) {
      throw new Setback(
        `There is no room to hide the ${colour} key. Ask for fewer "locks", or use a larger "width" and "height".`,
      );
    }
    draft.add({ kind: 'key', variant: colour, ...cellAt(best), data: { lock: colour } });
    draft.keepPassable(cellAt(best));
    if (walks[best] - walks[order[0]] < SAFE_DETOUR) for (const cell of way) draft.marks[cell] |= Mark.Passable;
  }
}

/** The cells of one shortest walk from the goal back to the start. */
function shortestWay({ walk, width }: WorkingDraft): number[] {
  const { goal, distances } = walk!;
  const way: number[] = [];
  for (
    let cell = goal.y * width + goal.x;
    cell >= 0 && cell !== distances.order[0];
    cell = stepBack(distances, cell, width)
  )
    way.push(cell);
  return way;
}

/** Looks for the best cell for one key. */
class KeySearch {
  best = -1;
  private bestScore = 0;

  constructor(
    private readonly draft: WorkingDraft,
    /** For each cell, the length of the shortest walk from the start to the goal that passes through it. */
    private readonly walks: Int32Array,
    private readonly direct: number,
    private readonly rooms: Uint8Array,
    private readonly isInReach: (cell: number) => boolean,
  ) {}

  along(first: number, length: number): void {
    const { width, marks } = this.draft;
    const { walks, direct } = this;
    for (let cell = first; cell < first + length; cell++) {
      const detour = walks[cell] - direct;
      if (detour < LEAST_DETOUR || marks[cell] & (Mark.Taken | Mark.Clear)) continue;
      const isRoomy = walks[cell - 1] && walks[cell + 1] && walks[cell - width] && walks[cell + width];
      const score = (detour + (isRoomy ? 6 : 0)) * (this.rooms[cell] || Worth.NoRoom);
      if (score <= this.bestScore || !this.isInReach(cell)) continue;
      this.best = cell;
      this.bestScore = score;
    }
  }
}
