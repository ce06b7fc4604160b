import { around, type Box, STEPS } from '../../../core/base/geometry';
import type { Point } from '../../actor';
import type { Walls } from './walls';

/** Light is sampled at this many spots along each side of a cell. One of the spots is at the cell's centre. */
export const DETAIL = 3;

/** Where a light falls: a weight from 0 to 255 for each spot of a box of cells, row after row. */
export interface Footprint {
  readonly box: Box;
  readonly weights: Uint8Array;
}

/** How light fades, spot by spot, up a wall's face and onto its top, which is drawn in the cell above. */
const UP_A_FACE = [1, 1, 0.9, 0.65, 0.35];
/** How light fades into a wall from its other sides. It ends before the far side of a wall that is one cell thick. */
const [ON_AN_EDGE, PAST_AN_EDGE] = [0.9, 0.45];

// Shared by every cast, and grown to suit the largest.
let cells = new Uint8Array(9);
let solid = new Uint8Array(0);
let seen = new Float32Array(0);

/**
 * The point from which light is cast, for a source at a point in cells. A source in a wall, such as a torch, shines
 * from the nearest open side, preferring the one below. Returns `undefined` if the source is enclosed by walls.
 */
export function outletOf(walls: Walls, point: Point): Point | undefined {
  const cell = { x: Math.floor(point.x), y: Math.floor(point.y) };
  walls.read(around(cell, 1), cells);
  if (cells[4] === 0) return point;
  const lean = ({ x, y }: Point): number => x * (point.x - cell.x - 0.5) + y * (point.y - cell.y - 0.499);
  const [side] = STEPS.filter(({ x, y }) => cells[4 + 3 * y + x] === 0).sort((a, b) => lean(b) - lean(a));
  if (!side) return undefined;
  // Move it away from the wall. Otherwise a torch on a pillar would cast a hard shadow line to each side.
  const out = 0.51 + 0.8 * (0.5 - lean(side));
  const along = (axis: 'x' | 'y'): number => (side[axis] ? cell[axis] + 0.5 + out * side[axis] : point[axis]);
  return { x: along('x'), y: along('y') };
}

/**
 * Casts light from a point in cells. It is at full strength within `core` cells of that point along each axis, and
 * fades over `radius` more. The array of `spare` is reused if it is the right size.
 */
export function cast(walls: Walls, from: Point, radius: number, core: number, spare?: Footprint): Footprint {
  const box = around({ x: Math.floor(from.x), y: Math.floor(from.y) }, Math.max(1, Math.ceil(radius)));
  const side = (box.width * DETAIL) | 0;
  if (seen.length < side * side) {
    cells = new Uint8Array(box.width * box.height);
    solid = new Uint8Array(side * side);
    seen = new Float32Array(side * side);
  }
  const weights = spare?.weights.length === side * side ? spare.weights : new Uint8Array(side * side);
  // In spots, counted so that the middle of each is a whole number.
  const [x, y] = [(from.x - box.x) * DETAIL - 0.5, (from.y - box.y) * DETAIL - 0.5];
  walls.read(box, cells);
  // A terrain that glows may block sight too, as a crystal does.
  cells[(box.width * box.height) >> 1] = 0;
  enlarge(cells, solid, side);
  for (let quarter = 0; quarter < 4; quarter++)
    spread(solid, seen, side, x, y, (quarter & 2) - 1, (quarter & 1) * 2 - 1);
  climb(solid, seen, side);
  fade(solid, seen, weights, side, x, y, radius * DETAIL, core * DETAIL);
  return { box, weights };
}

/** The weight in the middle of a cell of its box. */
export function weightAt({ box, weights }: Footprint, x: number, y: number): number {
  const middle = DETAIL >> 1;
  return weights[((y - box.y) * DETAIL + middle) * box.width * DETAIL + (x - box.x) * DETAIL + middle];
}

function enlarge(cells: Uint8Array, solid: Uint8Array, side: number): void {
  const across = (side / DETAIL) | 0;
  for (let row = 0, at = 0; row < side; row++) {
    const first = ((row / DETAIL) | 0) * across;
    for (let cell = first; cell < first + across; cell++) for (let n = 0; n < DETAIL; n++) solid[at++] = cells[cell];
  }
}

/**
 * Spreads light outward through one quadrant. Each spot takes a blend of its two neighbours on the light's side. That
 * costs the same however many walls there are, gives shadows soft edges, and lets no light between walls that meet at a
 * corner.
 */
function spread(
  solid: Uint8Array,
  seen: Float32Array,
  side: number,
  x: number,
  y: number,
  stepX: number,
  stepY: number,
): void {
  const firstColumn = Math.round(x) | 0;
  const firstRow = Math.round(y) | 0;
  for (let row = firstRow; row >= 0 && row < side; row += stepY) {
    const down = Math.max(0, Math.abs(row - y) - 0.5);
    const back = row === firstRow ? 0 : stepY * side;
    let at = row * side + firstColumn;
    let last = solid[at] ? 0 : back ? seen[at - back] : 1;
    seen[at] = last;
    for (let column = firstColumn + stepX; column >= 0 && column < side; column += stepX) {
      at += stepX;
      if (solid[at]) last = 0;
      else if (back && seen[at - back] !== last) {
        const across = Math.abs(column - x) - 0.499;
        last = (across * last + down * seen[at - back]) / (across + down);
      }
      seen[at] = last;
    }
  }
}

/** Carries the light of the floor onto the walls above and below it. */
function climb(solid: Uint8Array, seen: Float32Array, side: number): void {
  const end = side * side;
  for (let at = side; at < end - side; at++) {
    const light = seen[at];
    if (solid[at] || light === 0) continue;
    for (let up = at - side, n = 0; n < UP_A_FACE.length && up >= 0 && solid[up]; n++, up -= side)
      seen[up] = Math.max(seen[up], light * UP_A_FACE[n]);
    if (!solid[at + side]) continue;
    seen[at + side] = light * ON_AN_EDGE;
    seen[at + 2 * side] = light * PAST_AN_EDGE;
  }
}

function fade(
  solid: Uint8Array,
  seen: Float32Array,
  weights: Uint8Array,
  side: number,
  x: number,
  y: number,
  radius: number,
  core: number,
): void {
  const scale = 1 / (radius * radius);
  weights.fill(0);
  for (let row = 1; row < side - 1; row++) {
    const down = Math.max(0, Math.abs(row - y) - core);
    for (let column = 1, at = row * side + 1; column < side - 1; column++, at++) {
      const across = Math.max(0, Math.abs(column - x) - core);
      const near = 1 - (across * across + down * down) * scale;
      if (near <= 0) continue;
      weights[at] = near * near * (90 + 165 * near) * (solid[at] ? onWall(solid, seen, side, at, column) : seen[at]);
    }
  }
}

/** The light on a spot of wall, with what comes from the left and right. */
function onWall(solid: Uint8Array, seen: Float32Array, side: number, at: number, column: number): number {
  const farther = Math.max(column > 1 ? seen[at - 2] : 0, column < side - 2 ? seen[at + 2] : 0);
  const light = Math.max(seen[at], ON_AN_EDGE * Math.max(seen[at - 1], seen[at + 1]), PAST_AN_EDGE * farther);
  if (light === 0) return 0;
  // Smoothing blends neighbours, so a spot that is brighter than the floor beside it would leak onto that floor.
  let floor = -1;
  for (let row = at - side; row <= at + side; row += side)
    for (let near = row - 1; near <= row + 1; near++) if (!solid[near] && seen[near] > floor) floor = seen[near];
  return floor < 0 ? light : Math.min(light, floor);
}
