import {
  type Block,
  clamp,
  DungeonError,
  type Lattice,
  type Outline,
  Owner,
  type Random,
  type Range,
  repeat,
  type Shaper,
  type Steps,
  STEPS,
} from '../../kit';
import { Plots } from './plots';

/**
 * Large rooms are placed first, far enough apart for corridors to run between them. Smaller ones fill the gaps, and
 * rooms share a wall only if the density is still not met. `size` is the part of the size range that a round picks
 * from, `gap` is the number of free nodes that it leaves around a room, and `effort` is its number of tries for each
 * node of the lattice.
 */
const ROUNDS = [
  { size: [0.5, 1], gap: 2, effort: 0.008 },
  { size: [0, 0.8], gap: 2, effort: 0.08 },
  { size: [0.2, 0.8], gap: 1, effort: 0.12 },
  { size: [0, 0.5], gap: 1, effort: 0.2 },
  { size: [0.2, 0.8], gap: 0, effort: 0.3 },
  { size: [0, 0.3], gap: 0, effort: 2 },
];

/** When no more rooms fit, the existing rooms grow by at most this many nodes each way. */
const GROWTH_ROUNDS = 3;
const LEAST_COVER = 0.3;
const TRIES_A_SLICE = 2048;
/** More cells or rooms than any map has, and still a small integer. */
const PLENTY = 1 << 29;

/** The nodes of a room, and its shape unless it is a rectangle. */
export interface RoomBlock extends Block {
  outline?: Outline;
  /** If this is only one chunk's part of a room: the first node of the whole room. */
  readonly whole?: Pick<Block, 'column' | 'row'>;
}

/** Either a share of the map to cover, as far as rooms fit, or an exact number of rooms. */
type Amount = { density: number; count?: undefined } | { count: number };

/**
 * With an exact count, the largest room size is limited so that that many rooms would cover this share of the nodes, if
 * the minimum size allows.
 */
const SHARE_FOR_A_COUNT = 0.6;

/**
 * Places rooms until there are enough. They are numbered from the top down, so that
 * every later loop over rooms, doors or furniture moves through the memory of a large map in order.
 */
export function* placeRooms(
  lattice: Lattice,
  random: Random,
  roomSize: Range,
  amount: Amount,
  shaper?: Shaper,
): Steps<RoomBlock[]> {
  const placer = new RoomPlacer(lattice, random, roomSize, amount, shaper);
  let tries = 0;
  for (const round of ROUNDS) {
    for (let left = Math.ceil(round.effort * lattice.owners.length); left > 0 && !placer.isFull; left -= tries) {
      // The first rooms of a game have their outlines drawn, which is slow, so the first slices are short.
      tries = Math.min(TRIES_A_SLICE, tries + 4 + (tries >> 3));
      placer.tryRooms(Math.min(left, tries), round);
      yield;
    }
  }
  if (amount.count && !placer.isFull) {
    const message =
      `Option "rooms" asks for ${amount.count}, but only about ${placer.blocks.length} fit. ` +
      'Ask for fewer, or use a smaller "roomSize" or a larger "width" and "height".';
    // A retry with other random numbers may fit a few more rooms, but never many more.
    if (amount.count > 1.25 * placer.blocks.length + 2) throw new DungeonError(message);
    lattice.draft.retry(message);
  }
  for (let round = 0; round < GROWTH_ROUNDS && !placer.isFull; round++)
    yield* repeat(placer.blocks.length, 50, (room) => placer.growRoom(room));
  if (shaper && amount.count === undefined) placer.squareOff(amount.density);

  const bands: RoomBlock[][] = [];
  for (let band = 0; band <= lattice.rows >> 3; band++) bands.push([]);
  yield* repeat(placer.blocks.length, 4, (room) => bands[placer.blocks[room].row >> 3].push(placer.blocks[room]));
  const blocks: RoomBlock[] = [];
  for (const band of bands) {
    yield* repeat(band.length, 200, (index) => build(lattice, band[index], blocks.push(band[index])));
    yield;
  }
  return blocks;
}

function build(lattice: Lattice, block: RoomBlock, number: number): void {
  const { owners, columns } = lattice;
  const { across, down, outline } = block;
  const first = lattice.firstNode(block);
  for (let start = first, end = first + down * columns; start < end; start += columns) {
    for (let node = start; node < start + across; node++) owners[node] = number;
  }
  const interior = lattice.interiorOf(block);
  if (outline) outline.carve(lattice.draft, interior);
  else lattice.carve(first, across, down);
  lattice.draft.addRoom({ interior, mask: outline?.mask.slice(), tags: outline?.tags?.slice() });
}

class RoomPlacer {
  readonly blocks: RoomBlock[] = [];
  private readonly plots: Plots;
  private readonly widths: Range;
  private readonly heights: Range;
  private cellsWanted = PLENTY;
  private readonly count: number;

