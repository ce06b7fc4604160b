import { DungeonError } from '../../core/base/errors';
import { type Box, type Cell, cellKey, intersect, isSameBox, overlaps, type Size } from '../../core/base/geometry';
import { isHiddenDoor } from '../../core/model/door';
import { type Entity, footprintOf, isDoor } from '../../core/model/entity';
import type { FlatGrid } from '../../core/model/grid';
import type { Level } from '../../core/model/level';
import { type PaintedTile, paintedTileOf, type PaintSheet } from '../../core/model/paint';
import { liesFlat } from '../lies-flat';
import { flipsOf, isPlain, sheetOf, slotsOf } from '../pile';
import { type Sheet, tileBox } from '../sheet';
import type { SpriteLook, Sprites } from '../sprites';
import { isBuiltIn, type Theme } from '../theme';
import { FADE_STEPS } from '../tile';
import type { Tilesets } from '../tilesets';
import { PictureOrder, type Rank } from './picture-order';
import { posedLook, unposed } from './posed-look';
import { slicesOf } from './slices';
import { boundsOf, type Stamp } from './stamp';
import { lookOf } from './stamp-look';
import { type Stamps, stampsOf } from './stamps';

/** A painted tile on its cell, or an entity's. */
interface Painted extends Cell {
  readonly tile: PaintedTile;
  readonly pile?: readonly PaintedTile[];
  readonly entity?: Entity;
}

interface Picture extends Painted {
  readonly stamp: Stamp;
  /** The cells that it reaches into. */
  readonly cells: Box;
}

/** The kinds that the theme draws once they have been opened, pulled or sprung, so that the change is seen. */
const CHANGING_KINDS = ['door', 'chest', 'switch', 'trap'];
/** The line that an overhead sprite stands on. */
const OVER_ACTORS = 1e6;

/** Draws painted art that a tile layer cannot show: as stamps or, for an entity, as its sprite. */
export class Pictures {
  /** The id of the tile that takes a picture's place on its layer. */
  readonly blank: number;
  private readonly stamps: Stamps;
  private readonly tileSize: Size;
  /** In the order of drawing. */
  private readonly list: Picture[] = [];
  /** The plain tiles that lie over a picture, and so are pictures too, by cell. */
  private readonly lifted = new Map<number, PaintedTile[]>();
  private readonly sheets = new Map<PaintSheet, Sheet>();
  private readonly known = new Map<PaintedTile, Map<string, Stamp | undefined>>();
  /** How far below the top of its cell each entity's sprite counts as standing, where that is not as usual. */
  private readonly feet = new WeakMap<Entity, number>();

  constructor(
    level: Level,
    tilesets: Tilesets,
    private readonly lineage: readonly Theme[],
  ) {
    const stamps = (this.stamps = stampsOf(tilesets));
    this.tileSize = tilesets.tileSize;
    this.blank = stamps.blank;
    const { paint, width } = level.grid as FlatGrid;
    const all: Painted[] = [...paint].flatMap(([at, pile]) =>
      pile.flatMap((tile) => (tile.opacity === 0 ? [] : { tile, pile, x: at % width, y: Math.floor(at / width) })),
    );
    for (const entity of level.entities) {
      const tile = paintedTileOf(entity);
      if (tile && !this.isThemed(entity)) all.push({ tile, entity, x: entity.x, y: entity.y });
    }
    const order = new PictureOrder();
    all.sort((a, b) => (a.tile.order ?? 0) - (b.tile.order ?? 0) || a.y - b.y || a.x - b.x);
    for (const each of all) this.add(each, order, level);
    stamps.addSource((box, put) => {
      // Changing a cell's terrain removes its painted tiles.
      for (const { cells, stamp, x, y } of this.list) if (overlaps(cells, box) && level.paintAt(x, y)) put(stamp, x, y);
    });
  }

  draws(tile: PaintedTile, x: number, y: number): boolean {
    return !isPlain(tile) || (this.lifted.size > 0 && !!this.lifted.get(cellKey(x, y))?.includes(tile));
  }

  spriteOf(entity: Entity, sprites: Sprites): SpriteLook | undefined {
    const tile = paintedTileOf(entity);
    if (tile === undefined || this.isThemed(entity)) return sprites.lookOf(entity);
    const { open, pulled, sprung } = entity.data;
    const hasChanged = (open || pulled || sprung) && CHANGING_KINDS.includes(entity.kind);
    if (hasChanged || isHiddenDoor(entity)) return unposed(sprites.lookOf(entity));
    const stamp = tile && this.stampOf(tile);
    if (!stamp) return undefined;
    const { tileSize, stamps } = this;
    let look = lookOf(stamp, stamps.measure(stamp.sheet!), 'sorted', tileSize, stamps);
    // A door is as wide as the level's passages, however it was drawn.
    const { width, height } = footprintOf(entity);
    if (isDoor(entity) && !look.angle && width > 1)
      look = { ...look, width: Math.max(look.width, width * tileSize.width) };
    if (isDoor(entity) && !look.angle && height > 1)
      look = { ...look, height: Math.max(look.height, height * tileSize.height) };
    return posedLook(look, this.feet.get(entity), tile.borders && slicesOf(look.box, look, tile.borders));
  }

