import { inSlices, type Steps } from '../../generation/steps';
import type { Random, Range } from '../../random/random';
import { BARRED, type Block, firstNode, FREE, type Lattice, roomNodes } from '../lattice';

/**
 * Large rooms go first, far enough apart for corridors to run between them. Smaller ones fill the gaps, and only when
 * the density is still not met do rooms come to share a wall. `size` is the part of the size range that a pass draws
 * from, `gap` the free nodes that it leaves around a room, and `effort` its tries for each node of the lattice.
 */
const PASSES = [
  { size: [0.5, 1], gap: 2, effort: 0.025 },
  { size: [0.2, 0.8], gap: 2, effort: 0.06 },
  { size: [0.2, 0.8], gap: 1, effort: 0.12 },
  { size: [0, 0.5], gap: 1, effort: 0.2 },
  { size: [0.2, 0.8], gap: 0, effort: 0.3 },
  { size: [0, 0.3], gap: 0, effort: 2 },
];

/** Places rooms until they cover `density` of the map or no more fit. */
export function* placeRooms(lattice: Lattice, random: Random, roomSize: Range, density: number): Steps<Block[]> {
  const { draft, columns, rows, owners } = lattice;
  const widths = roomNodes(lattice, roomSize, 'width');
  const heights = roomNodes(lattice, roomSize, 'height');
  const blocks: Block[] = [];
  const usable = draft.hasReserved ? owners.filter((owner) => owner === FREE).length / ((columns - 2) * (rows - 2)) : 1;
  let cellsWanted = density * draft.width * draft.height * usable;

  for (const { size, gap, effort } of PASSES) {
    const roll = ([least, most]: Range): number =>
      least + Math.floor((size[0] + random.next() * (size[1] - size[0])) * (most - least + 1));
    yield* inSlices(cellsWanted > 0 ? Math.ceil(effort * owners.length) : 0, 8, (from, to) => {
      for (let tried = from; tried < to && cellsWanted > 0; tried++) {
        const across = roll(widths);
        const down = roll(heights);
        const column = random.int(1, columns - 1 - across);
        const row = random.int(1, rows - 1 - down);
        if (!isClear(lattice, column, row, across, down, gap)) continue;
        const block = { column, row, across, down };
        const node = firstNode(lattice, block);
        const interior = lattice.boxOf(node, across, down);
        blocks.push(block);
        for (let y = 0; y < down; y++) for (let x = 0; x < across; x++) owners[node + y * columns + x] = blocks.length;
        draft.fill(interior, 'floor');
        draft.addRoom({ interior });
        cellsWanted -= interior.width * interior.height;
      }
    });
    yield;
  }
  return blocks;
}

/** Whether a block is free, with no room within `gap` nodes of it. */
function isClear(
  { owners, columns, rows }: Lattice,
  column: number,
  row: number,
  across: number,
  down: number,
  gap: number,
): boolean {
  if (owners[(row + down - 1) * columns + column + across - 1] !== FREE || owners[row * columns + column] !== FREE)
    return false;
  const left = Math.max(0, column - gap);
  const right = Math.min(columns, column + across + gap);
  for (let y = Math.max(0, row - gap), bottom = Math.min(rows, row + down + gap); y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const owner = owners[y * columns + x];
      if (owner === FREE) continue;
      if (owner !== BARRED || (x >= column && x < column + across && y >= row && y < row + down)) return false;
    }
  }
  return true;
}
