import { type Box, type Draft, grow, NO_WAY, repeat, type RoutePlan, Router, squareFits, type Steps } from '../../kit';
import { streetWidthOf } from './layout';

const TURN_COST = 4;

/** Lays a street from each entrance, in turn, to the nearest street that already leads to the square. */
export function* layStreets(draft: Draft, square: Box, entrances: readonly Box[]): Steps {
  const { width, height } = draft;
  const side = streetWidthOf(draft);
  // A node is the top left cell of a square of street. It costs more where it would brush a wall.
  const costs = draft.scratch.ints(width * height).fill(NO_WAY);
  const isOutdoors = (x: number, y: number): boolean => draft.openAt(x, y) === 1 && draft.terrainAt(x, y) !== 'floor';
  yield* repeat(height, 16 * width, (y) => {
    for (let x = 0; x < width; x++) {
      if (squareFits(isOutdoors, x, y, side))
        costs[y * width + x] = squareFits(isOutdoors, x - 1, y - 1, side + 2) ? 1 : 2;
    }
  });
  const isPaved = draft.scratch.bytes(width * height);
  const pave = (node: number): void => {
    isPaved[node] = 1;
    draft.fill({ x: node % width, y: Math.floor(node / width), width: side, height: side }, 'road');
  };
  const nodesIn = (left: number, top: number, right: number, bottom: number): number[] => {
    const nodes = [];
    for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) nodes.push(y * width + x);
    return nodes.filter((node) => costs[node] > 0);
  };
  nodesIn(square.x, square.y, square.x + square.width - side, square.y + square.height - side).forEach(pave);

  const router = new Router(width, height, TURN_COST, draft.scratch);
  const plan: RoutePlan = { cost: (_, to) => costs[to], estimate: () => 0, isGoal: (node) => isPaved[node] === 1 };
  for (const entrance of entrances) {
    const covering = nodesIn(
      entrance.x + entrance.width - side,
      entrance.y + entrance.height - side,
      entrance.x,
      entrance.y,
    );
    router.route(covering, plan)?.forEach(pave);
    draft.keepClear(grow(entrance, 1));
    yield;
  }
}
