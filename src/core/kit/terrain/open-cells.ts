import { inSlices, type Steps } from '../../base/steps';
import { Mark, MarkBit } from '../marks';
import type { WorkingDraft } from '../working-draft';

export const enum Quad {
  /** A 1 in each of the four cells. */
  Ones = 0x01010101,
}

/**
 * 1 for each cell where a square of `side`, with its top left corner there, has only open cells under it. The edge of a
 * sealed draft is never open, so code that walks these cells needs no bounds checks.
 */
export function* findOpenCells(draft: WorkingDraft, side: number = 1): Steps<Uint8Array> {
  const { marks, width } = draft;
  const { codes, palette } = draft.grid;
  const open = draft.scratch.bytes(codes.length);
  const quads = codes.length >> 2;
  yield* inSlices(quads, 1, (from, to) =>
    markOpen(quadsOf(open), quadsOf(codes), palette.walkable, quadsOf(marks), from, to),
  );
  for (let i = 4 * quads; i < codes.length; i++) open[i] = marks[i] & Mark.Blocked ? 0 : palette.walkable[codes[i]];
  for (let grown = 1; grown < side; grown++) {
    yield* inSlices(codes.length - width - 1, 0.25, (from, to) => {
      for (let i = from; i < to; i++) open[i] &= open[i + 1] & open[i + width] & open[i + width + 1];
    });
  }
  return open;
}

/**
 * A view of the same memory with four cells in each number, which makes a pass over every cell about three times as
 * fast.
 */
export function quadsOf(cells: Uint8Array): Int32Array {
  return new Int32Array(cells.buffer, cells.byteOffset, cells.length >> 2);
}

/** How many cells of a mask are 1. */
export function* countOnes(cells: Uint8Array): Steps<number> {
  const quads = quadsOf(cells);
  let count = 0;
  yield* inSlices(quads.length, 0.25, (from, to) => (count += sumQuads(quads, from, to)));
  for (let i = 4 * quads.length; i < cells.length; i++) count += cells[i];
  return count;
}

function sumQuads(quads: Int32Array, from: number, to: number): number {
  let sum = 0;
  // The product has the sum of the four cells in its top byte.
  for (let i = from; i < to; i++) sum += Math.imul(quads[i], Quad.Ones) >> 24;
  return sum;
}

function markOpen(
  open: Int32Array,
  codes: Int32Array,
  walkable: Uint8Array,
  marks: Int32Array,
  from: number,
  to: number,
): void {
  for (let i = from; i < to; i++) {
    const quad = codes[i];
    // Wall is 0 and floor is 1, so a quad of nothing else already says which of its cells are walkable.
    const isWalkable =
      (quad & ~Quad.Ones) === 0
        ? quad
        : walkable[quad & 255] |
          (walkable[(quad >> 8) & 255] << 8) |
          (walkable[(quad >> 16) & 255] << 16) |
          (walkable[quad >>> 24] << 24);
    open[i] = isWalkable & ~(marks[i] >> MarkBit.Blocked);
  }
}
