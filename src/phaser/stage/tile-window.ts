import { type Box, contains, intersect, wholeNumbersOf } from '../../core/base/geometry';
import { NO_TILE, type Painter } from '../../themes';
import { type CompactTile, createTile, placeTile, setTile } from './compact-tile';
import type { Rows, StageLayer } from './stage-layer';
import { ownLookOf } from './tile-look';

/** The Tiles of one box of a level. */
export class TileWindow {
  box: Box = { x: 0, y: 0, width: 0, height: 0 };
  private readonly ownRows = new Map<StageLayer, Rows>();

  /**
   * The main window's tiles are the layers' real tiles. Those of other windows are only drawn, for a camera that looks
   * elsewhere.
   */
  constructor(
    private readonly layers: readonly StageLayer[],
    private readonly painter: Painter,
    readonly isMain: boolean,
  ) {}

  rowsOf(layer: StageLayer): Rows {
    return this.isMain ? layer.rows : (this.ownRows.get(layer) ?? []);
  }

  /** Whether all of a box that is on the map has tiles here. */
  holds(box: Box): boolean {
    const near = intersect(box, this.painter.level.bounds);
    const held = intersect(near, this.box);
    return held.width * held.height === near.width * near.height;
  }

  /** Moves or resizes the window, keeping the Tiles that stay in it. Returns the parts that must now be painted. */
  moveTo(box: Box): Box[] {
    const kept = intersect(this.box, box);
    const [dx, dy, width, height] = this.inWindow(box);
    const leaving = this.isMain ? partsBeyond(this.box, kept) : [];
    for (const layer of this.layers) {
      const old = this.rowsOf(layer);
      for (const part of leaving) this.keepTiles(layer, part);
      const rows = Array.from({ length: height }, (_, y) => shiftRow(old[y + dy], dx, y, width));
      if (this.isMain) layer.rows = rows;
      else this.ownRows.set(layer, rows);
    }
    this.box = box;
    return partsBeyond(box, kept);
  }

  /** Updates the Tiles in a box to match the level and the game's edits. */
  paint(wanted: Box): void {
    const { painter, layers } = this;
    const box = intersect(wanted, this.box);
    if (box.width * box.height === 0) return;
    painter.draw(box).forEach((ids, place) => this.copy(ids, layers[place], box));
    for (const { x, y, layer: name, edit, id } of painter.edits) {
      const layer = layers[painter.layers.indexOf(name)];
      const tile = layer && contains(box, x, y) && this.rowsOf(layer)[y - this.box.y][x - this.box.x];
      if (!tile) continue;
      // An id holds only whole quarter turns.
      const { flipX = false, flipY = false, rotation = 0 } = edit;
      if (id !== undefined && rotation) Object.assign(ownLookOf(tile), { flipX, flipY, rotation });
      for (const name of ['alpha', 'tint', 'visible'] as const) {
        if (edit[name] !== undefined) Object.assign(ownLookOf(tile), { [name]: edit[name] });
      }
    }
  }

  /** A box of the level, counted from the window's corner. */
  inWindow({ x, y, width, height }: Box): [x: number, y: number, width: number, height: number] {
    return wholeNumbersOf({ x: x - this.box.x, y: y - this.box.y, width, height });
  }

  private copy(ids: Int32Array, layer: StageLayer, box: Box): void {
    const [left, top, width, height] = this.inWindow(box);
    const [firstX, firstY] = wholeNumbersOf(this.box);
    const { isMain } = this;
    const isDense = isMain && layer.isDense;
    const rows = this.rowsOf(layer);
    for (let y = top, at = 0; y < top + height; y++) {
      const row = rows[y];
      for (let x = left; x < left + width; x++) {
        const id = ids[at++];
        if (!row[x] && id === NO_TILE && !isDense) continue;
        const old = row[x] ?? (isMain ? layer.takeKept(firstX + x, firstY + y) : undefined);
        if (old && !row[x]) placeTile(old, x, y);
        if (old) setTile(old, id);
        row[x] = old ?? createTile(layer.data, id, x, y);
      }
    }
  }

  private keepTiles(layer: StageLayer, box: Box): void {
    const [left, top, width, height] = this.inWindow(box);
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) {
        const tile = layer.rows[y][x];
        if (tile) layer.keep(tile, this.box.x + x, this.box.y + y);
      }
    }
  }
}

/** The parts of a box that lie outside a smaller one within it. */
function partsBeyond(box: Box, inner: Box): Box[] {
  if (inner.width * inner.height === 0) return [box];
  const [right, bottom] = [inner.x + inner.width, inner.y + inner.height];
  return [
    { ...box, height: inner.y - box.y },
    { ...box, y: bottom, height: box.y + box.height - bottom },
    { ...inner, x: box.x, width: inner.x - box.x },
    { ...inner, x: right, width: box.x + box.width - right },
  ];
}

/** Moves a row's tiles `dx` places to the left, within the same array if that is the right length. */
function shiftRow(old: Rows[number] | undefined, dx: number, y: number, width: number): Rows[number] {
  const row: (CompactTile | null)[] = old?.length === width ? old : new Array(width).fill(null);
  if (!old) return row;
  // Each tile is read before its place is written over.
  for (let step = dx < 0 ? -1 : 1, x = dx < 0 ? width - 1 : 0; x >= 0 && x < width; x += step) {
    const from = x + dx;
    const tile = (row[x] = from >= 0 && from < old.length ? old[from] : null);
    if (tile) placeTile(tile, x, y);
  }
  return row;
}
