import type { Box } from '../../core';

/** Covers the chosen cells of a box with few rectangles that do not overlap: each as wide as can be, then as tall. */
export function mergeCells(box: Box, isChosen: (x: number, y: number) => boolean): Box[] {
  const left = new Uint8Array(box.width * box.height).map(
    (_, at) => +isChosen(box.x + (at % box.width), box.y + Math.floor(at / box.width)),
  );
  const rectangles: Box[] = [];
  for (let at = left.indexOf(1); at >= 0; at = left.indexOf(1, at)) {
    const x = at % box.width;
    let [width, height] = [1, 0];
    while (x + width < box.width && left[at + width]) width++;
    for (let row = at; row < left.length && !left.subarray(row, row + width).includes(0); row += box.width, height++) {
      left.fill(0, row, row + width);
    }
    rectangles.push({ x: box.x + x, y: box.y + (at - x) / box.width, width, height });
  }
  return rectangles;
}
