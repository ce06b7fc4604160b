import { Note, type FeatureGround } from './site';

const ROOM_FLOOR = Note.Open | Note.Room;

/** Whether a feature covers more than `share` of some room. `cells` are those that it may cover. */
export function drownsRoom({ notes, width, draft }: FeatureGround, cells: readonly number[], share: number): boolean {
  const isMet = draft.scratch.bytes(notes.length);
  const queue = draft.scratch.list(notes.length);
  for (const first of cells) {
    if (isMet[first] || (notes[first] & ROOM_FLOOR) !== ROOM_FLOOR) continue;
    isMet[(queue[0] = first)] = 1;
    let count = 1;
    let covered = 0;
    for (let at = 0; at < count; at++) {
      if (notes[queue[at]] & Note.Covered) covered++;
      for (let way = 0; way < 4; way++) {
        const next = queue[at] + (way & 1 ? 2 - way : (way - 1) * width);
        if (!isMet[next] && (notes[next] & ROOM_FLOOR) === ROOM_FLOOR) isMet[(queue[count++] = next)] = 1;
      }
    }
    if (covered > share * count) return true;
  }
  return false;
}
