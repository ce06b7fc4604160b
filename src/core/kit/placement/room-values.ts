import { repeat, type Steps } from '../../base/steps';
import { forEachRun, type Room } from '../../model/room';
import type { WorkingDraft } from '../working-draft';

/**
 * A byte for each cell: what `valueOf` gives for the room that the cell is in, or 0. Where rooms overlap, the later one
 * counts.
 */
export function* valuesByRoom(draft: WorkingDraft, valueOf: (room: Room) => number): Steps<Uint8Array> {
  const mask = draft.scratch.bytes(draft.marks.length);
  yield* repeat(draft.rooms.length, 64, (index) => paint(mask, draft, draft.rooms[index], valueOf(draft.rooms[index])));
  return mask;
}

function paint(values: Uint8Array, draft: WorkingDraft, room: Room, value: number): void {
  // A room inside a building must not erase the building's value.
  if (room.building && !value) return;
  forEachRun(room, (x, y, width, height) => {
    const across = Math.min(width, draft.width - x);
    for (let first = y * draft.width + x; height > 0; height--, first += draft.width) {
      for (let cell = first; cell < first + across; cell++) values[cell] = value;
    }
  });
}
