import type { Box, Size } from '../base/geometry';
import type { Range } from '../base/random';
import { repeat, type Steps } from '../base/steps';
import type { Draft } from './draft';

/** What a node of a lattice belongs to. Rooms are numbered from 1. */
export const Owner = {
  /** A corridor. */
  Corridor: -2,
  /** The node may not be used: it is off the map, or too near a reserved cell. */
  Barred: -1,
  Nobody: 0,
} as const;

/** What a lattice needs of its draft. */
export type LatticeGround = Pick<
  Draft,
  keyof Size | 'passageWidth' | 'minWall' | 'scratch' | 'hasReserved' | 'isReserved' | 'isWalkable' | 'fillRect'
> & {
  addDoor(x: number, y: number, axis: 'x' | 'y'): unknown;
};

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
export class Lattice<Ground extends LatticeGround = Draft> {
  readonly columns: number;
  readonly rows: number;
  /** An `Owner` or a room's number for each node. */
  readonly owners: Int32Array;
  /** The offsets from a node to its neighbours, in the order of `STEPS`. */
  readonly offsets: readonly number[];
  /** The cells from one node to the next. */
  private readonly pitchX: number;
  private readonly pitchY: number;
  private readonly left: number;
  private readonly top: number;

  private constructor(readonly draft: Ground) {
    const { passageWidth, minWall } = draft;
    this.pitchX = (passageWidth + minWall.width) | 0;
    this.pitchY = (passageWidth + minWall.height) | 0;
    const across = this.nodesIn(draft.width - 2, 'width');
    const down = this.nodesIn(draft.height - 2, 'height');
    this.columns = across + 2;
    this.rows = down + 2;
    this.left = ((draft.width - this.widthOf(across)) >> 1) - this.pitchX;
    // Spare rows go above, where art shows the wall's face.
    this.top = ((draft.height - this.heightOf(down) + 1) >> 1) - this.pitchY;
    this.owners = draft.scratch.ints(this.columns * this.rows);
    this.offsets = [-this.columns, 1, this.columns, -1];
  }

  /** Lays a lattice over a draft, barring the nodes near its reserved cells. */
  static *over<Ground extends LatticeGround>(draft: Ground): Steps<Lattice<Ground>> {
    const lattice = new Lattice(draft);
    const { columns, rows, owners } = lattice;
    owners.fill(Owner.Barred, 0, columns).fill(Owner.Barred, -columns);
    for (let row = 1; row < rows; row++) owners.fill(Owner.Barred, row * columns - 1, row * columns + 1);
    if (draft.hasReserved) yield* repeat(draft.height, draft.width, (y) => lattice.barAroundReserved(y));
    return lattice;
  }

  /** How many nodes fit in a length of cells. */
  nodesIn(cells: number, side: keyof Size): number {
    const { passageWidth, minWall } = this.draft;
    return Math.max(0, (cells + minWall[side]) / (passageWidth + minWall[side])) | 0;
  }

  /** The cells under a block of nodes, given by its top left node, with the gaps between them. */
  boxOf(node: number, across: number = 1, down: number = 1): Box {
    return { x: this.xOf(node), y: this.yOf(node), width: this.widthOf(across), height: this.heightOf(down) };
  }

  /** The top left node of a block. */
  firstNode({ column, row }: Block): number {
    return row * this.columns + column;
  }

  /** The cells under a block. */
  interiorOf(block: Block): Box {
    return this.boxOf(this.firstNode(block), block.across, block.down);
  }

