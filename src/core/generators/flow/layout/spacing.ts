import type { Box, Cell, SharedSettings, Size } from '../../../kit';

/**
 * The lattice that a flow is laid out on. A room takes a block of nodes, and a corridor takes a row of them. There is
 * wall between any two nodes, so nothing touches by accident. A node is as wide as a corridor, or with `layout: 'grid'`
 * as wide as a room.
 */
export class Spacing {
  readonly passageWidth: number;
  readonly wall: Size;
  readonly node: Size;
  /** The distance in cells from one node to the next. */
  readonly pitch: Size;
  /** Where a corridor runs within its node. */
  readonly lane: Cell;
  readonly isGrid: boolean;

  constructor({ passageWidth, minWall }: SharedSettings, gridRoom?: Size) {
    const node = gridRoom ?? { width: passageWidth, height: passageWidth };
    this.passageWidth = passageWidth;
    this.wall = minWall;
    this.node = node;
    this.pitch = { width: node.width + minWall.width, height: node.height + minWall.height };
    this.lane = { x: (node.width - passageWidth) >> 1, y: (node.height - passageWidth) >> 1 };
    this.isGrid = gridRoom !== undefined;
  }

  /** The cells that a row of nodes spans. */
  cellsIn(nodes: number, side: keyof Size): number {
    return nodes * this.pitch[side] - this.wall[side];
  }

  /** The fewest nodes that span some cells. */
  nodesFor(cells: number, side: keyof Size): number {
    return Math.ceil((cells + this.wall[side]) / this.pitch[side]);
  }

  /** The square of corridor in a node, where node (0, 0) begins at cell (0, 0). */
  squareAt({ x, y }: Cell): Box {
    const { pitch, lane, passageWidth } = this;
    return { x: x * pitch.width + lane.x, y: y * pitch.height + lane.y, width: passageWidth, height: passageWidth };
  }
}

/** The side of a box that a direction runs along. */
export function sideAlong(way: number): keyof Size {
  return way & 1 ? 'width' : 'height';
}
