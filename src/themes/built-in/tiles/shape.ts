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
  for (const side of [Side.W, Side.E]) {
    for (const end of [Side.N, Side.S]) {
      const corner = side === Side.W ? (end === Side.N ? Side.NW : Side.SW) : end === Side.N ? Side.NE : Side.SE;
      for (let y = 0; !(mask & corner) && y < TILE; y++) {
        const dy = end === Side.N ? y : foot - 1 - y;
        for (let dx = 0; dx < (round < HALF ? HALF : TILE); dx++) {
          const at = y * TILE + (side === Side.W ? dx : TILE - 1 - dx);
          const depth = toCorner(dx, dy, mask & side, mask & end, end === Side.S && foot < round ? foot : round);
          if (depth < depths[at]) depths[at] = depth;
        }
      }
    }
  }
  return depths;
}

function toCorner(dx: number, dy: number, joinsSide: number, joinsEnd: number, round: number): number {
  if (joinsSide) return joinsEnd ? length(dx, dy > 0 ? dy : 0) : dy;
  if (joinsEnd) return dx;
  return dx < round && dy < round ? round - length(round - dx, round - dy) : dx < dy ? dx : dy;
}

function length(dx: number, dy: number): number {
  return (Math.sqrt(dx * dx + dy * dy) + 0.5) | 0;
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
