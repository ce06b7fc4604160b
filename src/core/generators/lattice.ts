import { type Draft, Mark } from '../generation/draft';
import { repeat, type Steps } from '../generation/steps';
import type { Box, Size } from '../space/geometry';

/** A node that nothing has claimed. Rooms count from 1. */
export const FREE = 0;
/** A node that is off the map or too near a reserved cell. */
export const BARRED = -1;
export const CORRIDOR = -2;

/**
 * A coarse grid over a draft, for building with straight walls. Each node is a square of `passageWidth`, with `minWall`
 * of wall between neighbours, so whatever is carved on it keeps both by construction.
 *
 *     ##########     passageWidth 2, minWall 2 x 1: three nodes,
 *     ..##......     the last two linked
 *     ..##......
 *
 * Nodes are numbered row by row, with a barred ring around them so that neighbours need no bounds checks.
 */
export class Lattice {
  readonly columns: number;
  readonly rows: number;
  /** `FREE`, `BARRED`, `CORRIDOR` or a room's number for each node. */
  readonly owners: Int32Array;
  /** From a node to its neighbours, in the order of `STEPS`. */
  readonly offsets: readonly number[];
  /** The cells from one node to the next. */
  readonly pitch: Size;
  private readonly left: number;
  private readonly top: number;

  private constructor(readonly draft: Draft) {
    const { passageWidth, minWall } = draft;
    this.pitch = { width: passageWidth + minWall.width, height: passageWidth + minWall.height };
    const across = this.nodesIn(draft.width - 2, 'width');
    const down = this.nodesIn(draft.height - 2, 'height');
    this.columns = across + 2;
    this.rows = down + 2;
    this.left = ((draft.width - this.cellsIn(across, 'width')) >> 1) - this.pitch.width;
    // Spare rows go above, where art shows the wall's face.
    this.top = ((draft.height - this.cellsIn(down, 'height') + 1) >> 1) - this.pitch.height;
    this.owners = new Int32Array(this.columns * this.rows);
    this.offsets = [-this.columns, 1, this.columns, -1];
  }

  static *over(draft: Draft): Steps<Lattice> {
    const lattice = new Lattice(draft);
    const { columns, rows, owners } = lattice;
    owners.fill(BARRED, 0, columns).fill(BARRED, -columns);
    for (let row = 1; row < rows; row++) owners.fill(BARRED, row * columns - 1, row * columns + 1);
    if (draft.hasReserved) yield* repeat(draft.height, draft.width, (y) => lattice.barAroundReserved(y));
    return lattice;
  }

  /** How many nodes fit in a length of cells. */
  nodesIn(cells: number, side: keyof Size): number {
    return Math.max(0, Math.floor((cells + this.draft.minWall[side]) / this.pitch[side]));
  }

  /** The cells under a block of nodes, given by its top left node, with the gaps between them. */
  boxOf(node: number, across: number = 1, down: number = 1): Box {
    const column = node % this.columns;
    return {
      x: this.left + column * this.pitch.width,
      y: this.top + ((node - column) / this.columns) * this.pitch.height,
      width: this.cellsIn(across, 'width'),
      height: this.cellsIn(down, 'height'),
    };
  }

  /** Carves two neighbouring nodes and the gap between them. */
  link(a: number, b: number): void {
    const isRow = Math.abs(a - b) === 1;
    this.draft.fill(this.boxOf(Math.min(a, b), isRow ? 2 : 1, isRow ? 1 : 2), 'floor');
  }

  /** The door stands in the gap, on the side of `inside`. */
  private addDoor(inside: number, outside: number): void {
    const { x, y, width, height } = this.boxOf(inside);
    if (Math.abs(inside - outside) === 1) this.draft.addDoor(outside > inside ? x + width : x - 1, y, 'y');
    else this.draft.addDoor(x, outside > inside ? y + height : y - 1, 'x');
  }

  /** Hangs a door between two linked nodes if either is in a room. */
  addDoorBetween(a: number, b: number): void {
    if (this.owners[a] > FREE) this.addDoor(a, b);
    else if (this.owners[b] > FREE) this.addDoor(b, a);
  }

  private cellsIn(nodes: number, side: keyof Size): number {
    return nodes * this.pitch[side] - this.draft.minWall[side];
  }

  /** A reserved wall may serve as a node's own wall, but a reserved opening needs a whole wall between. */
  private barAroundReserved(y: number): void {
    const { draft, pitch, columns } = this;
    for (let x = 0; x < draft.width; x++) {
      if (!(draft.marks[y * draft.width + x] & Mark.Reserved)) continue;
      const isOpening = draft.isWalkable(x, y);
      // A cell in a gap bars the node before it, so that no link or room is drawn over the cell.
      const lastColumn = Math.min(
        columns - 1,
        Math.floor((x - this.left + (isOpening ? draft.minWall.width : 0)) / pitch.width),
      );
      const lastRow = Math.min(
        this.rows - 1,
        Math.floor((y - this.top + (isOpening ? draft.minWall.height : 0)) / pitch.height),
      );
      const firstColumn = Math.floor((x - this.left) / pitch.width);
      for (let row = Math.floor((y - this.top) / pitch.height); row <= lastRow; row++) {
        this.owners.fill(BARRED, row * columns + firstColumn, row * columns + lastColumn + 1);
      }
    }
  }
}

/** A block of a lattice's nodes. */
export interface Block {
  readonly column: number;
  readonly row: number;
  readonly across: number;
  readonly down: number;
}

/** The top left node of a block. */
export function firstNode({ columns }: Lattice, { column, row }: Block): number {
  return row * columns + column;
}

/** The cells under a block. */
export function interiorOf(lattice: Lattice, block: Block): Box {
  return lattice.boxOf(firstNode(lattice, block), block.across, block.down);
}

/** The least and most nodes along one side of a room whose inside is `cells` long. A room is at least two nodes. */
export function roomNodes(lattice: Lattice, cells: readonly [number, number], side: keyof Size): [number, number] {
  const available = (side === 'width' ? lattice.columns : lattice.rows) - 2;
  const least = Math.min(available, Math.max(2, lattice.nodesIn(cells[0] - 1, side) + 1));
  return [least, Math.min(available, Math.max(least, lattice.nodesIn(cells[1], side)))];
}
