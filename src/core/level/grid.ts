import type { PaintedTile } from './paint';
import { Code, type Palette } from './terrain';

/** Where a level keeps its cells: whole for a finite level, in chunks for a streamed one. */
export interface Grid {
  readonly palette: Palette;
  /** The terrain's code in the palette. Off the map is wall. */
  codeAt(x: number, y: number): number;
  /** The cell must be on the map. */
  setCode(x: number, y: number, code: number): void;
  styleAt(x: number, y: number): string | undefined;
  paintAt(x: number, y: number): readonly PaintedTile[] | undefined;
}

/** The looks of a floor that mixes several. A cell holds 0 for none, or its look's place in `names` counted from 1. */
export interface Styles {
  readonly names: string[];
  readonly cells: Uint8Array;
}

/** A bounded grid, row after row in flat arrays. */
export class FlatGrid implements Grid {
  styles?: Styles;
  /** The painted tiles of each cell that has any, by its index, from the bottom layer up. */
  readonly paint = new Map<number, readonly PaintedTile[]>();

  constructor(
    readonly width: number,
    readonly height: number,
    readonly palette: Palette,
    readonly codes: Uint8Array = new Uint8Array(width * height),
  ) {}

  has(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  codeAt(x: number, y: number): number {
    return this.has(x, y) ? this.codes[y * this.width + x] : Code.Wall;
  }

  setCode(x: number, y: number, code: number): void {
    this.codes[y * this.width + x] = code;
    // The artist's tiles show the terrain that was there before.
    this.paint.delete(y * this.width + x);
  }

  styleAt(x: number, y: number): string | undefined {
    const style = this.styles && this.has(x, y) ? this.styles.cells[y * this.width + x] : 0;
    return style ? this.styles?.names[style - 1] : undefined;
  }

  paintAt(x: number, y: number): readonly PaintedTile[] | undefined {
    return this.paint.size > 0 && this.has(x, y) ? this.paint.get(y * this.width + x) : undefined;
  }
}
