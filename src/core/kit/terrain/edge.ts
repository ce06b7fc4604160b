import type { Size } from '../../base/geometry';
import type { WorkingDraft } from '../working-draft';

export function forEachEdgeCell({ width, height }: Size, visit: (x: number, y: number) => void): void {
  for (let y = 0; y < height; y++) {
    const stride = y === 0 || y === height - 1 ? 1 : width - 1;
    for (let x = 0; x < width; x += stride) visit(x, y);
  }
}

/** The indexes of the walkable cells on a draft's edge. */
export function gapsInEdge({ grid: { codes, palette, width } }: WorkingDraft): number[] {
  const gaps: number[] = [];
  const scan = (first: number, end: number, stride: number): void => {
    for (let cell = first; cell < end; cell += stride) if (palette.walkable[codes[cell]]) gaps.push(cell);
  };
  scan(0, width, 1);
  scan(width, codes.length - width, width);
  scan(2 * width - 1, codes.length - width, width);
  scan(codes.length - width, codes.length, 1);
  return gaps;
}

export function isOnEdge({ width, height }: Size, x: number, y: number): boolean {
  return x === 0 || y === 0 || x === width - 1 || y === height - 1;
}
