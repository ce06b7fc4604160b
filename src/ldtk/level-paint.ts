import { quote } from '../core/base/errors';
import { type Box, type Cell, clamp, type Size } from '../core/base/geometry';
import type { PrefabDrawing } from '../core/kit/prefab/prefab';
import type { Json } from '../core/model/entity';
import type { PaintedTile, PaintSheet } from '../core/model/paint';
import { bareSheet, cannotKeep, UNFLIPPED } from '../files/pieces';
import { fitTile } from './entity-tile';
import type { Ground } from './level-terrain';
import { checkCount } from './limits';
import { imageOf, type Project } from './project';
import type { EntityFile, LayerDef, LayerFile, LevelFile, TilesetDef } from './schema';
import { indexOfTile } from './tile-grid';

/** Turns what LDtk draws of a level into the tiles that a prefab keeps. */
export class LevelPaint {
  /** From the bottom up, each with the index of its cell. */
  private readonly tiles: { at: number; tile: PaintedTile; order: number }[] = [];
  /** The indexes of the cells that an opaque tile fills. */
  private readonly hidden = new Set<number>();
  private lastOrder = 0;

  constructor(
    private readonly project: Project,
    private readonly size: Size,
    private readonly gridSize: number,
  ) {}

  /** The background and the tiles of every layer that shows. */
  of(level: LevelFile, ground: Ground, isOverhead: (layer: string) => boolean): PrefabDrawing['paint'] {
    const layers = shownLayers(level);
    const count = layers.reduce((sum, layer) => sum + tileCountOf(layer), 0);
    checkCount(count, 'tiles', 'It');
    this.addBackground(level);
    for (const layer of layers) this.addLayer(layer, isOverhead(layer.__identifier));
    // The order matters only where tiles of different cells overlap.
    const overlaps = this.tiles.some(({ tile }) => tile.place);
    const paint = new Array<PaintedTile[] | null>(this.size.width * this.size.height).fill(null);
    const colour = this.drawsWalls(ground) ? this.colourTiles(level.__bgColor ?? this.project.background, ground) : [];
    for (const { at, tile, order } of [...colour, ...this.tiles])
      (paint[at] ??= []).push(overlaps ? { ...tile, order } : tile);
    return paint;
  }

  /** The tile that an entity is drawn with, unless that is one of LDtk's own icons. `box` is the entity, in pixels. */
  artOf(entity: EntityFile, layer: LayerFile, box: Box, cell: Cell): PaintedTile | undefined {
    const { project, gridSize } = this;
    const { __tile, defUid } = entity;
    const tileset = project.tileset(__tile?.tilesetUid);
    if (!__tile || !tileset?.relPath || box.width * box.height === 0) return undefined;
    this.defOf(layer);
    const def = project.defs.entities.find(({ uid }) => uid === defUid);
    const tile = { x: __tile.x, y: __tile.y, width: __tile.w, height: __tile.h };
    const fromCell = { ...box, x: box.x - cell.x * gridSize, y: box.y - cell.y * gridSize };
    const opacity = (def?.tileOpacity ?? 1) * layer.__opacity;
    if (opacity === 0) return undefined;
    return {
      sheet: project.sheetOf(tileset, 'An entity'),
      index: 0,
      ...UNFLIPPED,
      ...fitTile(tile, fromCell, entity, def),
      ...(opacity < 1 && { opacity }),
    };
  }

  /** Refuses a layer that a prefab cannot draw. */
  private defOf({ layerDefUid, __identifier }: LayerFile): LayerDef | undefined {
    const def = this.project.defs.layers.find(({ uid }) => uid === layerDefUid);
    if (def?.parallaxFactorX || def?.parallaxFactorY) throw cannotKeep(`Layer ${quote(__identifier)} has parallax`);
    return def;
  }

  /** Whether the tiles are the whole picture. Where most walls have none, they only decorate what the theme draws. */
  private drawsWalls({ terrain, width }: Ground): boolean {
    const painted = new Set(this.tiles.map(({ at }) => at));
    const isFace = (at: number): boolean =>
      terrain[at] === 'wall' && [-1, 1, -width, width].some((step) => (terrain[at + step] ?? 'wall') !== 'wall');
    const faces = [...terrain.keys()].filter(isFace);
    return 2 * faces.filter((at) => painted.has(at)).length > faces.length;
  }

  /** The level's colour, under each cell that no tile hides. */
  private colourTiles(color: number, { terrain }: Ground): LevelPaint['tiles'] {
    const tile = { sheet: { ...this.cellSheet, color }, index: 0, ...UNFLIPPED };
    return terrain.flatMap((name, at) => (name === null || this.hidden.has(at) ? [] : { at, tile, order: -1 }));
  }

