import { type Box, type Cell, cellKey, type Size } from '../core/base/geometry';
import { boxAround } from '../core/kit/prefab/survey';
import { checkPieceSize } from '../core/kit/prefab/prefab';
import type { Allowance } from './allowance';
import type { ObjectFile } from './schema';

/** A line through points, in pixels. One that is filled returns to its first point. */
export interface Outline {
  readonly points: readonly Cell[];
  readonly isFilled: boolean;
}

/** The points on each quarter of an ellipse. */
const ARC_POINTS = 9;

/** A point that is given from an origin, turned clockwise about it. */
export function turnedAbout(origin: Cell, { x, y }: Cell, degrees = 0): Cell {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  // Rounded to 1/1024 of a pixel, so that the last digits of a sine cannot decide a cell. Adding 0 turns -0 into 0.
  const snap = (value: number): number => Math.round(value * 1024) / 1024 + 0;
  return { x: snap(origin.x + x * cos - y * sin), y: snap(origin.y + x * sin + y * cos) };
}

/** The outline of any object but a tile. */
export function outlineOf(object: ObjectFile): Outline {
  const { width = 0, height = 0, polygon, polyline, ellipse, capsule } = object;
  const drawn = polygon ?? polyline;
  const [across, down] = ellipse ? [width, height] : capsule ? Array(2).fill(Math.min(width, height)) : [0, 0];
  const points = drawn?.length ? drawn : roundedBox({ width, height }, across / 2, down / 2);
  return { points: points.map((point) => turnedAbout(object, point, object.rotation)), isFilled: !polyline };
}

/** Clockwise from the top left. With no radius it has just its four corners. */
export function roundedBox({ width, height }: Size, across = 0, down = 0): Cell[] {
  const count = across && down ? ARC_POINTS : 1;
  return Array.from({ length: 4 * count }, (_, at) => {
    const corner = Math.floor(at / count);
    const angle = ((corner + (at % count) / (ARC_POINTS - 1)) * Math.PI) / 2;
    return {
      x: (corner % 3 ? width - across : across) - across * Math.cos(angle),
      y: (corner > 1 ? height - down : down) - down * Math.sin(angle),
    };
  });
}

/** Says which cells of a map shapes lie on. */
export class Footprints {
  /** `size` is in cells, and only a finite map has one. */
  constructor(
    private readonly tileSize: Size,
    private readonly size: Size | undefined,
    private readonly allowance: Allowance,
  ) {}

  /**
   * The cells whose centres a shape's box covers. On an axis where it covers no centre, it gets the cell under its
   * middle.
   */
  boxOf({ points }: Outline): Box {
    const { x, y, width, height } = extentOf(this.inCells(points));
    const [[left, columns], [top, rows]] = [spanOf(x, x + width), spanOf(y, y + height)];
    return { x: left, y: top, width: columns, height: rows };
  }

  /**
   * The cells whose centres a shape covers. Where the shape is thinner than a cell, as a line is, it takes the cell
   * where it crosses each row and column, so that there is no gap to step through.
   */
  cellsOf(outline: Outline): Cell[] {
    this.allowance.spend(outline.points.length, 'points of shapes');
    const box = this.boxOf(outline);
    checkPieceSize(box);
    const points = this.inCells(outline.points);
    const cells = new Map<number, Cell>();
    const add = (x: number, y: number): unknown => cells.set(cellKey(x, y), { x, y });
    const path = outline.isFilled ? [...points, points[0]] : this.offGridLines(points);
    for (const [along, across] of ['xy', 'yx'] as unknown as ['x' | 'y', 'x' | 'y'][]) {
      for (const [line, crossings] of this.crossingsOf(path, along, across)) {
        for (let at = 0; at < crossings.length; at++) {
          const [first, count] = spanOf(crossings[at], crossings[outline.isFilled ? ++at : at]);
          this.allowance.spend(count / 2, 'cells under objects and pictures');
          for (let step = first; step < first + count; step++)
            add(along === 'x' ? step : line, along === 'x' ? line : step);
        }
      }
    }
    if (!outline.isFilled) for (const { x, y } of path) add(Math.floor(x), Math.floor(y));
    return cells.size > 0 ? [...cells.values()] : [{ x: box.x, y: box.y }];
  }

  inCells(points: readonly Cell[]): Cell[] {
    return points.map(({ x, y }) => ({ x: x / this.tileSize.width, y: y / this.tileSize.height }));
  }

  /** Where a path crosses the middle of each row, or of each column, in order. */
  private crossingsOf(path: readonly Cell[], along: 'x' | 'y', across: 'x' | 'y'): Map<number, number[]> {
    const lines = new Map<number, number[]>();
    for (let at = 1; at < path.length; at++) {
      const [from, to] = [path[at - 1], path[at]].sort((a, b) => a[across] - b[across]);
      const [first, end] = [Math.round(from[across]) + 0, Math.round(to[across])];
      this.allowance.spend((end - first) / 8, 'cells under objects and pictures');
      for (let line = first; line < end; line++) {
        const share = (line + 0.5 - from[across]) / (to[across] - from[across]);
        (lines.get(line) ?? lines.set(line, []).get(line)!).push(from[along] + share * (to[along] - from[along]));
      }
    }
    for (const crossings of lines.values()) crossings.sort((a, b) => a - b);
    return lines;
  }

  /**
   * A line that is snapped to the grid runs between two cells, so it is nudged to one side. If it goes round most of
   * the map it takes the cells outside it, to leave the floor free. Any other line takes the cells inside it. No line
   * is nudged off the map.
   */
  private offGridLines(points: readonly Cell[]): Cell[] {
    const { x, y, width, height } = extentOf(points);
    const { size } = this;
    const outward = size && 3 * width * height > size.width * size.height ? 1 : -1;
    const nudged = (value: number, middle: number, end?: number): number => {
      if (!Number.isInteger(value)) return value;
      const way = value === end ? -1 : value === 0 && size ? 1 : Math.sign(value - middle) * outward || 1;
      return value + way / 1024;
    };
    return points.map((point) => ({
      x: nudged(point.x, x + width / 2, size?.width),
      y: nudged(point.y, y + height / 2, size?.height),
    }));
  }
}

/** The smallest box around some points. */
export function extentOf(points: readonly Cell[]): Box {
  const { x, y, width, height } = boxAround(points);
  return { x, y, width: width - 1, height: height - 1 };
}

function spanOf(from: number, to: number): [first: number, count: number] {
  const count = Math.round(to) - Math.round(from);
  // Adding 0 turns -0 into 0.
  return count > 0 ? [Math.round(from) + 0, count] : [Math.floor((from + to) / 2) + 0, 1];
}
