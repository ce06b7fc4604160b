import type { CellSet } from '../../base/cell-set';
import { type Box, type Cell, cellKey, contains } from '../../base/geometry';
import { Discovery } from '../discovery';
import { malformed } from './envelope';
import { checkRuns, readRuns, writeRun } from './runs';
import type { LevelRecord } from './schema';

const BLOCK = 32;
/** The side of a block of a `CellSet`. */
const HALF = BLOCK / 2;
const BLOCK_CELLS = BLOCK * BLOCK;

/** The blocks that have any discovered cell of a box. */
export function packDiscovery({ cells }: Discovery, box: Box): LevelRecord['discovered']['blocks'] {
  const corners = cells.blocksIn(box).map(({ x, y }) => ({ x: x & -BLOCK, y: y & -BLOCK }));
  const distinct = [...new Map(corners.map((corner) => [cellKey(corner.x, corner.y), corner])).values()];
  return distinct.map((block) => [block.x / BLOCK, block.y / BLOCK, runsOf(cells, block)]);
}

/**
 * This reads a row of bits at a time, and stops only where a run ends, since a long walk discovers millions of cells.
 */
function runsOf(cells: CellSet, { x, y }: Cell): string {
  const runs: string[] = [];
  let value = 0;
  let from = 0;
  for (let top = 0; top < BLOCK; top += HALF) {
    const left = cells.rowsAt(x, y + top);
    const right = cells.rowsAt(x + HALF, y + top);
    for (let row = 0; row < HALF; row++) {
      const bits = (left?.[row] ?? 0) | ((right?.[row] ?? 0) << HALF);
      // A bit is set for each cell that differs from the one before it.
      for (let turns = bits ^ ((bits << 1) | value); turns !== 0; turns &= turns - 1) {
        const to = (top + row) * BLOCK + 31 - Math.clz32(turns & -turns);
        if (to > from) runs.push(writeRun(value, to - from));
        from = to;
        value ^= 1;
      }
    }
  }
  runs.push(writeRun(value, BLOCK_CELLS - from));
  return runs.join('');
}

export function unpackDiscovery({ walkable, blocks }: LevelRecord['discovered'], bounds: Box): Discovery {
  const discovery = new Discovery();
  discovery.walkable = walkable;
  for (const [column, row, runs] of blocks) {
    checkRuns(runs, { field: 'discovered', length: BLOCK_CELLS, values: 2 });
    readRuns(runs, BLOCK_CELLS).forEach((isDiscovered, i) => {
      if (!isDiscovered) return;
      const x = column * BLOCK + (i % BLOCK);
      const y = row * BLOCK + Math.floor(i / BLOCK);
      if (!contains(bounds, x, y)) throw malformed('"discovered" has a cell that is off the map');
      discovery.cells.add(x, y);
    });
  }
  return discovery;
}
