import type { CellTest } from '../base/cells';

/** Whether a square of `side` cells, with its top left corner here, is all open. */
export function squareFits(isOpen: CellTest, x: number, y: number, side: number): boolean {
  for (let dy = 0; dy < side; dy++) for (let dx = 0; dx < side; dx++) if (!isOpen(x + dx, y + dy)) return false;
  return true;
}

/**
 * Whether a cell can be blocked without cutting any route, both for a single cell and for a square of `passageWidth`.
 * It looks only at the cells right around, so it works on an endless map too, and costs the same on any map.
 */
export function staysJoined(isOpen: CellTest, x: number, y: number, passageWidth: number): boolean {
  return countArcs(isOpen, x, y, 1) === 1 && (passageWidth === 1 || countArcs(isOpen, x, y, passageWidth) <= 1);
}

/**
 * Blocking a cell removes the positions where a square would cover it. Around those positions is a ring of others. This
 * counts the unbroken arcs of that ring which touch a lost position. If there is only one arc, every route has a
 * detour.
 */
function countArcs(isOpen: CellTest, x: number, y: number, side: number): number {
  let ringX = x - side;
  let ringY = y - side;
  let arcs = 0;
  let touches = false;
  let firstArcTouches: boolean | undefined;
  for (let edge = 0, dx = 1, dy = 0; edge < 4; edge++, [dx, dy] = [-dy | 0, dx]) {
    for (let along = 0; along <= side; along++, ringX += dx, ringY += dy) {
      if (squareFits(isOpen, ringX, ringY, side)) {
        touches ||= along > 0 && squareFits(isOpen, ringX - dy, ringY + dx, side);
        continue;
      }
      // The arc that the walk began in may go on from the ring's end, so it is counted last.
      if (firstArcTouches === undefined) firstArcTouches = touches;
      else if (touches) arcs++;
      touches = false;
    }
  }
  return arcs + Number(touches || firstArcTouches === true);
}

/**
 * The x offsets of the eight cells around one, clockwise from north. The y offset of each is the x offset of the one
 * two before it.
 */
export const RING_X = [0, 1, 1, 1, 0, -1, -1, -1];

/** `staysJoined` for a walker of one cell, given one bit for each open cell of that ring. */
export function keepsRingJoined(ring: number): boolean {
  const turned = ring | (ring << 8);
  // An arc ends at each open side whose next corner and side are not both open.
  const arcEnds = ring & 0b01010101 & ~((turned >> 1) & (turned >> 2));
  return arcEnds === 0 ? ring === 0xff : (arcEnds & (arcEnds - 1)) === 0;
}
