import { DungeonError, quote } from '../core/base/errors';
import { type Box, type Cell, clamp, intersect, isSameBox } from '../core/base/geometry';
import type { PaintedTile, PaintSheet, TileAnimation } from '../core/model/paint';
import { bareSheet, cannotKeep, UNFLIPPED } from '../files/pieces';
import { resolvePath } from '../files/reading';
import { FADE_STEPS, FLIP_DIAGONAL, FLIP_X, FLIP_Y, mirroredThenTurned } from '../themes/tile';
import { animationOf } from './animation';
import { saysAnything } from './map-data';
import { placedOutline, type Placing } from './placing';
import { flagOf, jsonOf, type Properties } from './properties';
import type { MapContent, MapLayer } from './read-map';
import { type MapObject, type MapTile, type MapTileset, tileOf } from './references';
import type { ImageFile } from './schema';
import { extentOf } from './shapes';

const OVERHEAD_LABELS = ['overhead', 'above', 'above player'];
const FLAT_LABEL = /\b(floor|ground|background|below|rug|carpet|shadow|decal|path|road|water)s?\b/;
const LONGEST_PICTURE = 16_384;

type Picture = Pick<PaintedTile, 'sheet' | 'index' | 'crop' | 'frames' | 'frameRate'>;

/** Turns what a map draws into the tiles that a level keeps. */
export class Paints {
  private readonly sheets = new Map<object, PaintSheet>();
  private readonly images = new Map<string, string>();
  private readonly pictures = new Map<MapTile, Picture>();
  private readonly looks = new Map<MapLayer, { isOverhead: boolean; isFlat?: boolean }>();

  /** `path` is the map's. */
  constructor(
    private readonly map: MapContent,
    private readonly path: string,
  ) {}

  /** A tile of a layer or an object, as part of a cell's pile. A hidden one is kept only for its properties. */
  of(placing: Placing, cell: Cell, layer: MapLayer, object?: MapObject): PaintedTile | undefined {
    const { tile } = placing;
    const { properties, type } = object ?? tile;
    const names = Object.keys(properties);
    const said = { ...(type && { class: type }), ...(names.length > 0 && { properties: jsonOf(properties) }) };
    const opacity = opacityOf(layer, object);
    if (opacity === 0) return saysAnything(names) ? { ...this.blank(), ...said } : undefined;
    const picture = this.pictureOf(tile);
    const { flips, angle } = placing;
    const extent = this.within(extentOf(placedOutline(placing).points), cell);
    const fills = angle % 90 === 0 && !picture.crop && !picture.sheet.cellSize && this.fillsCell(extent);
    if (fills) {
      const turned = angle ? mirroredThenTurned(!!(flips & FLIP_X), !!(flips & FLIP_Y), angle) : flips;
      return { ...picture, ...flagsOf(turned), ...this.shadeOf(layer, opacity, true), ...said };
    }
    if (!(Math.min(placing.width, placing.height) > 0 && Math.max(extent.width, extent.height) <= LONGEST_PICTURE)) {
      throw new DungeonError(
        `A tile on layer ${quote(layer.names[0])} must be from 1 to ${LONGEST_PICTURE} pixels a side.`,
      );
    }
    const place = { ...this.within(placing, cell), ...(angle && { angle }) };
    const stands = this.stands(extent.height, properties, layer) && { stands: true };
    return { ...picture, ...flagsOf(flips), ...this.shadeOf(layer, opacity, false), place, ...stands, ...said };
  }

  /** A tile that draws nothing. */
  blank(): PaintedTile {
    if (!this.sheets.has(this)) this.sheets.set(this, bareSheet(this.map.tileSize));
    return { sheet: this.sheets.get(this)!, index: 0, ...UNFLIPPED, opacity: 0 };
  }

