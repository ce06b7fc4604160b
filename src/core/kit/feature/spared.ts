import { cellsIn, forEachCell } from '../../base/cells';
import { around, type Box, contains, grow } from '../../base/geometry';
import { repeat, type Steps } from '../../base/steps';
import { isSpecialDoor } from '../../model/door';
import { footprintOf } from '../../model/entity';
import type { Room } from '../../model/room';
import { Mark } from '../marks';
import { Regions } from '../terrain/regions';
import type { WorkingDraft } from '../working-draft';

/**
 * A 1 for each cell that features must leave alone although it has no mark that says so, or `undefined` if there are
 * none.
 */
export function* findSpared(draft: WorkingDraft, chunk?: Box): Steps<Uint8Array | undefined> {
  // A room in several chunks is furnished in each, so they must all see the same ground in it.
  const isShared = ({ x, y, width, height }: Box): boolean =>
    !!chunk && !(contains(chunk, x, y) && contains(chunk, x + width - 1, y + height - 1));
  const isPlanned = (room: Room): boolean => room === draft.startRoom || room === draft.goalRoom || hasPurpose(room);
  const rooms = draft.rooms.filter((room) => isPlanned(room) || isShared(room.interior));
  const { slots, grid } = draft;
  const isFlow = draft.rooms[0]?.node !== undefined;
  if (!isFlow && rooms.length + slots.length + grid.paint.size === 0) return undefined;
  const spared = draft.scratch.bytes(draft.marks.length);
  const spare = (x: number, y: number): void => void (grid.has(x, y) && (spared[y * draft.width + x] = 1));
  yield* repeat(rooms.length, 200, (at) => forEachCell(grow(rooms[at].interior, 1), spare));
  yield* repeat(slots.length, 16, (at) => forEachCell(around(slots[at], 1), spare));
  // Each corridor of a flow is one link. If a lake covered two corridors, its bridges could join the wrong ends.
  yield* repeat(isFlow ? draft.height : 0, draft.width, (y) => {
    for (let x = 0; x < draft.width; x++) if (draft.isWalkable(x, y) && !draft.isMarked(x, y, Mark.Room)) spare(x, y);
  });
  for (const cell of grid.paint.keys()) spared[cell] = 1;
  return spared;
}

/**
 * Whether a flow has given a room a prefab or a role, such as a shop. Fight rooms do not count, since a pit makes a
 * fight better.
 */
function hasPurpose({ node, name, role = 'fight' }: Room): boolean {
  return node !== undefined && (name !== undefined || role !== 'fight');
}

/** The parts into which locked, secret and one-way doors cut a floor. */
export function* findZones(draft: WorkingDraft): Steps<Regions> {
  const { marks, width } = draft;
  const doors = draft.entities.filter(isSpecialDoor).flatMap((door) => cellsIn(footprintOf(door)));
  const cells = doors.filter(({ x, y }) => draft.isOpen(x, y)).map(({ x, y }) => y * width + x);
  for (const cell of cells) marks[cell] |= Mark.Blocked;
  const zones = yield* Regions.of(draft);
  for (const cell of cells) marks[cell] &= ~Mark.Blocked;
  return zones;
}
