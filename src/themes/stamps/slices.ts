import type { Box, Size } from '../../core/base/geometry';

/** A rectangle of an image, and where it lies in a picture that is put together from several. */
export interface Slice {
  readonly from: Box;
  readonly to: Box;
}

/** Nine-slice: fills a size with a rectangle whose middle repeats between its top, right, bottom and left borders. */
export function slicesOf(box: Box, size: Size, [top, right, bottom, left]: readonly number[]): Slice[] {
  const columns = spansOf(box.width, size.width, left, right);
  return spansOf(box.height, size.height, top, bottom).flatMap(([v, y, height]) =>
    columns.map(([u, x, width]) => ({
      from: { x: box.x + u, y: box.y + v, width, height },
      to: { x, y, width, height },
    })),
  );
}

/** Borders shrink if they would leave no middle, or would not fit. */
function spansOf(
  own: number,
  whole: number,
  before: number,
  after: number,
): [from: number, to: number, length: number][] {
  const head = Math.min(before, own - 1, whole);
  const tail = Math.min(after, own - 1 - head, whole - head);
  const middle = own - head - tail;
  const spans: ReturnType<typeof spansOf> = [[0, 0, head]];
  for (let at = head; at < whole - tail; at += middle) spans.push([head, at, Math.min(middle, whole - tail - at)]);
  spans.push([own - tail, whole - tail, tail]);
  return spans.filter(([, , length]) => length > 0);
}