  /** A game's own theme overrides the painted tile for the kinds that it has art for. */
  private isThemed({ kind, variant }: Entity): boolean {
    const names = ({ spec: { entities = {} } }: Theme): boolean =>
      Object.hasOwn(entities, kind) || Object.hasOwn(entities, `${kind}.${variant}`);
    return this.lineage.some((theme) => !isBuiltIn(theme) && names(theme));
  }

  private add(painted: Painted, order: PictureOrder, level: Level): void {
    const { tile, pile, entity, x, y } = painted;
    const { width, height } = this.tileSize;
    const { place = { x: 0, y: 0, width, height } } = tile;
    const [left, top] = [x * width, y * height];
    const pixels = boundsOf({ x: left + place.x, y: top + place.y, look: { angle: 0, ...place } });
    const [column, row] = [Math.floor(pixels.x / width + 1e-6), Math.floor(pixels.y / height + 1e-6)];
    const right = Math.ceil((pixels.x + pixels.width) / width - 1e-6);
    const bottom = Math.ceil((pixels.y + pixels.height) / height - 1e-6);
    const reached = { x: column, y: row, width: right - column, height: bottom - row };
    const cells = intersect(reached, level.bounds);
    if (pile && isPlain(tile)) {
      if (order.addTile(cells, pixels, slotsOf(pile, level.isWalkable(x, y)).indexOf(tile), !!tile.overhead)) return;
      this.lifted.set(cellKey(x, y), [...(this.lifted.get(cellKey(x, y)) ?? []), tile]);
    }
    if (!this.stampOf(tile)) return;
    const stands = tile.stands || (entity && pixels.height <= height && !liesFlat(entity));
    const rank = tile.overhead
      ? order.addOverhead(cells)
      : stands || entity
        ? order.addStanding(cells, pixels, stands ? pixels.y + pixels.height : -Infinity, !!entity)
        : order.addFlat(cells, pixels);
    if (entity) this.feet.set(entity, (rank.foot ?? OVER_ACTORS) - top);
    else this.list.push({ ...painted, cells: reached, stamp: this.stampOf(tile, rank, top)! });
  }

  /** Undefined for a part of an image that turns out to lie past its edge. */
  private stampOf(tile: PaintedTile, { layer, foot }: Rank = { layer: 'sorted' }, top = 0): Stamp | undefined {
    const known = this.known.get(tile) ?? this.known.set(tile, new Map()).get(tile)!;
    const name = `${layer}${foot && foot - top}`;
    if (known.has(name)) return known.get(name);
    const { index, crop, place, tint, fade = 0, opacity = 1 - fade / FADE_STEPS } = tile;
    const sheet = this.sheetOf(tile.sheet);
    const measured = this.stamps.measure(sheet);
    const box = crop && intersect(crop, { x: 0, y: 0, width: measured.width, height: measured.height });
    // An export is far simpler for a whole tile than for a rectangle.
    const under =
      box && Math.floor(box.y / measured.tileHeight) * measured.columns + Math.floor(box.x / measured.tileWidth);
    const isWhole = box && under! < measured.count && isSameBox(box, tileBox(measured, under!));
    const { width, height } = place ?? this.tileSize;
    const animation = tile.sheet.animations?.find((each) => (each.tile ?? each.frames[0]) === index);
    const frames = tile.frames?.map((frame) => this.frameOf(frame)) ?? (crop ? undefined : animation?.frames);
    const stamp: Stamp = {
      ...{ sheet, tile: (isWhole ? under! : crop ? 0 : index) | flipsOf(tile), opacity, layer, ...place },
      width: box ? (width * box.width) / crop.width : width,
      height: box ? (height * box.height) / crop.height : height,
      ...(box && !isWhole && { box }),
      ...(frames && { frames, frameRate: tile.frameRate ?? animation?.frameRate }),
      ...(tint !== undefined && { tint }),
      ...(foot !== undefined && { foot: foot - top }),
    };
    return known.set(name, box && box.width * box.height === 0 ? undefined : stamp).get(name);
  }

  private frameOf({ sheet, crop }: Pick<PaintedTile, 'sheet' | 'crop'>): Box & { sheet: Sheet } {
    return {
      ...(crop ?? { x: 0, y: 0, width: sheet.tileWidth, height: sheet.tileHeight }),
      sheet: this.sheetOf(sheet),
    };
  }

  private sheetOf(painted: PaintSheet): Sheet {
    if (this.sheets.has(painted)) return this.sheets.get(painted)!;
    const sheet = sheetOf(painted);
    const [own, { width, height }] = [painted.cellSize ?? sheet.tileSize, this.tileSize];
    if (own.width !== width || own.height !== height) {
      throw new DungeonError(
        `"${sheet.key}" is painted on cells of ${own.width} x ${own.height} pixels, but the theme's "tileSize" is ${width} x ${height}.`,
      );
    }
    return this.sheets.set(painted, sheet).get(painted)!;
  }
}