  /**
   * The parts of an image layer that lie on a cell. The image is cut up by cell so that each part can be removed when a
   * doorway is opened, or hidden with a secret room.
   */
  partsOfImage(layer: MapLayer, cell: Cell): PaintedTile[] {
    const [file] = layer.line;
    const { width, height } = this.map.tileSize;
    const owner = `Image layer ${quote(file.name)}`;
    const sheet = this.sheetOf(file, owner, undefined, { tileWidth: width, tileHeight: height });
    if ((file.repeatx && !file.imagewidth) || (file.repeaty && !file.imageheight)) {
      throw new DungeonError(`${owner} repeats, but the map lacks the size of its image. Save the map as .tmx.`);
    }
    // Relative to the image's corner. An image of unknown size is clipped when it is drawn.
    const seen = {
      x: cell.x * width - Math.round(layer.offset.x),
      y: cell.y * height - Math.round(layer.offset.y),
      width,
      height,
    };
    const whole = { width: file.imagewidth || Infinity, height: file.imageheight || Infinity };
    const parts: PaintedTile[] = [];
    for (const y of startsOf(seen.y, height, whole.height, file.repeaty)) {
      for (const x of startsOf(seen.x, width, whole.width, file.repeatx)) {
        const part = intersect(seen, { x, y, ...whole });
        if (part.width * part.height === 0) continue;
        this.map.allowance.spend(1, 'cells under objects and pictures');
        const crop = { ...part, x: part.x - x, y: part.y - y };
        const place = { ...part, x: part.x - seen.x, y: part.y - seen.y };
        const isTile = file.imagewidth > 0 && this.fillsCell(place) && crop.x % width === 0 && crop.y % height === 0;
        const index = isTile ? (crop.y / height) * Math.floor(whole.width / width) + crop.x / width : 0;
        const shade = this.shadeOf(layer, layer.opacity, isTile && layer.opacity === 1);
        parts.push({ sheet, index, ...UNFLIPPED, ...shade, ...(!isTile && { crop, place }) });
      }
    }
    return parts;
  }

  /** Whether a picture is sorted by depth. It is if it is taller than a cell, unless it is part of the floor. */
  private stands(height: number, properties: Properties, layer: MapLayer): boolean {
    const { isOverhead, isFlat = height <= this.map.tileSize.height } = this.lookOf(layer);
    return !isOverhead && !(flagOf(properties, 'flat') ?? isFlat);
  }

  private shadeOf(layer: MapLayer, opacity: number, isOnGrid: boolean): Partial<PaintedTile> {
    const { tint } = layer;
    const fade = Math.min(Math.round((1 - opacity) * FADE_STEPS), FADE_STEPS - 1);
    return {
      ...(isOnGrid && tint === undefined ? fade > 0 && { fade } : opacity < 1 && { opacity }),
      ...(tint !== undefined && { tint }),
      ...(this.lookOf(layer).isOverhead && { overhead: true }),
    };
  }

  private lookOf(layer: MapLayer): { isOverhead: boolean; isFlat?: boolean } {
    const known = this.looks.get(layer);
    if (known) return known;
    for (const { name, parallaxx, parallaxy, mode } of layer.line) {
      const effect =
        mode !== 'normal' ? `the blend mode ${quote(mode)}` : parallaxx !== 1 || parallaxy !== 1 ? 'parallax' : '';
      if (effect) throw cannotKeep(`Layer ${quote(name)} has ${effect}`);
    }
    const { properties, labels } = layer;
    const isLowest = layer === this.map.layers.find(({ chunks }) => chunks.length > 0);
    const isFloor =
      (isLowest && !labels.some((label) => label.includes('wall'))) ||
      labels.some((label) => FLAT_LABEL.test(label.replace(/[_\d]/g, ' ')));
    const isOverhead = properties.ge_alwaysTop === true || OVERHEAD_LABELS.some((label) => labels.includes(label));
    const look = { isOverhead, isFlat: flagOf(properties, 'flat') ?? (isFloor || undefined) };
    this.looks.set(layer, look);
    return look;
  }

  private pictureOf(tile: MapTile): Picture {
    const known = this.pictures.get(tile);
    if (known) return known;
    const described = tile.tileset.described.get(tile.index);
    const animation = described && animationOf(described, this.map.allowance);
    const still = this.stillOf(tile);
    const picture = animation ? this.animated(still, tile.tileset, animation) : still;
    this.pictures.set(tile, picture);
    return picture;
  }

