import type { Size } from '../../base/geometry';

/**
 * A room's mask as the corners of its outline, each the index of a cell in reading order. A corner inverts every cell
 * from itself to the right and down, so an L takes one number and a cross eight.
 */
export function packMask(mask: readonly string[]): number[] {
  const corners: number[] = [];
  mask.forEach((row, y) => {
    const above = y > 0 ? mask[y - 1] : '.'.repeat(row.length);
    for (let x = 0, differed = false; x < row.length; x++) {
      const differs = row[x] !== above[x];
      if (differs !== differed) corners.push(y * row.length + x);
      differed = differs;
    }
  });
  return corners;
}

export function unpackMask(corners: readonly number[], { width, height }: Size): string[] {
  const turns = new Uint8Array(width);
  const mask: string[] = [];
  for (let y = 0, next = 0; y < height; y++) {
    const first = next;
    while (corners[next] < (y + 1) * width) turns[corners[next++] % width] ^= 1;
    let isOut = 0;
    mask.push(y > 0 && next === first ? mask[y - 1] : Array.from(turns, (turn) => '.#'[(isOut ^= turn)]).join(''));
  }
  return mask;
}
