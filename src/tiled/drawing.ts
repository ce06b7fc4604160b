import { beside, cellsIn, forEachCell } from '../core/base/cells';
import { DungeonError } from '../core/base/errors';
import { type Box, type Cell, intersect, moved } from '../core/base/geometry';
import { checkPieceSize, type PrefabDrawing, type PrefabOptions } from '../core/kit/prefab/prefab';
import { settleEntities } from '../core/kit/prefab/settle-entities';
import type { PaintedTile } from '../core/model/paint';
import { findTerrain, type Terrain } from '../core/model/terrain';
import { type DrawnCell, DrawnCells } from './drawn-cells';
import { DrawnObjects } from './drawn-objects';
import { Meanings } from './meanings';
import type { Paints } from './paints';
import { placedOutline, placingInCell } from './placing';
import { eachTile, type MapContent, type MapLayer } from './read-map';
import { Footprints, outlineOf } from './shapes';

/** What one tile of a layer does wherever it is put. Cells are relative to the tile's own cell. */
interface Effect {
  readonly terrain?: Terrain;
  readonly isDoorway: boolean;
  readonly paint?: PaintedTile;
  /** The cells that get its terrain. */
  readonly marked: readonly Cell[];
  /** The cells that it is the floor of. */
  readonly covered: readonly Cell[];
}

const OWN_CELL = { x: 0, y: 0 };

/** Gathers a map's layers into the cells of a prefab, cropped to what is drawn. */
export class Drawing {
  private readonly cells = new DrawnCells();
  private readonly meanings: Meanings;
  private readonly footprints: Footprints;
  private readonly objects: DrawnObjects;
  /**
   * The image layers, with their positions in the drawing order. They are added last, once it is known which cells
   * exist.
   */
  private readonly images = new Map<MapLayer, number>();

  constructor(
    private readonly map: MapContent,
    walls: readonly (string | number)[] | undefined,
    private readonly paints?: Paints,
  ) {
    this.meanings = new Meanings(map.layers, walls);
    this.footprints = new Footprints(map.tileSize, map.size, map.allowance);
    this.objects = new DrawnObjects(map, this.cells, this.meanings, this.footprints, paints);
    let order = 0;
    for (const layer of map.layers) {
      const [{ image, embedsImage }] = layer.line;
      if ((image || embedsImage) && layer.opacity > 0) this.images.set(layer, order);
      this.addTiles(layer, order++);
      order = this.objects.addLayer(layer, order);
    }
  }

  finish(): PrefabDrawing & Pick<PrefabOptions, 'data'> {
    const { cells, map } = this;
    // In a map with no tiles, an image is the floor.
    if (!cells.all.some(({ hasTile }) => hasTile))
      for (const [layer] of this.images)
        forEachCell(this.cellsUnder(layer), (x, y) => (cells.at({ x, y }).hasTile = true));
    if (!cells.bounds) throw new DungeonError('The map is empty.');
    if (!this.meanings.hasWalls) {
      const names = map.layers.map(({ names }) => `"${names[0]}"`).join(', ');
      throw new DungeonError(
        'Nothing in the map says which tiles are walls. Call a layer "walls" or "collision", give the tiles a ' +
          `"collides" property, collision shapes or the class "wall", or name layers in the "walls" option. Its layers: ${names}.`,
      );
    }
    const isInside = cells.findInside(cells.bounds);
    forEachCell(cells.bounds, (x, y) => isInside(x, y) && cells.at({ x, y }));
    if (this.paints) this.addScenery();
    const { bounds } = cells;
    const list = cellsIn(bounds).map(({ x, y }) => cells.find(x, y));
    const shift = { x: -bounds.x, y: -bounds.y };
    const drawing = {
      width: bounds.width,
      height: bounds.height,
      terrain: list.map((cell) => (cell ? (cell.terrain?.name ?? 'floor') : null)),
      doorways: list.flatMap((cell) => (cell?.isDoorway ? moved({ x: cell.x, y: cell.y }, shift) : [])),
      ...this.objects.finish(shift),
    };
    return { ...drawing, paint: this.pilesOf(list), entities: settleEntities(drawing, map.tileSize) };
  }

  private addTiles(layer: MapLayer, order: number): void {
    const { cells, map } = this;
    const effects = new Map<number, Effect>();
    eachTile(layer, (_, gid) => effects.has(gid) || effects.set(gid, this.effectOf(gid, layer, order)));
    // Tiles with the same `order` are drawn row by row from the top left, so any other render order needs an `order`
    // for each tile.
    const [across, down] = [/left/, /up/].map((way) => (way.test(map.renderOrder) ? -1 : 1));
    const isRanked = across + down < 2 && [...effects.values()].some(({ paint }) => paint?.place);
    let first: Cell | undefined;
    eachTile(layer, (at, gid) => {
      const { terrain, isDoorway, paint, marked, covered } = effects.get(gid)!;
      first ??= at;
      if (paint?.properties) map.references.countUse(paint.properties);
      if (isRanked) map.allowance.spend(1, 'cells under objects and pictures');
      if (marked.length + covered.length > 2)
        map.allowance.spend(marked.length + covered.length, 'cells under objects and pictures');
      for (const step of covered) cells.at(step === OWN_CELL ? at : moved(step, at)).hasTile = true;
      for (const step of marked) {
        const cell = cells.at(step === OWN_CELL ? at : moved(step, at));
        // A bridge painted over water is a bridge, but a wall stays a wall under any floor.
        if (cell.terrain?.name !== 'wall') cell.terrain = terrain;
      }
      if (isDoorway) cells.at(at).isDoorway = true;
      const rank = (down * (at.y - first.y) * 512 + across * (at.x - first.x)) / 2 ** 19;
      cells.paint(at, paint && isRanked ? { ...paint, order: order + rank } : paint);
    });
  }

