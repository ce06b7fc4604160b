import { Side } from '../../spot';
import { TILE } from '../picture';

/** A ripple that repeats with the tiles, so that a rough edge still meets its neighbours. */
const RIPPLE = [0, 0.3, 1, 1.2, 1, 0.3, 0, 0, 0.4, 0.8, 0.4, 0, 0.6, 1, 0.6, 0];

export function rippleAt(x: number, y: number): number {
  return (RIPPLE[x] + RIPPLE[(y + 5) % TILE]) * 0.7;
}

/**
 * How deep each pixel lies in a patch of terrain, in pixels: negative outside its rounded corners. All the edges,
 * shores and caps are bands of this depth. An edge that faces south lies at `foot`, which leaves room for a wall's face.
 */
export function depthIn(mask: number, radius: number, foot = TILE): (x: number, y: number) => number {
  const isThin = !(mask & (Side.E | Side.W)) || !(mask & (Side.N | Side.S));
  const round = isThin ? Math.min(radius, 7) : radius;
  const toCorner = (dx: number, dy: number, across: Side, along: Side, between: Side): number => {
    if (mask & across) return mask & along ? (mask & between ? TILE : length(dx, Math.max(dy, 0))) : dy;
    if (mask & along) return dx;
    return dx < round && dy < round ? round - length(round - dx, round - dy) : Math.min(dx, dy);
  };
  return (x, y) =>
    Math.min(
      toCorner(x + 0.5, y + 0.5, Side.W, Side.N, Side.NW),
      toCorner(TILE - x - 0.5, y + 0.5, Side.E, Side.N, Side.NE),
      toCorner(x + 0.5, foot - y - 0.5, Side.W, Side.S, Side.SW),
      toCorner(TILE - x - 0.5, foot - y - 0.5, Side.E, Side.S, Side.SE),
    );
}

function length(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}
