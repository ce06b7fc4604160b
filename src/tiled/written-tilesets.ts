import type { TileAnimation } from '../core/model/paint';
import type { Painter } from '../themes/painter';
import type { MeasuredSheet } from '../themes/sheet';
import type { StampFrame } from '../themes/stamps/stamp';
import { findCut } from '../themes/stamps/stamps';
import { appendTileset, type Tileset } from '../themes/tilesets';
import type { TiledTileset } from './written-map';

/** The tilesets of a map that is being written: the painter's, then one for each further sheet or rectangle that is asked for. */
export class WrittenTilesets {
  private readonly list: Tileset[];
  private readonly animations: Map<number, TileAnimation>;
  /** Those that are collections of rectangles, with the rectangles. */
  private readonly collections = new Map<Tileset, readonly StampFrame[]>();
  private readonly collected = new Map<string, Tileset>();

  constructor(painter: Painter) {
    this.list = [...painter.tilesets];
    this.animations = new Map(painter.animations);
  }

  get sheets(): readonly MeasuredSheet[] {
    return this.list;
  }

  /** The id of the first of some frames, which then take turns. */
  idOf(sheet: MeasuredSheet, frames: readonly StampFrame[], frameRate = 4): number {
    const isCut = frames.every(({ index }) => index !== undefined);
    const { firstId } = isCut ? this.cutOf(sheet) : this.collectionOf(sheet, frames);
    const ids = frames.map(({ index }, at) => firstId + (isCut ? index! : at));
    if (ids.length > 1) this.animations.set(ids[0], { frames: ids, frameRate });
    return ids[0];
  }

  describe(pathOf: (key: string) => string): TiledTileset[] {
    return this.list.map((tileset, at) => {
      const { key, firstId, count, columns, margin, spacing, transparentColor } = tileset;
      const image = { image: pathOf(key), imagewidth: tileset.width, imageheight: tileset.height };
      const animated = [...this.animations]
        .filter(([, { frames }]) => frames.every((id) => id >= firstId && id < firstId + count))
        .map(([id, { frames, frameRate }]) => ({
          id: id - firstId,
          animation: frames.map((frame) => ({ tileid: frame - firstId, duration: Math.round(1000 / frameRate) })),
        }));
      const rectangles = this.collections.get(tileset);
      return {
        firstgid: firstId + 1,
        name: this.list.findIndex((each) => each.key === key) === at ? key : `${key} ${at}`,
        ...(!rectangles && image),
        tilewidth: tileset.tileWidth,
        tileheight: tileset.tileHeight,
        margin,
        spacing,
        ...(transparentColor !== undefined && { transparentcolor: hexOf(transparentColor) }),
        columns,
        tilecount: count,
        tiles: rectangles?.map(({ box }, id) => ({ id, ...image, ...box, ...(id === 0 && animated[0]) })) ?? animated,
      };
    });
  }

  private cutOf(sheet: MeasuredSheet): Tileset {
    const grids = this.list.filter((tileset) => !this.collections.has(tileset));
    return findCut(grids, sheet) ?? appendTileset(this.list, sheet);
  }

  /** Each tile of a collection may be any rectangle of an image. */
  private collectionOf(sheet: MeasuredSheet, frames: readonly StampFrame[]): Tileset {
    const name = JSON.stringify([sheet.key, frames]);
    if (!this.collected.has(name)) {
      const [tileWidth, tileHeight] = (['width', 'height'] as const).map((side) =>
        Math.max(...frames.map(({ box }) => box[side])),
      );
      const measures = { tileWidth, tileHeight, margin: 0, spacing: 0, columns: 0, count: frames.length };
      const tileset = appendTileset(this.list, { ...sheet, ...measures });
      this.collections.set(tileset, frames);
      this.collected.set(name, tileset);
    }
    return this.collected.get(name)!;
  }
}

export function hexOf(color: number): string {
  return `#${color.toString(16).padStart(6, '0')}`;
}
