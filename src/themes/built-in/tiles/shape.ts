import { Side } from '../../spot';
import { Picture, remembered, TILE } from '../picture';

const HALF = TILE / 2;

/** The masks of the four outer corners of a thick patch, which alone have room for a curve wider than half a tile. */
const BROAD_CORNERS = [7, 28, 112, 193];

/** A ripple that repeats with the tiles, so that a rough edge still meets its neighbours. */
const RIPPLE = [0, 0, 1, 2, 2, 2, 2, 2, 1, 0, 0, 1, 2, 2, 1, 0];

export function rippleAt(x: number, y: number): number {
  return (RIPPLE[x] + RIPPLE[y]) >> 1;
}

/**
 * How deep each pixel lies in a patch of terrain, in whole pixels: negative outside its rounded corners. All the edges,
 * shores and caps are bands of this depth. An edge that faces south lies at `foot`, which leaves room for a wall's face.
 */
export function depthIn(mask: number, radius: number, foot = TILE): Int8Array {
  const round = BROAD_CORNERS.includes(mask) ? radius : Math.min(radius, HALF - 1);
  const depths = new Int8Array(TILE * TILE).fill(TILE);
  for (const [across, along, between] of [
    [Side.W, Side.N, Side.NW],
    [Side.E, Side.N, Side.NE],
    [Side.W, Side.S, Side.SW],
    [Side.E, Side.S, Side.SE],
  ]) {
    if (mask & between) continue;
    for (let at = 0; at < depths.length; at++) {
      const dx = across === Side.W ? at & 15 : 15 - (at & 15);
      const dy = along === Side.N ? at >> 4 : foot - 1 - (at >> 4);
      let depth = mask & across ? dy : dx;
      if (mask & across && mask & along) depth = length(dx, dy > 0 ? dy : 0);
      else if (!(mask & (across | along))) {
        depth = dx < round && dy < round ? round - length(round - dx, round - dy) : dx < dy ? dx : dy;
      }
      if (depth < depths[at]) depths[at] = depth;
    }
  }
  return depths;
}

function length(dx: number, dy: number): number {
  return Math.round(Math.sqrt(dx * dx + dy * dy));
}

/** Each half of a tile depends only on the neighbours on its side, so 13 symmetric tiles yield nearly all 47. */
export function fromHalves(draw: (mask: number) => Picture): (mask: number) => Picture {
  const whole = remembered(draw);
  const withSides = (mask: number, above: Side, beside: Side, below: Side): Picture =>
    whole(
      (mask & (Side.N | Side.S)) |
        (mask & above && Side.NW | Side.NE) |
        (mask & beside && Side.W | Side.E) |
        (mask & below && Side.SW | Side.SE),
    );
  return (mask) =>
    BROAD_CORNERS.includes(mask)
      ? whole(mask)
      : new Picture()
          .overlay(withSides(mask, Side.NW, Side.W, Side.SW), 0, HALF)
          .overlay(withSides(mask, Side.NE, Side.E, Side.SE), HALF);
}
