import type { Box } from '../core/space/geometry';

/** Visits a box row after row. */
export function eachCell({ x: left, y: top, width, height }: Box, visit: (x: number, y: number) => unknown): void {
  for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) visit(x, y);
}
