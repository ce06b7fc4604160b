import {
  type Box,
  type Draft,
  forEachCell,
  grow,
  NO_WAY,
  repeat,
  type RoutePlan,
  Router,
  squareFits,
  type Steps,
} from '../../kit';
import { bottomOf, laneWidthOf, rightOf } from './layout';
import type { Plan } from './plan';
import { boxAt } from './survey';

const TURN_COST = 4;
const BRIDGE_COST = 12;

/** Makes road of the ground in a box, and a bridge of the water. */
function pave(draft: Draft, box: Box): void {
  for (let x = box.x; x < rightOf(box); x++) {
    // A bridge has square ends, however the river slants.
    let paving = 'road';
    for (let y = box.y; y < bottomOf(box); y++) if (draft.terrainAt(x, y) === 'water') paving = 'bridge';
    for (let y = box.y; y < bottomOf(box); y++) {
      const terrain = draft.terrainAt(x, y);
      if (terrain === 'ground' || terrain === 'water') draft.set(x, y, paving);
    }
  }
}

/** Paves the quay, the square, as much of each street as is needed, and the yards of terraces and warehouses. */
export function paveStreets(draft: Draft, { mainStreets, lanes, square, quay, lots, settings }: Plan): void {
  for (const { squares, first, end } of [...mainStreets, ...lanes])
    for (const box of squares.slice(first, end)) pave(draft, box);
  if (quay) pave(draft, quay);
  for (const { bounds, terraced, role } of lots) {
    if (!terraced && role !== 'warehouse') continue;
    forEachCell(
      grow(bounds, 2, terraced ? 3 : 1),
      (x, y) => draft.terrainAt(x, y) === 'ground' && draft.set(x, y, 'road'),
    );
  }
  if (quay || settings.style === 'city') paveSlivers(draft);
  if (square && settings.style === 'hamlet') paveAroundGreen(draft, square, laneWidthOf(settings));
  else if (square) pave(draft, square);
}

/** Paves strips of grass that are one cell wide between two streets, which would look like a mistake. */
function paveSlivers(draft: Draft): void {
  const isHard = (x: number, y: number): boolean => ['road', 'wall'].includes(draft.terrainAt(x, y));
  forEachCell(draft, (x, y) => {
    if (draft.terrainAt(x, y) !== 'ground') return;
    if ((isHard(x - 1, y) && isHard(x + 1, y)) || (isHard(x, y - 1) && isHard(x, y + 1))) draft.set(x, y, 'road');
  });
}

/** An oval of road, with grass inside it. */
function paveAroundGreen(draft: Draft, square: Box, side: number): void {
  const isInOval = ({ x: left, y: top, width, height }: Box, x: number, y: number): boolean => {
    const [across, down] = [(2 * (x - left) + 1) / width - 1, (2 * (y - top) + 1) / height - 1];
    return across * across + down * down < 1.15;
  };
  const green = grow(square, -side - 0.2);
  forEachCell(square, (x, y) => isInOval(square, x, y) && draft.set(x, y, isInOval(green, x, y) ? 'ground' : 'road'));
}

/**
 * Lays a path from each entrance, and from each doorway of an included prefab, to the nearest street that leads to the
 * first gate.
 */
export function* layPaths(draft: Draft, entrances: readonly Box[]): Steps {
  const { width, height, passageWidth: side } = draft;
  // A node is the top left cell of a square of path.
  const costs = draft.scratch.ints(width * height).fill(NO_WAY);
  const isOutdoors = (x: number, y: number): boolean =>
    !draft.isReserved(x, y) && ['ground', 'road', 'water', 'bridge'].includes(draft.terrainAt(x, y));
  const isPaved = (x: number, y: number): boolean => ['road', 'bridge'].includes(draft.terrainAt(x, y));
  const isDry = (x: number, y: number): boolean => draft.isWalkable(x, y);
  yield* repeat(height - side - 1, 16 * width, (row) => {
    for (let x = 1, y = row + 1; x < width - side; x++) {
      if (squareFits(isOutdoors, x, y, side))
        costs[y * width + x] = squareFits(isPaved, x, y, side) ? 1 : squareFits(isDry, x, y, side) ? 2 : BRIDGE_COST;
    }
  });
  const isLinked = draft.scratch.bytes(width * height);
  const router = new Router(width, height, TURN_COST, draft.scratch);
  const link = (nodes: number[]): void => {
    for (const node of nodes) {
      pave(draft, boxAt(node % width, Math.floor(node / width), side));
      isLinked[node] = 1;
    }
    for (let node; (node = nodes.pop()) !== undefined;) {
      for (const offset of router.offsets) {
        if (costs[node + offset] !== 1 || isLinked[node + offset]) continue;
        isLinked[node + offset] = 1;
        nodes.push(node + offset);
      }
    }
  };
  const route: RoutePlan = { cost: (_, to) => costs[to], estimate: () => 0, isGoal: (node) => isLinked[node] === 1 };
  const landings = draft.joins.map(({ x, y }) => boxAt(x - ((side - 1) >> 1), y - ((side - 1) >> 1), side));
  for (const entrance of [...entrances, ...landings]) {
    const covering: number[] = [];
    const corners = boxAt(
      rightOf(entrance) - side,
      bottomOf(entrance) - side,
      side + 1 - Math.min(side, entrance.width),
      side + 1 - Math.min(side, entrance.height),
    );
    forEachCell(corners, (x, y) => costs[y * width + x] > 0 && covering.push(y * width + x));
    link(entrance === entrances[0] ? covering : (router.route(covering, route) ?? []));
    draft.keepClear(entrance);
    yield;
  }
}
