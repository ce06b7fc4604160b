import { Mark } from '../../kit/marks';
import type { WorkingDraft } from '../../kit/working-draft';
import { mount } from '../../model/entity';
import { Code, type TerrainLight } from '../../model/terrain';

export const TORCH_LIGHT: TerrainLight = { colour: 0xffb060, radius: 5 };

const SPACING = 7;

/** How far to the right of a cell of the level the next place for a corridor's torch is. The rows are staggered. */
function stepsToTorch(x: number, y: number): number {
  return (((3 * y - x) % SPACING) + SPACING) % SPACING;
}

export function isTorchPlace(x: number, y: number): boolean {
  return stepsToTorch(x, y) === 0;
}

/** Hangs torches along one row of wall, wherever a corridor runs below it. */
export function hangCorridorTorches(draft: WorkingDraft, y: number): void {
  const { marks, width, origin } = draft;
  const { codes } = draft.grid;
  // Counted in the level's cells, so that chunks agree.
  const first = (1 + stepsToTorch(origin.x + 1, origin.y + y)) | 0;
  // A maze is all corridor and would be far too bright, so it uses only one place in three.
  const skips = draft.request?.generator.fillsMap ? 3 : 1;
  const step = skips * SPACING;
  for (let x = first + (y % skips) * SPACING, cell = (y * width + x) | 0; x < width - 1; x += step, cell += step) {
    const below = cell + width;
    if (codes[below] === Code.Floor && !(marks[below] & (Mark.Room | Mark.Clear))) hangTorch(draft, x, y);
  }
}

/** Hangs a torch on a cell, if that is bare wall with wall on both sides. */
export function hangTorch(draft: WorkingDraft, x: number, y: number): void {
  const { codes } = draft.grid;
  const cell = (y * draft.width + x) | 0;
  const isWall = (codes[cell - 1] | codes[cell] | codes[cell + 1]) === Code.Wall;
  if (!isWall || draft.marks[cell] & Mark.Taken || draft.grid.paintAt(x, y)) return;
  const light = { colour: TORCH_LIGHT.colour, radius: TORCH_LIGHT.radius };
  mount(draft.put('fixture', 'torch', x, y, false, { light }));
}
