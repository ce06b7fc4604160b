import type { Draft } from '../generation/draft';
import { repeat, type Steps } from '../generation/steps';
import type { Room } from '../level/room';

/** A byte for each cell: what `valueOf` gives for the room that it is inside, or 0. Of two that overlap, the later counts. */
export function* roomMask(draft: Draft, valueOf: (room: Room) => number): Steps<Uint8Array> {
  const mask = draft.scratch.bytes(draft.marks.length);
  yield* repeat(draft.rooms.length, 64, (index) => paint(mask, draft, draft.rooms[index], valueOf(draft.rooms[index])));
  return mask;
}

function paint(mask: Uint8Array, draft: Draft, { interior }: Room, value: number): void {
  const across = Math.min(interior.width, draft.width - interior.x) | 0;
  let first = (interior.y * draft.width + interior.x) | 0;
  for (let rows = interior.height | 0; rows > 0; rows--, first += draft.width) {
    for (let cell = first; cell < first + across; cell++) mask[cell] = value;
  }
}
