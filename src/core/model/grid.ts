import type { Box } from '../base/geometry';
import type { BiomeCells } from './biome-cells';
import type { PaintedTile } from './paint';
import { Code, type Palette } from './terrain';

/** Where a level keeps its cells: whole for a finite level, in chunks for a streamed one. */
export interface Grid {
  readonly palette: Palette;
  /** The biome of each cell, on an overworld. */
  readonly biomes?: BiomeMap;
  /** How many cells have been made. */
  readonly cellsMade: number;
  /** How many cells are walkable; on a streamed level, an estimate. */
  readonly walkableCells: number;
  /** The terrain's code in the palette. Off the map is wall. */
  codeAt(x: number, y: number): number;
  /** The cell must be on the map. */
  setCode(x: number, y: number, code: number): void;
  /** @internal The `Mark` bits that a streamed level keeps for a cell on the map. */
  marksAt?(x: number, y: number): number;
  /** @internal The chunks of a streamed level that belong in a save. */
  visitedBoxes?(): Box[];
  styleAt(x: number, y: number): string | undefined;
  paintAt(x: number, y: number): readonly PaintedTile[] | undefined;
}

/** The biome of each cell. */
export interface BiomeMap {
  /** Every biome that a cell may have. */
  readonly names: readonly string[];
  at(x: number, y: number): string;
}

/** The looks of a floor that mixes several. A cell holds 0 for none, or 1 more than its look's index in `names`. */
export interface Styles {
  readonly names: string[];
  readonly cells: Uint8Array;
}

/** A bounded grid, row after row in flat arrays. */
export class FlatGrid implements Grid {
  readonly width: number;
  readonly height: number;
  styles?: Styles = undefined;
  biomes?: BiomeCells = undefined;
  /** The painted tiles of each cell that has any, by its index, from the bottom layer up. */
  readonly paint = new Map<number, readonly PaintedTile[]>();
  private walkableCount?: number = undefined;

  constructor(
    width: number,
    height: number,
    readonly palette: Palette,
    readonly codes: Uint8Array = new Uint8Array(width * height),
  ) {
    this.width = width | 0;
    this.height = height | 0;
  }

  get cellsMade(): number {
    return this.codes.length;
  }

  /** Counted on first use, so after that the cells must change only through `setCode`. */
  get walkableCells(): number {
    return (this.walkableCount ??= countWalkable(this.codes, this.palette));
  }

  has(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  codeAt(x: number, y: number): number {
    return this.has(x, y) ? this.codes[y * this.width + x] : Code.Wall;
  }

  setCode(x: number, y: number, code: number): void {
    const { walkable } = this.palette;
    if (this.walkableCount !== undefined) this.walkableCount += walkable[code] - walkable[this.codeAt(x, y)];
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

export function countWalkable(codes: Uint8Array, { walkable }: Palette): number {
  let count = 0;
  for (let i = 0; i < codes.length; i++) count += walkable[codes[i]];
  return count;
}