  private effectOf(gid: number, layer: MapLayer, order: number): Effect {
    const { map, meanings, footprints } = this;
    const tile = map.references.tile(gid);
    map.allowance.spend(1, 'different tiles, counted on each layer');
    map.references.countUse(tile.properties);
    const { width, height } = map.tileSize;
    const rest = (offset: number, side: number): number => offset - Math.round(offset / side) * side;
    const cell = { x: rest(layer.offset.x, width), y: rest(layer.offset.y, height), width, height };
    const placing = placingInCell(tile, gid, cell);
    const terrain = meanings.terrainOf(tile, tile, layer);
    const painted = this.paints?.of(placing, OWN_CELL, layer);
    const effect = { terrain, isDoorway: /^doorway$/i.test(tile.type), paint: painted && { ...painted, order } };
    if (placing.width <= width && placing.height <= height)
      return { ...effect, marked: terrain ? [OWN_CELL] : [], covered: [OWN_CELL] };
    // A large tile blocks where its shapes are, or else where it meets the ground.
    const box = footprints.boxOf(placedOutline(placing));
    checkPieceSize(box);
    map.allowance.spend(box.width * box.height, 'cells under objects and pictures');
    const isFlat = painted?.place && !painted.stands && !painted.overhead && terrain?.name !== 'wall';
    const covered = cellsIn(isFlat ? box : { ...box, y: 0, height: 1 });
    const shapes = terrain?.walkable === false ? meanings.shapesOf(tile) : [];
    const shaped = shapes.flatMap((shape) => footprints.cellsOf(placedOutline(placing, outlineOf(shape))));
    return { ...effect, marked: shapes.length > 0 ? shaped : terrain ? covered : [], covered: [OWN_CELL, ...covered] };
  }

  /** Cells that only an image covers are kept as wall. A repeating image has no edge, so it ends with the prefab. */
  private addScenery(): void {
    const { cells } = this;
    const hasEdge = ({ line: [file] }: MapLayer): boolean => file.imagewidth > 0 && !file.repeatx && !file.repeaty;
    const pictures = [...this.images.keys()].filter(hasEdge);
    if (pictures.length === 0) return;
    const isMarked = cells.all.some(({ isDoorway }) => isDoorway);
    const floor = isMarked ? [] : cells.all.filter(({ terrain }) => terrain?.walkable !== false);
    const gaps = floor.flatMap((cell) => beside(cell).filter(({ x, y }) => !cells.find(x, y)));
    const terrain = findTerrain('wall');
    for (const layer of pictures)
      forEachCell(this.cellsUnder(layer), (x, y) => cells.find(x, y) ?? Object.assign(cells.at({ x, y }), { terrain }));
    // The gaps in the outline that are now filled still serve as doorways.
    for (const { x, y } of gaps) Object.assign(cells.find(x, y) ?? {}, { isDoorway: true });
  }

  /** The cells of the map that an image layer covers. */
  private cellsUnder({ line: [file], offset }: MapLayer): Box {
    const { size, tileSize } = this.map;
    const spanOf = (from: number, length: number, side: number, repeats: boolean, whole = 0): number[] =>
      repeats || !length ? [0, whole] : [Math.floor(from / side), Math.ceil((from + length) / side)];
    const [x, right] = spanOf(offset.x, file.imagewidth, tileSize.width, file.repeatx, size?.width);
    const [y, bottom] = spanOf(offset.y, file.imageheight, tileSize.height, file.repeaty, size?.height);
    const whole: Box = { x, y, width: right - x, height: bottom - y };
    const box = size ? intersect(whole, { x: 0, y: 0, ...size }) : whole;
    this.map.allowance.spend(box.width * box.height, 'cells under objects and pictures');
    return box;
  }

  private pilesOf(list: readonly (DrawnCell | undefined)[]): (PaintedTile[] | null)[] {
    const { paints, cells, map } = this;
    const drawn = cells.all;
    for (const [layer, order] of paints ? this.images : []) {
      map.allowance.spend(drawn.length, 'cells over all layers');
      for (const cell of drawn)
        for (const part of paints!.partsOfImage(layer, cell)) cells.paint(cell, { ...part, order });
    }
    // An entity's own tile would be wrong if the prefab were rotated. A blank tile makes the prefab painted, which
    // prevents that.
    if (this.objects.hasArt && drawn.every(({ paint }) => paint.length === 0)) cells.paint(drawn[0], paints!.blank());
    // If no tile reaches outside its cell, the order within each cell's pile is enough.
    const overlaps = this.objects.hasArt || drawn.some(({ paint }) => paint.some(({ place }) => place));
    const plain = new Map<PaintedTile, PaintedTile>();
    const withoutOrder = (tile: PaintedTile): PaintedTile => {
      if (!plain.has(tile)) plain.set(tile, { ...tile });
      delete (plain.get(tile) as { order?: number }).order;
      return plain.get(tile)!;
    };
    return list.map((cell) => {
      if (!cell?.paint.length) return null;
      const pile = cell.paint.sort((a, b) => a.order! - b.order!);
      return overlaps ? pile : pile.map(withoutOrder);
    });
  }
}