  /** A room's mask: the cells of the nodes of a block that one owner has, with the gaps between those nodes. */
  maskOf(block: Block, owner: number): string[] {
    const { owners, columns } = this;
    const { passageWidth, minWall } = this.draft;
    const rows: string[] = [];
    let text = '';
    // Each row of nodes gives the line through it, and then the line through the gap below it.
    for (let line = 0, lastRuns: number[] = []; line < 2 * block.down - 1; line++) {
      const first = this.firstNode(block) + (line >> 1) * columns;
      const below = (line & 1) * columns;
      // The cells at which the line enters and leaves the room, in turn.
      const runs: number[] = [];
      for (let step = 0; step <= block.across; step++) {
        const has = step < block.across && owners[first + step] === owner && owners[first + step + below] === owner;
        if (has !== (runs.length % 2 === 1)) runs.push(step * this.pitchX - (has ? 0 : minWall.width));
      }
      if (line === 0 || runs.length !== lastRuns.length || runs.some((end, i) => end !== lastRuns[i])) {
        text = runs.reduce((begun, end, i) => begun.padEnd(end, i & 1 ? '.' : '#'), '');
        text = text.padEnd(this.widthOf(block.across), '#');
        lastRuns = runs;
      }
      for (let count = line & 1 ? minWall.height : passageWidth; count > 0; count--) rows.push(text);
    }
    return rows;
  }

  /**
   * The fewest and most nodes along one side of a room whose interior is in the range `cells`. A room is at least two
   * nodes.
   */
  roomNodes(cells: Range, side: keyof Size): Range {
    const available = (side === 'width' ? this.columns : this.rows) - 2;
    const least = Math.min(available, Math.max(2, this.nodesIn(cells[0] - 1, side) + 1));
    return [least, Math.min(available, Math.max(least, this.nodesIn(cells[1], side)))];
  }

  /** The cells under a row of nodes. */
  widthOf(across: number): number {
    return (across - 1) * this.pitchX + this.draft.passageWidth;
  }

  heightOf(down: number): number {
    return (down - 1) * this.pitchY + this.draft.passageWidth;
  }

  /** Makes floor of the cells under a block of nodes. */
  carve(node: number, across: number, down: number): void {
    this.draft.fillRect(this.xOf(node), this.yOf(node), this.widthOf(across), this.heightOf(down), 'floor');
  }

  /** Carves two neighbouring nodes and the gap between them. */
  link(a: number, b: number): void {
    const isRow = Math.abs(a - b) === 1;
    this.carve(Math.min(a, b), isRow ? 2 : 1, isRow ? 1 : 2);
  }

  /** Adds a door between two linked nodes if either is in a room. */
  addDoorBetween(a: number, b: number): void {
    if (this.owners[a] > Owner.Nobody) this.addDoor(a, b);
    else if (this.owners[b] > Owner.Nobody) this.addDoor(b, a);
  }

  /** The door stands in the gap, on the side of `inside`. */
  private addDoor(inside: number, outside: number): void {
    const offset = outside > inside ? this.draft.passageWidth : -1;
    if (Math.abs(inside - outside) === 1) this.draft.addDoor(this.xOf(inside) + offset, this.yOf(inside), 'y');
    else this.draft.addDoor(this.xOf(inside), this.yOf(inside) + offset, 'x');
  }

  private xOf(node: number): number {
    return this.left + (node % this.columns) * this.pitchX;
  }

  private yOf(node: number): number {
    return this.top + ((node / this.columns) | 0) * this.pitchY;
  }

  /** A reserved wall may serve as a node's own wall, but a reserved opening needs a whole wall between. */
  private barAroundReserved(y: number): void {
    const { draft, pitchX, pitchY, columns } = this;
    for (let x = 0; x < draft.width; x++) {
      if (!draft.isReserved(x, y)) continue;
      const isOpening = draft.isWalkable(x, y);
      // A cell in a gap bars the node before it, so that no link or room is drawn over the cell.
      const lastColumn = Math.min(
        columns - 1,
        Math.floor((x - this.left + (isOpening ? draft.minWall.width : 0)) / pitchX),
      );
      const lastRow = Math.min(
        this.rows - 1,
        Math.floor((y - this.top + (isOpening ? draft.minWall.height : 0)) / pitchY),
      );
      const firstColumn = Math.floor((x - this.left) / pitchX);
      for (let row = Math.floor((y - this.top) / pitchY); row <= lastRow; row++) {
        for (let column = firstColumn; column <= lastColumn; column++)
          this.owners[row * columns + column] = Owner.Barred;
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