  constructor(
    private readonly lattice: Lattice,
    private readonly random: Random,
    roomSize: Range,
    amount: Amount,
    private readonly shaper?: Shaper,
  ) {
    const { draft, owners, columns, rows } = lattice;
    this.plots = new Plots(lattice);
    this.count = amount.count ?? PLENTY;
    const nodes = (columns - 2) * (rows - 2);
    const freeShare = draft.hasReserved ? countFree(owners) / nodes : 1;
    const longest = amount.count
      ? Math.round(Math.sqrt((SHARE_FOR_A_COUNT * nodes * freeShare) / amount.count))
      : PLENTY;
    const sidesOf = ([least, most]: Range): Range => [least, clamp(longest, least, most) | 0];
    this.widths = sidesOf(lattice.roomNodes(roomSize, 'width'));
    this.heights = sidesOf(lattice.roomNodes(roomSize, 'height'));
    if (amount.count === undefined)
      this.cellsWanted = Math.ceil(amount.density * draft.width * draft.height * freeShare) | 0;
  }

  get isFull(): boolean {
    return this.cellsWanted <= 0 || this.blocks.length === this.count;
  }

  tryRooms(tries: number, { size, gap }: (typeof ROUNDS)[number]): void {
    const { random, widths, heights } = this;
    const { columns, rows } = this.lattice;
    const leastAcross = sideOf(widths, size[0]);
    const leastDown = sideOf(heights, size[0]);
    const moreAcross = sideOf(widths, size[1]) - leastAcross;
    const moreDown = sideOf(heights, size[1]) - leastDown;
    for (; tries > 0 && !this.isFull; tries--) {
      // One 32-bit random number gives two 16-bit fractions from 0 up to 1.
      const sizeBits = random.salt();
      const across = (leastAcross + moreAcross * (sizeBits & 0xffff) * ONE_PART) | 0;
      const down = (leastDown + moreDown * (sizeBits >>> 16) * ONE_PART) | 0;
      const spot = random.salt();
      const column = 1 + (((spot & 0xffff) * (columns - 1 - across)) >> 16);
      const row = 1 + (((spot >>> 16) * (rows - 1 - down)) >> 16);
      if (this.isClear(column, row, across, down, gap))
        this.claim(this.blocks.length, { column, row, across, down, outline: undefined });
    }
  }

  /** Pushes each wall of a room out by one node, where that is free and the room may be larger. */
  growRoom(room: number): void {
    for (const step of STEPS) {
      const [x, y] = [step.x | 0, step.y | 0];
      const { column, row, across, down } = this.blocks[room];
      const grown = {
        column: column + Math.min(0, x),
        row: row + Math.min(0, y),
        across: across + Math.abs(x),
        down: down + Math.abs(y),
        outline: undefined,
      };
      if (this.isFull || grown.across > this.widths[1] || grown.down > this.heights[1]) continue;
      const stripColumn = x > 0 ? column + across : grown.column;
      const stripRow = y > 0 ? row + down : grown.row;
      if (this.isClear(stripColumn, stripRow, x ? 1 : across, y ? 1 : down, 0)) this.claim(room, grown);
    }
  }

  /** On a cramped map, turns as many rooms into rectangles as it takes to cover the guaranteed minimum share. */
  squareOff(density: number): void {
    const { lattice } = this;
    const allowance = Math.max(0, density - LEAST_COVER) * lattice.draft.width * lattice.draft.height;
    for (const block of this.blocks) {
      if (this.cellsWanted <= allowance) return;
      this.cellsWanted += areaOf(lattice, block);
      block.outline = undefined;
      this.cellsWanted -= areaOf(lattice, block);
    }
  }

  /** Whether a block has no barred node, and no room within `gap` nodes of it. */
  private isClear(column: number, row: number, across: number, down: number, gap: number): boolean {
    if (!this.plots.isClear(column, row, across, down, gap)) return false;
    const { owners, columns } = this.lattice;
    for (let start = row * columns + column; down > 0; down--, start += columns) {
      for (let node = start; node < start + across; node++) if (owners[node] !== Owner.Nobody) return false;
    }
    return true;
  }

  private claim(room: number, block: RoomBlock): void {
    const { lattice, blocks } = this;
    block.outline = this.shaper?.pick(lattice.widthOf(block.across), lattice.heightOf(block.down), this.random.salt());
    this.cellsWanted -= areaOf(lattice, block) - (room < blocks.length ? areaOf(lattice, blocks[room]) : 0);
    blocks[room] = block;
    this.plots.take(block);
  }
}

const ONE_PART = 1 / 0x10000;

function areaOf(lattice: Lattice, { across, down, outline }: RoomBlock): number {
  return outline?.area ?? lattice.widthOf(across) * lattice.heightOf(down);
}

/** The length that lies a share of the way through a range, with its fraction. */
function sideOf(nodes: Range, share: number): number {
  return nodes[0] + share * (nodes[1] - nodes[0] + 1);
}

function countFree(owners: Int32Array): number {
  let count = 0;
  for (let node = 0; node < owners.length; node++) if (owners[node] === Owner.Nobody) count++;
  return count;
}
