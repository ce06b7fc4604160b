import { clamp, type Draft } from '../../kit';

/** Reflects a position at the map's edge. Clamping it there would carve a straight line along the edge. */
export function bounce(position: number, last: number): number {
  return clamp(position < 2 ? 3 - position : position >= last ? 2 * last - 1 - position : position, 1, last);
}

/** Carves a box, grown by `swell` with rounded corners. Every cell carved lies in an open square of the walker's size. */
export function sweep(draft: Draft, x: number, y: number, width: number, height: number, swell: number): void {
  const radius = Math.max(0, swell);
  for (let rise = radius | 0, carved = -1; rise >= 0; rise--) {
    const run = Math.sqrt(radius * radius - rise * rise) | 0;
    if (run > carved) draft.fillRect(x - run, y - rise, width + 2 * run, height + 2 * rise, 'floor');
    carved = run;
  }
}
