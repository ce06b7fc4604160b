import { type CellTest, everyCell, forEachCell, someCell } from '../../base/cells';
import { type Box, type Cell, type Size, STEPS, wholeNumbersOf } from '../../base/geometry';
import { forEachRun, maskOf } from '../../model/room';
import type { Draft } from '../draft';
import { squareFits } from '../stays-joined';

/** How wide passages must be, and how thick walls must be. */
export interface Gauge {
  readonly passageWidth: number;
  readonly minWall: Size;
}

/**
 * How a straight passage through one side of a room's box reaches the floor. Lengths are measured inward from that
 * side.
 */
export interface Approach {
  /** The cells to dig before a square of `passageWidth` is on the floor. */
  readonly length: number;
  /** How many of those cells have a full wall on both sides. The last of them is the place for a door. */
  readonly walled: number;
  /** Whether it comes out with floor to its left and right, and not in a corner. */
  readonly isSquareOn: boolean;
}

/** Approaches shorter than this are shared between outlines. There are few of them, so they stay in the CPU's cache. */
const LONGEST_SHARED = 8;
const approaches: Approach[] = [];

function approachOf(length: number, walled: number, isSquareOn: boolean): Approach {
  const approach = { length, walled, isSquareOn };
  if (length >= LONGEST_SHARED) return approach;
  return (approaches[2 * (length * LONGEST_SHARED + walled) + Number(isSquareOn)] ??= approach);
}

/**
 * Interns a string. Engines keep one copy of each property key, and compare two keys without reading them. That speeds
 * up the passes that compare a mask's rows.
 */
function interned(text: string): string {
  return Object.keys({ [text]: 0 })[0];
}

/**
 * A shape at one size, repaired so that it can be a room: connected, with thick enough walls, and with no cells that
 * meet only at a corner.
 */
export class Outline implements Size {
  /** In the same form as `room.mask`. */
  readonly mask: readonly string[];
  /** The floor, as a few boxes. */
  readonly boxes: Box[] = [];
  /** The number of floor cells. */
  readonly area: number = 0;
  /** `boxes` again, as four numbers for each box, which are far faster to read. */
  private readonly sides: number[] = [];
  private readonly cells: Uint8Array;
  private readonly approaches: (Approach | undefined)[] = [];

  private constructor(
    readonly width: number,
    readonly height: number,
    isFloor: CellTest,
    private readonly gauge: Gauge,
    /** The tags of its shape. */
    readonly tags?: readonly string[],
  ) {
    const interior = { x: 0, y: 0, width, height };
    this.cells = new Uint8Array(width * height);
    forEachCell(interior, (x, y) => (this.cells[y * width + x] = isFloor(x, y) ? 1 : 0));
    for (let isMended = true; isMended;) {
      isMended = false;
      forEachCell(interior, (x, y) => {
        if (this.has(x, y) || !(this.isThin(x, y) || this.pinches(x, y))) return;
        this.cells[y * width + x] = 1;
        isMended = true;
      });
    }
    this.mask = maskOf(interior, this.has)?.map(interned) ?? [];
    if (this.mask.length > 0)
      forEachRun({ interior, mask: this.mask }, (x, y, width, height) => this.boxes.push({ x, y, width, height }));
    for (const box of this.boxes) {
      this.area += box.width * box.height;
      this.sides.push(...wholeNumbersOf(box));
    }
  }

  /**
   * Returns `undefined` if the floor is a plain rectangle, is not connected, does not reach every side of its box, or
   * has a side with no place for a door.
   */
  static of(
    { width, height }: Size,
    isFloor: CellTest,
    { passageWidth, minWall }: Gauge,
    tags?: readonly string[],
  ): Outline | undefined {
    const outline = new Outline(width, height, isFloor, { passageWidth, minWall }, tags);
    const isSound =
      outline.area > 0 &&
      outline.fillsBox() &&
      STEPS.every((_, side) => outline.hasDoorway(side)) &&
      outline.isJoined(1) &&
      (passageWidth === 1 || outline.isJoined(passageWidth));
    return isSound ? outline : undefined;
  }

