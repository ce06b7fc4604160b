import type { Size } from '../../base/geometry';
import { repeat, type Steps } from '../../base/steps';
import type { FlatGrid } from '../../model/grid';
import { Code, type TerrainName } from '../../model/terrain';
import type { Draft } from '../draft';
import { Mark } from '../marks';
import { working, type WorkingDraft } from '../working-draft';
import { isOnEdge } from './edge';

/**
 * The size of the block of its own terrain that each cell must lie in. Terrains in `joins` count as its own, as a
 * bridge may for water.
 */
export interface Thickness extends Size {
  readonly joins?: readonly string[];
}

/** Calls `visit` for each wall cell that lies in no all-wall block of `minWall`. Off the grid counts as wall. */
export function* forEachThinWall(grid: FlatGrid, minWall: Size, visit: (x: number, y: number) => void): Steps {
  if (minWall.width * minWall.height === 1) return;
  // A block's bottom right corner may lie past the grid's right or bottom edge.
  const width = grid.width + minWall.width - 1;
  const height = grid.height + minWall.height - 1;
  const isCorner = new Uint8Array(width * height);
  const rows = new Int32Array(width).fill(minWall.height - 1);
  yield* repeat(height, width, (y) => {
    for (let x = 0, run = minWall.width - 1; x < width; x++) {
      run = grid.codeAt(x, y) === Code.Wall ? run + 1 : 0;
      rows[x] = run >= minWall.width ? rows[x] + 1 : 0;
      if (rows[x] >= minWall.height) isCorner[y * width + x] = 1;
    }
  });
  // Walking back from the corners, `rows` and `columns` count how much farther the nearest block reaches.
  rows.fill(0);
  yield* repeat(height, width, (fromBottom) => {
    const y = height - 1 - fromBottom;
    for (let x = width - 1, columns = 0; x >= 0; x--) {
      rows[x] = isCorner[y * width + x] ? minWall.height : rows[x] - 1;
      columns = rows[x] > 0 ? minWall.width : columns - 1;
      if (columns <= 0 && grid.has(x, y) && grid.codeAt(x, y) === Code.Wall) visit(x, y);
    }
  });
}

/** Opens every wall that is thinner than `minWall` and not reserved. Returns whether there was any. */
export function* removeThinWalls(draft: WorkingDraft): Steps<boolean> {
  let removed = false;
  yield* forEachThinWall(draft.grid, draft.minWall, (x, y) => {
    if (draft.isMarked(x, y, Mark.Reserved)) return;
    draft.set(x, y, isOnEdge(draft, x, y) ? 'rock' : draft.paving);
    removed = true;
  });
  return removed;
}

/** Turns every wall that is thinner than `minWall` into another terrain, where it would otherwise be opened. */
export function replaceThinWalls(draft: Draft, terrain: TerrainName): Steps {
  return forEachThinWall(working(draft).grid, draft.minWall, (x, y) => draft.set(x, y, terrain));
}