  private addBackground({ bgRelPath, __bgPos }: LevelFile): void {
    if (!bgRelPath || !__bgPos) return;
    const { topLeftPx, scale, cropRect } = __bgPos;
    const [x, y, width, height] = cropRect.map(Math.floor);
    const sheet = { ...this.cellSheet, ...imageOf(bgRelPath) };
    const box = { x: topLeftPx[0], y: topLeftPx[1], width: width * scale[0], height: height * scale[1] };
    if (box.width * box.height > 0) this.add(box, { sheet, index: 0, ...UNFLIPPED, crop: { x, y, width, height } });
  }

  private get cellSheet(): PaintSheet {
    return bareSheet({ width: this.gridSize, height: this.gridSize });
  }

  private addLayer(layer: LayerFile, isOverhead: boolean): void {
    const tiles = [...layer.gridTiles, ...layer.autoLayerTiles];
    const tileset = this.project.tileset(layer.__tilesetDefUid);
    if (!tileset || tiles.length === 0) return;
    const name = `Layer ${quote(layer.__identifier)}`;
    const sheet = this.project.sheetOf(tileset, name);
    const def = this.defOf(layer);
    const side = tileset.tileGridSize;
    // A tile of another size than the cell is lined up with it by the layer's pivot.
    const left = layer.__pxTotalOffsetX + (layer.__gridSize - side) * (def?.tilePivotX ?? 0);
    const top = layer.__pxTotalOffsetY + (layer.__gridSize - side) * (def?.tilePivotY ?? 0);
    const notes = notesOn(tileset);
    // A layer's first rule is drawn on top.
    const rules = def?.autoRuleGroups.flatMap((group) => group.rules) ?? [];
    const bottom = this.lastOrder + 1;
    const orders = new Map(rules.map(({ uid }, at) => [uid, bottom + rules.length - 1 - at]));
    this.lastOrder = bottom + rules.length;
    for (const { px, t: id, f: flips, a: alpha, d } of tiles) {
      const opacity = alpha * layer.__opacity;
      this.add(
        { x: left + px[0], y: top + px[1], width: side, height: side },
        {
          sheet,
          index: indexOfTile(tileset, id, name),
          flipX: (flips & 1) !== 0,
          flipY: (flips & 2) !== 0,
          flipDiagonal: false,
          ...(opacity < 1 && { opacity }),
          ...(isOverhead && { overhead: true }),
          ...(notes.has(id) && { properties: notes.get(id) }),
        },
        orders.get(d[0]) ?? bottom,
      );
      const { at, tile } = this.tiles.at(-1)!;
      const isOpaque = opacity === 1 && tileset.cachedPixelData?.opaqueTiles[id] === '1';
      if (isOpaque && !tile.place && !isOverhead) this.hidden.add(at);
    }
  }

  /** A tile belongs to the cell under its middle, or to the nearest if that is off the level. */
  private add({ x, y, width, height }: Box, tile: PaintedTile, order = 0): void {
    const { gridSize, size } = this;
    const cell = {
      x: clamp(Math.floor((x + width / 2) / gridSize), 0, size.width - 1),
      y: clamp(Math.floor((y + height / 2) / gridSize), 0, size.height - 1),
    };
    const place = { x: x - cell.x * gridSize, y: y - cell.y * gridSize, width, height };
    const fillsCell = !place.x && !place.y && width === gridSize && height === gridSize && !tile.crop;
    this.tiles.push({ at: cell.y * size.width + cell.x, tile: fillsCell ? tile : { ...tile, place }, order });
  }
}

/** From the bottom up. */
export function shownLayers({ layerInstances }: LevelFile): LayerFile[] {
  return layerInstances.filter(({ visible, __opacity }) => visible && __opacity > 0).reverse();
}

export function tileCountOf({ gridTiles, autoLayerTiles }: LayerFile): number {
  return gridTiles.length + autoLayerTiles.length;
}

const notesByTileset = new WeakMap<TilesetDef, Map<number, Record<string, Json>>>();

/** By tile id: each of its enum tags as `true`, and its custom data as `data`. */
function notesOn(tileset: TilesetDef): Map<number, Record<string, Json>> {
  const known = notesByTileset.get(tileset);
  if (known) return known;
  const notes = new Map<number, Record<string, Json>>();
  const note = (id: number, more: object): unknown => notes.set(id, Object.assign(notes.get(id) ?? {}, more));
  for (const { enumValueId, tileIds } of tileset.enumTags) for (const id of tileIds) note(id, { [enumValueId]: true });
  for (const { tileId, data } of tileset.customData) note(tileId, { data });
  notesByTileset.set(tileset, notes);
  return notes;
}
