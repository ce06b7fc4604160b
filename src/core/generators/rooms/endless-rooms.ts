import {
  type Box,
  type Cell,
  centreOf,
  clamp,
  contains,
  DungeonError,
  grow,
  intersect,
  keepRecent,
  type Outline,
  overlaps,
  randomCellIn,
  type Range,
  type Shaper,
  type Size,
  type StreamSetup,
} from '../../kit';

/** A larger room could meet one that belongs to a chunk two away. */
const LARGEST_ROOM = 24;

/**
 * Large rooms are placed first and far apart, as on a finite floor. `size` is the part of the size range to pick from.
 */
const ROUNDS = [
  { size: [0.5, 1], gap: 2, tries: 6 },
  { size: [0.2, 0.8], gap: 2, tries: 15 },
  { size: [0.2, 0.8], gap: 1, tries: 30 },
  { size: [0, 0.5], gap: 1, tries: 50 },
  { size: [0, 0.6], gap: 0, tries: 150 },
];

/** The nodes of a room, and its shape unless it is a rectangle. */
export interface RoomPlot extends Box {
  readonly outline?: Outline;
}

/**
 * Where the rooms of an endless castle stand, as boxes of nodes on one lattice that covers the level. A room belongs to
 * the chunk that holds its middle, and may reach into the next. So that neighbours never clash, chunks take turns:
 *
 *     0 1 0 1     each keeps clear of the rooms of
 *     2 3 2 3     the neighbours whose turn is earlier
 */
export class EndlessRooms {
  readonly roomsOf = keepRecent((chunk): RoomPlot[] => this.place(chunk));
  private readonly pitch: Size;
  /** The nodes that lie inside the level's edge. */
  private readonly inside: Box;

  constructor(
    private readonly setup: StreamSetup,
    private readonly density: number,
    private readonly roomSize: Range,
    private readonly shaper?: Shaper,
  ) {
    if (roomSize[1] > LARGEST_ROOM) {
      throw new DungeonError(
        `Option "roomSize" goes up to ${LARGEST_ROOM} on a streamed level, but got ${roomSize[1]}.`,
      );
    }
    const { passageWidth, minWall, bounds } = setup;
    this.pitch = { width: passageWidth + minWall.width, height: passageWidth + minWall.height };
    const first = this.nodeAt(bounds.x + this.pitch.width, bounds.y + this.pitch.height);
    const last = this.nodeAt(bounds.x + bounds.width - 1 - passageWidth, bounds.y + bounds.height - 1 - passageWidth);
    this.inside = spanning(first, last);
  }

  /** The node that contains a cell. A cell in the wall between nodes belongs to the node before that wall. */
  nodeAt(x: number, y: number): Cell {
    return { x: Math.floor((x - 1) / this.pitch.width), y: Math.floor((y - 1) / this.pitch.height) };
  }

  cellsOf({ x, y, width, height }: Box): Box {
    const { pitch } = this;
    const { minWall } = this.setup;
    return {
      x: 1 + x * pitch.width,
      y: 1 + y * pitch.height,
      width: width * pitch.width - minWall.width,
      height: height * pitch.height - minWall.height,
    };
  }

  /** The nodes of a chunk. It shares its last column and row of them with its neighbours. */
  nodesOf(chunk: Cell): Box {
    const { x, y, width, height } = this.setup.chunking.boxOf(chunk);
    return intersect(spanning(this.nodeAt(x, y), this.nodeAt(x + width, y + height)), this.inside);
  }

  /** The rooms of a chunk and of those of its eight neighbours that pass a test. */
  roomsAround(chunk: Cell, counts: (other: Cell) => boolean = () => true): RoomPlot[] {
    const { chunking } = this.setup;
    return chunking
      .chunksIn(grow(chunking.boxOf(chunk), 1))
      .flatMap((other) => (counts(other) ? this.roomsOf(other) : []));
  }

  private place(chunk: Cell): RoomPlot[] {
    const { chunking } = this.setup;
    const random = this.setup.random.fork(`rooms/${chunk.x},${chunk.y}`);
    const box = chunking.boxOf(chunk);
    const taken = this.roomsAround(chunk, (other) => turnOf(other) < turnOf(chunk));
    const rooms: RoomPlot[] = [];
    let cellsWanted = this.density * box.width * box.height;
    const [widths, heights] = [this.sides('width'), this.sides('height')];
    // Stopping short by a random fraction of a room keeps the density right, even where it is less than one room for
    // each chunk. The chunk where the player starts always gets a room.
    const home = centreOf(chunking.bounds);
    const patience = contains(box, home.x, home.y) ? 0 : random.next();
    for (const { size, gap, tries } of ROUNDS) {
      const roll = ([least, most]: Range): number =>
        least + Math.floor((size[0] + random.next() * (size[1] - size[0])) * (most - least + 1));
      for (let tried = 0; tried < tries; tried++) {
        const { x, y } = randomCellIn(box, random);
        const room = this.fitInside(this.nodeAt(x, y), roll(widths), roll(heights));
        const space = grow(room, gap);
        if (taken.some((other) => overlaps(other, space))) continue;
        const { width, height } = this.cellsOf(room);
        if (cellsWanted <= patience * width * height) return rooms;
        const outline = this.shaper?.pick(width, height, random.salt());
        cellsWanted -= outline?.area ?? width * height;
        taken.push(room);
        rooms.push({ x: room.x, y: room.y, width: room.width, height: room.height, outline });
      }
    }
    return rooms;
  }

  /** The least and most nodes along one side of a room. A room is at least two. */
  private sides(side: keyof Size): Range {
    const [least, most] = this.roomSize.map((cells) => (cells + this.setup.minWall[side]) / this.pitch[side]);
    const fewest = Math.min(this.inside[side], Math.max(2, Math.ceil(least)));
    return [fewest, Math.min(this.inside[side], Math.max(fewest, Math.floor(most)))];
  }

  private fitInside(middle: Cell, width: number, height: number): Box {
    const { inside } = this;
    const x = clamp(middle.x - (width >> 1), inside.x, inside.x + inside.width - width);
    return { x, y: clamp(middle.y - (height >> 1), inside.y, inside.y + inside.height - height), width, height };
  }
}

function turnOf({ x, y }: Cell): number {
  return (x & 1) + 2 * (y & 1);
}

function spanning(first: Cell, last: Cell): Box {
  return { ...first, width: last.x - first.x + 1, height: last.y - first.y + 1 };
}
