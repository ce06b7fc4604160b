import { type Box, cellKey, contains } from '../../base/geometry';
import { Discovery } from '../discovery';
import { malformed } from './envelope';
import { checkRuns, readRuns, writeRuns } from './runs';
import type { LevelRecord } from './schema';

const BLOCK = 32;
const BLOCK_CELLS = BLOCK * BLOCK;

/** The blocks that have any discovered cell of a box. */
export function packDiscovery({ cells }: Discovery, box: Box): LevelRecord['discovered']['blocks'] {
  const flags = new Uint8Array(BLOCK_CELLS);
  const corners = cells.blocksIn(box).map(({ x, y }) => ({ x: x & -BLOCK, y: y & -BLOCK }));
  const distinct = [...new Map(corners.map((corner) => [cellKey(corner.x, corner.y), corner])).values()];
  return distinct.map((block) => {
    flags.fill(0);
    cells.forEachIn(
      { ...block, width: BLOCK, height: BLOCK },
      (x, y) => (flags[(y - block.y) * BLOCK + x - block.x] = 1),
    );
    return [block.x / BLOCK, block.y / BLOCK, writeRuns(flags)];
  });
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
