import { Note, type FeatureGround } from './site';

/**
 * Removes each part of a feature that lies wholly in rock, where nobody could see it. Returns whether there was any.
 */
export function fillPockets({ notes, width, draft }: FeatureGround, cells: readonly number[]): boolean {
  const isMet = draft.scratch.bytes(notes.length);
  const queue = draft.scratch.list(cells.length);
  let count = 0;
  for (const cell of cells)
    if (notes[cell] & Note.Covered && notes[cell] & Note.Open) isMet[(queue[count++] = cell)] = 1;
  for (let at = 0; at < count; at++) {
    for (let way = 0; way < 4; way++) {
      const next = queue[at] + (way & 1 ? 2 - way : (way - 1) * width);
      if (!isMet[next] && notes[next] & Note.Covered) isMet[(queue[count++] = next)] = 1;
    }
  }
  const pockets = cells.filter((cell) => notes[cell] & Note.Covered && !isMet[cell]);
  for (const cell of pockets) notes[cell] &= ~Note.Covered;
  return pockets.length > 0;
}
