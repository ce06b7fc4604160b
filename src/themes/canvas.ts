import { type Box, intersect, wholeNumbersOf } from '../core/base/geometry';
import type { Brush } from './brushes';
import type { Cursor } from './cursor';
import { Layer } from './rule';
import { checkIndex } from './sheet';
import { INDEX_BITS, NO_TILE } from './tile';

/** The tiles of the box that is being painted. */
export class Canvas {
  /** By `Layer`, then any further decor. */
  readonly layers: Int32Array[];
  /** The part of the box that is on the map. */
  clip: Box = { x: 0, y: 0, width: 0, height: 0 };
  private left = 0;
  private top = 0;
  private width = 0;
  /** The clip's edges, the right and bottom ones just past it. */
  private fromX = 0;
  private fromY = 0;
  private toX = 0;
  private toY = 0;

  constructor(layerCount: number) {
    this.layers = Array.from({ length: layerCount }, () => new Int32Array(0));
  }

  clear(box: Box, bounds: Box): void {
    const area = box.width * box.height;
    this.layers.forEach((tiles, layer) => {
      this.layers[layer] = (tiles.length < area ? new Int32Array(area) : tiles).fill(NO_TILE, 0, area);
    });
    [this.left, this.top, this.width] = wholeNumbersOf(box);
    this.clip = intersect(box, bounds);
    const [x, y, width, height] = wholeNumbersOf(this.clip);
    [this.fromX, this.fromY, this.toX, this.toY] = [x, y, x + width, y + height];
  }

  /** The index of a cell in each layer's array, or -1 for a cell that is not being painted. */
  placeOf(x: number, y: number): number {
    if (x < this.fromX || y < this.fromY || x >= this.toX || y >= this.toY) return -1;
    return (y - this.top) * this.width + x - this.left;
  }

  apply(brushes: readonly Brush[], cursor: Cursor): void {
    for (let at = 0, covered = 0; at < brushes.length; at++) {
      const brush = brushes[at];
      if (covered & brush.covers) continue;
      const place = this.placeOf(cursor.x + brush.dx, cursor.y + brush.dy);
      if (place < 0) continue;
      cursor.brush = brush;
      const tile = brush.pick(cursor);
      if (tile === NO_TILE) continue;
      if (!(tile >= 0) || (tile & INDEX_BITS) >= brush.count) checkIndex(brush.tileset, tile, brush.owner);
      this.layers[brush.layer][place] = tile + brush.firstId;
      covered |= brush.covers;
    }
  }

  lacksWall(x: number, y: number): boolean {
    const place = this.placeOf(x, y);
    return place >= 0 && this.layers[Layer.Walls][place] === NO_TILE;
  }
}
