import { inSlices, repeat, type Steps } from '../../generation/steps';
import type { Random, Range } from '../../random/random';
import { STEPS } from '../../space/geometry';
import { BARRED, type Block, firstNode, FREE, interiorOf, type Lattice, roomNodes } from '../lattice';

/**
 * Large rooms go first, far enough apart for corridors to run between them. Smaller ones fill the gaps, and only when
 * the density is still not met do rooms come to share a wall. `size` is the part of the size range that a pass draws
 * from, `gap` the free nodes that it leaves around a room, and `effort` its tries for each node of the lattice.
 */
const PASSES = [
  { size: [0.5, 1], gap: 2, effort: 0.008 },
  { size: [0, 0.8], gap: 2, effort: 0.08 },
  { size: [0.2, 0.8], gap: 1, effort: 0.12 },
  { size: [0, 0.5], gap: 1, effort: 0.2 },
  { size: [0.2, 0.8], gap: 0, effort: 0.3 },
  { size: [0, 0.3], gap: 0, effort: 2 },
];

/** When no more rooms fit, those that are there grow, this many nodes at most each way. */
const GROWTH_ROUNDS = 3;

/** Places rooms until they cover `density` of the map or no more fit. */
export function* placeRooms(lattice: Lattice, random: Random, roomSize: Range, density: number): Steps<Block[]> {
  const site = new Site(lattice, random, roomSize, density);
  for (const pass of PASSES) {
    if (site.isFull) break;
    yield* inSlices(Math.ceil(pass.effort * lattice.owners.length), 8, (from, to) => site.tryRooms(to - from, pass));
    yield;
  }
  const { blocks } = site;
  for (let round = 0; round < GROWTH_ROUNDS && !site.isFull; round++)
    yield* repeat(blocks.length, 50, (room) => site.growRoom(room));
  yield* repeat(blocks.length, 100, (room) => lattice.draft.addRoom({ interior: interiorOf(lattice, blocks[room]) }));
  return blocks;
}

class Site {
  readonly blocks: Block[] = [];
  private readonly widths: Range;
  private readonly heights: Range;
  private cellsWanted: number;

  constructor(
    private readonly lattice: Lattice,
    private readonly random: Random,
    roomSize: Range,
    density: number,
  ) {
    const { draft, owners, columns, rows } = lattice;
    this.widths = roomNodes(lattice, roomSize, 'width');
    this.heights = roomNodes(lattice, roomSize, 'height');
    const freeShare = draft.hasReserved ? countFree(owners) / ((columns - 2) * (rows - 2)) : 1;
    this.cellsWanted = density * draft.width * draft.height * freeShare;
  }

  get isFull(): boolean {
    return this.cellsWanted <= 0;
  }

  tryRooms(tries: number, { size, gap }: (typeof PASSES)[number]): void {
    const { lattice, random } = this;
    const { owners, columns, rows } = lattice;
    for (; tries > 0 && !this.isFull; tries--) {
      // One draw gives the spot and another the size, and most spots are taken already.
      const spot = random.salt();
      const x = (spot & 0xffff) / 0x10000;
      const y = (spot >>> 16) / 0x10000;
      if (owners[((1 + y * (rows - 2)) | 0) * columns + ((1 + x * (columns - 2)) | 0)] !== FREE) continue;
      const dice = random.salt();
      const across = sideOf(this.widths, size, (dice & 0xffff) / 0x10000);
      const down = sideOf(this.heights, size, (dice >>> 16) / 0x10000);
      const column = (1 + x * (columns - 1 - across)) | 0;
      const row = (1 + y * (rows - 1 - down)) | 0;
      if (isClear(lattice, column, row, across, down, gap))
        this.claim(this.blocks.length, { column, row, across, down });
    }
  }

  /** Pushes each wall of a room out by one node, where that is free and the room may be larger. */
  growRoom(room: number): void {
    for (const { x, y } of STEPS) {
      const { column, row, across, down } = this.blocks[room];
      const grown = {
        column: column + Math.min(0, x),
        row: row + Math.min(0, y),
        across: across + Math.abs(x),
        down: down + Math.abs(y),
      };
      if (this.isFull || grown.across > this.widths[1] || grown.down > this.heights[1]) continue;
      const isFree = isClear(
        this.lattice,
        x > 0 ? column + across : grown.column,
        y > 0 ? row + down : grown.row,
        x ? 1 : across,
        y ? 1 : down,
        0,
      );
      if (isFree) this.claim(room, grown);
    }
  }

  private claim(room: number, block: Block): void {
    const { lattice, blocks } = this;
    const interior = interiorOf(lattice, block);
    const before = room < blocks.length ? interiorOf(lattice, blocks[room]) : undefined;
    this.cellsWanted -= interior.width * interior.height - (before ? before.width * before.height : 0);
    blocks[room] = block;
    for (let y = 0, first = firstNode(lattice, block); y < block.down; y++, first += lattice.columns) {
      for (let node = first; node < first + block.across; node++) lattice.owners[node] = room + 1;
    }
    lattice.draft.fill(interior, 'floor');
  }
}

/** A length from a part of a range, for a roll from 0 to 1. */
function sideOf(nodes: Range, part: number[], roll: number): number {
  return (nodes[0] + (part[0] + roll * (part[1] - part[0])) * (nodes[1] - nodes[0] + 1)) | 0;
}

function countFree(owners: Int32Array): number {
  let count = 0;
  for (let node = 0; node < owners.length; node++) if (owners[node] === FREE) count++;
  return count;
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
