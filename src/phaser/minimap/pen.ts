import type { Box, Cell } from '../../core';
import { forEachCell } from '../../core/base/cells';
import { around, clamp, contains, intersect, union } from '../../core/base/geometry';
import type { Point } from '../actor';
import { pixelOf } from '../stage/pixel-image';
import type { Paper } from './chart';
import type { MapIcon } from './options';

/** Draws on a room map, to scale. */
export class Pen {
  /** The cells that the paper shows. */
  readonly cells: Box;
  private readonly page: Box;
  /** In whole pixels, so that a room keeps its size wherever the map is centred. */
  private readonly shift: Point = { x: 0, y: 0 };

  /** `scale` is the pixels for each cell, and `focus` the cells to put in the middle. */
  constructor(
    private readonly paper: Paper,
    private readonly scale: Point,
    focus: Box,
  ) {
    const { width, height } = paper;
    const middle = this.pointOf({ x: focus.x + (focus.width - 1) / 2, y: focus.y + (focus.height - 1) / 2 });
    this.page = { x: 0, y: 0, width, height };
    this.shift = { x: (width >> 1) - middle.x, y: (height >> 1) - middle.y };
    const [x, y] = [Math.floor(-this.shift.x / scale.x), Math.floor(-this.shift.y / scale.y)];
    this.cells = { x, y, width: Math.ceil(width / scale.x) + 1, height: Math.ceil(height / scale.y) + 1 };
  }

  /** The pixels of a room: those between the middles of its walls, less a gap. */
  boxOf(room: Box): Box {
    const first = this.pointOf(room);
    const last = this.pointOf({ x: room.x + room.width - 1, y: room.y + room.height - 1 });
    const [width, height] = [Math.max(3, last.x - first.x - 2), Math.max(3, last.y - first.y - 2)];
    return { x: first.x + 1, y: first.y + 1, width, height };
  }

  shows(cell: Cell): boolean {
    const { x, y } = this.pointOf(cell);
    return contains(this.page, x, y);
  }

  fill(box: Box, colour: number): void {
    const { pixels, width } = this.paper;
    const part = intersect(box, this.page);
    for (let y = part.y; part.width > 0 && y < part.y + part.height; y++)
      pixels.fill(pixelOf(colour), y * width + part.x, y * width + part.x + part.width);
  }

  /**
   * Draws a line through adjacent cells. Its ends are extended a little, to be sure of meeting the boxes of their
   * rooms.
   */
  line(cells: readonly Cell[], colour: number): void {
    const dots = cells.map((cell) => around(this.pointOf(cell), 0));
    const runOn = (end: number, before: number): Box => {
      const [x, y] = [cells[end].x - cells[before].x, cells[end].y - cells[before].y];
      return around({ x: dots[end].x + 2 * x, y: dots[end].y + 2 * y }, 0);
    };
    const all = [runOn(0, 1), ...dots, runOn(cells.length - 1, cells.length - 2)];
    for (let at = 1; at < all.length; at++) this.fill(union(all[at - 1], all[at]), colour);
  }

  /** Draws a dot. A cell beyond the map's edge is marked on that edge, to show its direction. */
  dot(cell: Cell, colour: number): void {
    const { x, y } = this.pointOf(cell);
    const { width, height } = this.page;
    this.fill(around({ x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) }, 1), colour);
  }

  stamp({ rows, colours }: MapIcon, on: Box): void {
    const [width, height] = [Math.max(...rows.map(({ length }) => length)), rows.length];
    const [left, top] = [on.x + ((on.width - width) >> 1), on.y + ((on.height - height) >> 1)];
    forEachCell({ x: 0, y: 0, width, height }, (x, y) => {
      const colour = colours[rows[y][x]];
      if (colour !== undefined) this.fill(around({ x: left + x, y: top + y }, 0), colour);
    });
  }

  private pointOf({ x, y }: Cell): Point {
    const { scale, shift } = this;
    // A little is added so that sums which should be whole never round down.
    return { x: Math.floor(x * scale.x + 1e-6) + shift.x, y: Math.floor(y * scale.y + 1e-6) + shift.y };
  }
}
