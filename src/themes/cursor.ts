import type { Level } from '../core/model/level';
import type { Room } from '../core/model/room';
import { hashAt } from '../core/base/noise';
import { type Box, type Cell, clamp, contains, grow, wholeNumbersOf } from '../core/base/geometry';
import type { Brush } from './brushes';
import { buildingsIn, isPartOf } from './buildings';
import { NEIGHBOURS, SIGHT, type Spot } from './spot';
import type { Stamps } from './stamps/stamps';

/** A cell that is drawn as a different terrain from the one that it has. */
export interface StandIn extends Cell {
  readonly code: number;
}

/** The one Spot that a painter moves over a copy of the terrain, so that painting a cell allocates nothing. */
export class Cursor implements Spot {
  x = 0;
  y = 0;
  /** The terrain code of this cell. */
  code = 0;
  /** The rule that is being drawn. */
  brush!: Brush;
  stamps?: Stamps;
  /** How many cells the survey reaches past its box. */
  sight = SIGHT;
  surveyed!: Box;
  /** Those in the surveyed box. */
  buildings: readonly Room[] = [];
  /** The building whose roof is being drawn. */
  roofed: Room | undefined = undefined;
  private readonly seed: number;
  private names: readonly string[] = [];
  /** The terrain codes of the surveyed box, in rows of `stride`. */
  codes = new Uint8Array(0);
  stride = 0;
  /** The index of this cell in `codes`. */
  at = 0;
  private left = 0;
  private top = 0;
  private lastBuilding: Room | undefined = undefined;

  constructor(readonly level: Level) {
    this.seed = [...level.seed].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) & 0xffffff, 0);
  }

  /** Copies the terrain that can be seen from a box, with the stand-ins in place. */
  survey(box: Box, standIns: readonly StandIn[]): void {
    const { grid, bounds } = this.level;
    const seen = grow((this.surveyed = box), this.sight);
    const [left, top, width, height] = wholeNumbersOf(seen);
    const [firstX, firstY, across, down] = wholeNumbersOf(bounds);
    if (this.codes.length < width * height) this.codes = new Uint8Array(width * height);
    const { codes } = this;
    for (let row = 0, at = 0; row < height; row++) {
      const y = clamp(top + row, firstY, firstY + down - 1);
      for (let x = left; x < left + width; x++) {
        codes[at++] = grid.codeAt(clamp(x, firstX, firstX + across - 1), y);
      }
    }
    for (const { x, y, code } of standIns) if (contains(seen, x, y)) codes[(y - top) * width + x - left] = code;
    [this.left, this.top, this.stride] = [left, top, width];
    this.names = grid.palette.terrains.map(({ name }) => name);
    this.buildings = buildingsIn(this.level, box);
    this.roofed = undefined;
  }

  moveTo(x: number, y: number): this {
    this.x = x | 0;
    this.y = y | 0;
    this.at = ((y - this.top) * this.stride + x - this.left) | 0;
    this.code = this.codes[this.at];
    return this;
  }

  get random(): number {
    return hashAt(this.seed ^ Math.imul(this.brush.salt, 0x9e3779b1), this.x, this.y);
  }

  get room(): Room | undefined {
    const { x, y, lastBuilding: last } = this;
    if (this.roofed) return this.roofed;
    return last && isPartOf(last, x, y) ? last : (this.lastBuilding = this.buildings.find((b) => isPartOf(b, x, y)));
  }

  get mask(): number {
    const { codes, at, stride, roofed } = this;
    const { joined } = this.brush;
    if (roofed) return NEIGHBOURS.reduce((mask, [dx, dy], bit) => mask | (+this.joins(dx, dy) << bit), 0);
    return (
      joined[codes[at - stride]] |
      (joined[codes[at - stride + 1]] << 1) |
      (joined[codes[at + 1]] << 2) |
      (joined[codes[at + stride + 1]] << 3) |
      (joined[codes[at + stride]] << 4) |
      (joined[codes[at + stride - 1]] << 5) |
      (joined[codes[at - 1]] << 6) |
      (joined[codes[at - stride - 1]] << 7)
    );
  }

  terrain(dx: number, dy: number): string {
    return this.names[this.codes[this.at + dy * this.stride + dx]];
  }

  joins(dx: number, dy: number): boolean {
    if (this.roofed) return isPartOf(this.roofed, this.x + dx, this.y + dy);
    return this.brush.joined[this.codes[this.at + dy * this.stride + dx]] === 1;
  }
}