  private animated(still: Picture, tileset: MapTileset, animation: TileAnimation): Picture {
    const frames = animation.frames.map((index) => this.stillOf(tileOf(tileset, index)));
    if (!tileset.image)
      return { ...still, frames: frames.map(({ sheet, crop }) => ({ sheet, crop })), frameRate: animation.frameRate };
    const { animations = [] } = still.sheet;
    Object.assign(still.sheet, { animations });
    (animations as TileAnimation[]).push(animation);
    return still;
  }

  private stillOf({ tileset, index, size }: MapTile): Picture {
    const { name, image, margin, spacing, tilecount, embedsImage } = tileset;
    const owner = `Tileset ${quote(name)}`;
    const grid = { tileWidth: size.width, tileHeight: size.height };
    const own = tileset.described.get(index);
    if (image || embedsImage ? index >= tilecount : !own?.image && !own?.embedsImage) {
      const fault = image ? `has ${tilecount}` : 'has no image for it';
      throw new DungeonError(`The map uses tile ${index} of tileset ${quote(name)}, which ${fault}.`);
    }
    if (image || embedsImage) return { sheet: this.sheetOf(tileset, owner, name, { ...grid, margin, spacing }), index };
    const { x, y, imagewidth, imageheight } = own!;
    if (own!.image && !(imagewidth && imageheight))
      throw new DungeonError(`${owner} lacks the size of the image ${quote(own!.image)}. Save it again from Tiled.`);
    const isPart = x > 0 || y > 0 || size.width < imagewidth || size.height < imageheight;
    return { sheet: this.sheetOf(own!, owner, undefined, grid), index: 0, ...(isPart && { crop: { x, y, ...size } }) };
  }

  /** An image with no `name` is named after its path. */
  private sheetOf(
    file: ImageFile,
    owner: string,
    name: string = resolvePath(this.path, file.image),
    grid: Pick<PaintSheet, 'tileWidth' | 'tileHeight'> & Partial<PaintSheet>,
  ): PaintSheet {
    const known = this.sheets.get(file);
    if (known) return known;
    const { image, imagewidth: imageWidth, imageheight: imageHeight, transparentcolor } = file;
    if (!image) throw cannotKeep(`${owner} has its image inside the file`);
    if ((this.images.get(name) ?? image) !== image) {
      throw new DungeonError(`Two tilesets are called ${quote(name)}. Rename one: the name is its texture's key.`);
    }
    this.images.set(name, image);
    const cellSize = this.map.tileSize;
    const sheet = {
      ...{ name, image, imageWidth, imageHeight, margin: 0, spacing: 0, ...grid },
      ...((grid.tileWidth !== cellSize.width || grid.tileHeight !== cellSize.height) && { cellSize }),
      ...(transparentcolor !== undefined && { transparentColor: transparentcolor }),
    };
    this.sheets.set(file, sheet);
    return sheet;
  }

  /** A box of the map's pixels, counted from the corner of a cell. */
  private within({ x, y, width, height }: Box, cell: Cell): Box {
    return { x: x - cell.x * this.map.tileSize.width, y: y - cell.y * this.map.tileSize.height, width, height };
  }

  private fillsCell(box: Box): boolean {
    return isSameBox(box, { x: 0, y: 0, ...this.map.tileSize });
  }
}

export function opacityOf(layer: MapLayer, object?: MapObject): number {
  return object?.visible === false ? 0 : layer.opacity * clamp(object?.opacity ?? 1, 0, 1);
}

function flagsOf(flips: number): typeof UNFLIPPED {
  return { flipX: !!(flips & FLIP_X), flipY: !!(flips & FLIP_Y), flipDiagonal: !!(flips & FLIP_DIAGONAL) };
}

/** Where the copies of an image begin that reach into a stretch of pixels. */
function startsOf(from: number, length: number, side: number, repeats: boolean): number[] {
  if (!repeats) return [0];
  const first = Math.floor(from / side);
  const count = Math.min(Math.ceil((from + length) / side) - first, 64);
  return Array.from({ length: count }, (_, at) => (first + at) * side);
}
