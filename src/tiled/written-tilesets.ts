import type { Size } from '../core/base/geometry';
import type { TileAnimation } from '../core/model/paint';
import type { Painter } from '../themes/painter';
import { measure, type MeasuredSheet, textureKeyOf } from '../themes/sheet';
import type { StampFrame } from '../themes/stamps/stamp';
import { findCut } from '../themes/stamps/stamps';
import { appendTileset, type Tileset } from '../themes/tilesets';
import type { TiledTileset } from './written-map';

/** Past this many, as with an image layer that is cut into cells, the rectangles of an image share a collection. */
const MANY_TILESETS = 64;
const SHARED_IDS = 4096;

/** The tilesets of a map that is being written: the painter's, then one for each further sheet or rectangle that is asked for. */
export class WrittenTilesets {
  private readonly list: Tileset[];
  private readonly animations: Map<number, TileAnimation>;
  /** Those that are collections of rectangles, with the rectangles. */
  private readonly collections = new Map<Tileset, readonly StampFrame[]>();
  /** The collection that is being filled for each image. */
  private readonly shared = new Map<string, [Tileset, StampFrame[]]>();
  private readonly rectangles = new Map<string, number>();

  constructor(painter: Painter) {
    this.list = [...painter.tilesets];
    this.animations = new Map(painter.animations);
  }

  get sheets(): readonly MeasuredSheet[] {
    return this.list;
  }

  /** The tile id of the first of some frames. Several frames become an animation. */
  idOf(sheet: MeasuredSheet, frames: readonly StampFrame[], frameRate = 4): number {
    if (frames.every(({ index }) => index !== undefined)) return this.add(sheet, frames, frameRate);
    const name = JSON.stringify([textureKeyOf(sheet), frames.map(({ box, sheet: own }) => [box, own?.key]), frameRate]);
    if (!this.rectangles.has(name) && frames.length === 1 && this.list.length > MANY_TILESETS)
      this.rectangles.set(name, this.gather(sheet, frames[0]));
    if (!this.rectangles.has(name)) {
      const isOneImage = frames.every((frame) => !frame.sheet);
      const found = isOneImage && (gridFor(sheet, frames) ?? gridFor(sheet, frames.slice(0, 1)));
      const [grid, onGrid] = found || [sheet, frames];
      this.rectangles.set(name, this.add(grid, onGrid, frameRate));
    }
    return this.rectangles.get(name)!;
  }

  describe(pathOf: (key: string) => string): TiledTileset[] {
    const imageOf = ({ key, width, height }: MeasuredSheet): object => ({
      image: pathOf(key),
      imagewidth: width,
      imageheight: height,
    });
    return this.list.map((tileset, at) => {
      const { key, firstId, count, columns, margin, spacing, transparentColor } = tileset;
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
        ...(!rectangles && imageOf(tileset)),
        tilewidth: tileset.tileWidth,
        tileheight: tileset.tileHeight,
        margin,
        spacing,
        ...(transparentColor !== undefined && { transparentcolor: hexOf(transparentColor) }),
        columns,
        tilecount: rectangles?.length ?? count,
        tiles:
          rectangles?.map(({ box, sheet = tileset }, id) => ({
            id,
            ...imageOf(sheet),
            ...box,
            ...(id === 0 && animated[0]),
          })) ?? animated,
      };
    });
  }

  private add(sheet: MeasuredSheet, frames: readonly StampFrame[], frameRate: number): number {
    const isCut = frames.every(({ index }) => index !== undefined);
    const { firstId } = isCut ? this.cutOf(sheet) : this.collectionOf(sheet, frames);
    const ids = frames.map(({ index }, at) => firstId + (isCut ? index! : at));
    if (ids.length > 1) this.animations.set(ids[0], { frames: ids, frameRate });
    return ids[0];
  }

  private gather(sheet: MeasuredSheet, frame: StampFrame): number {
    const key = textureKeyOf(sheet);
    if ((this.shared.get(key)?.[1].length ?? SHARED_IDS) === SHARED_IDS) {
      const frames: StampFrame[] = [];
      const tileset = appendTileset(this.list, { ...sheet, margin: 0, spacing: 0, columns: 0, count: SHARED_IDS });
      this.collections.set(tileset, frames);
      this.shared.set(key, [tileset, frames]);
    }
    const [{ firstId }, frames] = this.shared.get(key)!;
    return firstId + frames.push(frame) - 1;
  }

  private cutOf(sheet: MeasuredSheet): Tileset {
    const grids = this.list.filter((tileset) => !this.collections.has(tileset));
    return findCut(grids, sheet) ?? appendTileset(this.list, sheet);
  }

  /** Each tile of a collection may be any rectangle of an image. */
  private collectionOf(sheet: MeasuredSheet, frames: readonly StampFrame[]): Tileset {
    const longest = (side: keyof Size): number => Math.max(...frames.map(({ box }) => box[side]));
    const measures = { tileWidth: longest('width'), tileHeight: longest('height'), margin: 0, spacing: 0, columns: 0 };
    const tileset = appendTileset(this.list, { ...sheet, ...measures, count: frames.length });
    this.collections.set(tileset, frames);
    return tileset;
  }
}

/**
 * Looks for a margin and a spacing that make some rectangles the tiles of a grid. Most have one, and it is worth the
 * search, since Phaser and Tiled before 1.9 have no other way to use part of an image.
 */
function gridFor(sheet: MeasuredSheet, frames: readonly StampFrame[]): [MeasuredSheet, StampFrame[]] | undefined {
  const { x, y, width, height } = frames[0].box;
  if (frames.some(({ box }) => box.width !== width || box.height !== height)) return undefined;
  for (let spacing = 0; spacing <= Math.max(x, y); spacing++) {
    const [across, down] = [width + spacing, height + spacing];
    for (let margin = x % across; margin <= Math.min(x, y); margin += across) {
      const places = frames.map(({ box }) => [(box.x - margin) / across, (box.y - margin) / down]);
      if (!places.flat().every((place) => Number.isInteger(place) && place >= 0)) continue;
      const { key, transparentColor, pixels } = sheet;
      const tileSize = { width, height };
      const grid = { ...measure({ key, margin, spacing, tileSize, size: sheet }, tileSize), transparentColor, pixels };
      return [grid, places.map(([column, row], at) => ({ box: frames[at].box, index: row * grid.columns + column }))];
    }
  }
  return undefined;
}

export function hexOf(color: number): string {
  return `#${color.toString(16).padStart(6, '0')}`;
}