  /** Whether a cell is floor. */
  readonly has: CellTest = (x, y) =>
    x >= 0 && y >= 0 && x < this.width && y < this.height && this.cells[y * this.width + x] === 1;

  /** Whether a square of `passageWidth` with its corner on a cell is all floor. */
  fits(x: number, y: number): boolean {
    return squareFits(this.has, x, y, this.gauge.passageWidth);
  }

  /** Carves its floor into a draft, with the top left corner of its box at a cell. */
  carve(draft: Pick<Draft, 'fillRect'>, { x, y }: Cell): void {
    const { sides } = this;
    for (let at = 0; at < sides.length; at += 4)
      draft.fillRect(x + sides[at], y + sides[at + 1], sides[at + 2], sides[at + 3], 'floor');
  }

  /**
   * The approach through one side, at `along` cells from that side's top or left end. `side` is an index into `STEPS`.
   */
  approach(side: number, along: number): Approach {
    return (this.approaches[4 * along + side] ??= this.survey(side, along));
  }

  private survey(side: number, along: number): Approach {
    const { passageWidth, minWall } = this.gauge;
    const jamb = side & 1 ? minWall.height : minWall.width;
    const deepest = side & 1 ? this.width : this.height;
    const isFloor: CellTest = (across, depth) => {
      const inward = side === 1 || side === 2 ? deepest - 1 - depth : depth;
      return side & 1 ? this.has(inward, along + across) : this.has(along + across, inward);
    };
    let [length, walled] = [0, 0];
    while (length < deepest && !squareFits(isFloor, 0, length, passageWidth)) length++;
    while (walled < length && !someCell({ x: -jamb, y: walled, width: passageWidth + 2 * jamb, height: 1 }, isFloor))
      walled++;
    return approachOf(length, walled, isFloor(-1, length) && isFloor(passageWidth, length));
  }

  /** Whether a wall cell lies in no block of `minWall`. */
  private isThin(x: number, y: number): boolean {
    const { width, height } = this.gauge.minWall;
    if (width * height === 1) return false;
    return everyCell({ x: x - width + 1, y: y - height + 1, width, height }, (left, top) =>
      someCell({ x: left, y: top, width, height }, this.has),
    );
  }

  /** Whether a wall cell is one of the two that separate a pair of floor cells which touch only at a corner. */
  private pinches(x: number, y: number): boolean {
    const { has } = this;
    return has(x, y + 1) && ((has(x - 1, y) && !has(x - 1, y + 1)) || (has(x + 1, y) && !has(x + 1, y + 1)));
  }

  /** Whether every straight passage through a side would get to the floor. */
  private fillsBox(): boolean {
    const { passageWidth } = this.gauge;
    const [columns, rows] = [new Set<number>(), new Set<number>()];
    forEachCell({ x: 0, y: 0, width: this.width, height: this.height }, (x, y) => {
      if (!this.fits(x, y)) return;
      columns.add(x);
      rows.add(y);
    });
    return columns.size > this.width - passageWidth && rows.size > this.height - passageWidth;
  }

  /** Whether a corridor of a lattice can come in by a side, with a wall at both sides of it all the way. */
  private hasDoorway(side: number): boolean {
    const { passageWidth, minWall } = this.gauge;
    const across = side & 1 ? 'height' : 'width';
    for (let along = 0; along + passageWidth <= this[across]; along += passageWidth + minWall[across]) {
      const { length, walled } = this.approach(side, along);
      if (walled === length) return true;
    }
    return false;
  }

  /** Whether a square can get to every place where it fits. */
  private isJoined(side: number): boolean {
    const { width } = this;
    const left = this.cells.map((_, cell) => Number(squareFits(this.has, cell % width, (cell / width) | 0, side)));
    const queue = [left.indexOf(1)];
    left[queue[0]] = 0;
    for (const cell of queue) {
      for (const { x, y } of STEPS) {
        const [column, next] = [(cell % width) + x, cell + y * width + x];
        if (column < 0 || column === width || !left[next]) continue;
        left[next] = 0;
        queue.push(next);
      }
    }
    return !left.includes(1);
  }
}
