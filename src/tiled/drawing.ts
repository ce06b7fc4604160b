import { forEachCell } from '../core/base/cells';
import { DungeonError } from '../core/base/errors';
import { type Box, type Cell, cellKey, centreOf, contains, grow, STEPS } from '../core/base/geometry';
import { checkPieceSize, type PrefabDrawing } from '../core/kit/prefab/prefab';
import type { Slot } from '../core/kit/prefab/slots';
import { isDoor, type NewEntity } from '../core/model/entity';
import type { PaintedTile } from '../core/model/paint';
import type { Terrain } from '../core/model/terrain';
import { flipsOfGid } from './gid';
import { cellsOf, entityOf, flipsOf, kindOf } from './map-objects';
import { Meanings } from './meanings';
import { Paints } from './paints';
import { eachTile, type MapContent, type MapLayer } from './read-map';
import type { MapObject } from './references';

interface DrawnCell extends Cell {
  terrain?: Terrain;
  isDoorway?: boolean;
  hasTile?: boolean;
  readonly paint: PaintedTile[];
}

const DEEPEST_PILE = 16;
const MOST_COVERED = 250_000;

/** Gathers a map's layers into the cells of a piece, cropped to what is drawn. */
export class Drawing {
  private readonly cells = new Map<number, DrawnCell>();
  private readonly slots: Slot[] = [];
  private readonly entities: NewEntity[] = [];
  private readonly meanings: Meanings;
  private readonly paints?: Paints;
  private bounds?: Box;
  private covered = 0;

  constructor(
    private readonly map: MapContent,
    walls: readonly (string | number)[] | undefined,
    isPainted: boolean,
  ) {
    this.meanings = new Meanings(map.layers, walls);
    this.paints = isPainted ? new Paints(map) : undefined;
    for (const layer of map.layers) {
      eachTile(layer, (cell, gid) => this.addTile(cell, gid, layer));
      for (const object of layer.objects) this.addObject(object, layer);
    }
  }

  finish(): PrefabDrawing {
    const { bounds } = this;
    if (!bounds) throw new DungeonError('The map is empty.');
    if (!this.meanings.hasWalls) {
      const names = this.map.layers.map(({ names }) => `"${names[0]}"`).join(', ');
      throw new DungeonError(
        'Nothing in the map says which tiles are walls. Call a layer "walls" or "collision", give the tiles a ' +
          `"collides" property or the class "wall", or name layers in the "walls" option. Its layers: ${names}.`,
      );
    }
    const shift = <Thing extends Cell>(thing: Thing): Thing => ({
      ...thing,
      x: thing.x - bounds.x,
      y: thing.y - bounds.y,
    });
    const isInside = this.findInside(bounds);
    const terrain: (string | null)[] = [];
    const paint: (PaintedTile[] | null)[] = [];
    const doorways: Cell[] = [];
    forEachCell(bounds, (x, y) => {
      const cell = this.cells.get(cellKey(x, y));
      terrain.push(cell?.terrain?.name ?? (cell || isInside(x, y) ? 'floor' : null));
      paint.push(cell?.paint.length ? cell.paint : null);
      if (cell?.isDoorway) doorways.push(shift({ x, y }));
    });
    const { width, height } = bounds;
    return {
      width,
      height,
      terrain,
      paint,
      doorways,
      slots: this.slots.map(shift),
      entities: this.entities.map(shift),
    };
  }

  private addTile(at: Cell, gid: number, layer: MapLayer): void {
    const cell = this.cellAt(at.x, at.y);
    const tile = this.map.references.tile(gid);
    const terrain = this.meanings.terrainOf(tile, layer);
    // A bridge painted over water is a bridge, but no floor undoes a wall.
    if (terrain && cell.terrain?.name !== 'wall') cell.terrain = terrain;
    cell.hasTile = true;
    if (/^doorway$/i.test(tile.type)) cell.isDoorway = true;
    if (this.paints && layer.opacity > 0) this.addPaint(cell, this.paints.of(tile, flipsOfGid(gid), layer));
  }

  private addObject(object: MapObject, layer: MapLayer): void {
    if (object.text !== undefined) return;
    const box = cellsOf(object, this.map.tileSize);
    const centre = centreOf(box);
    const cover = (visit: (cell: DrawnCell) => unknown): void => {
      checkPieceSize(box);
      this.covered += box.width * box.height;
      if (this.covered > MOST_COVERED)
        throw new DungeonError(`The map's objects cover more than ${MOST_COVERED} cells.`);
      forEachCell(box, (x, y) => visit(this.cellAt(x, y)));
    };
    const { tile, name, type } = object;
    const kind = kindOf(object);
    const isMarker = kind === 'doorway' || isDoor({ kind }) || kind === 'slot';
    const terrain = isMarker ? undefined : this.meanings.terrainOf(object, layer);
    // A chest that collides is a solid entity, not a piece of wall.
    const isTerrain = terrain && (!type || this.meanings.isTerrain(type));
    if (kind === 'slot') {
      cover(({ x, y }) => this.slots.push(type && name ? { x, y, name } : { x, y }));
    } else if (kind === 'doorway') {
      cover((cell) => (cell.isDoorway = true));
    } else if (isDoor({ kind })) {
      cover((cell) => (cell.isDoorway = true));
      this.entities.push(entityOf(object, { x: box.x, y: box.y }));
    } else if (isTerrain || (!kind && tile)) {
      if (terrain) cover((cell) => (cell.terrain = terrain));
      if (tile && layer.opacity > 0 && object.visible !== false && this.paints?.fits(tile.tileset)) {
        this.addPaint(this.cellAt(centre.x, centre.y), this.paints.of(tile, flipsOf(object), layer));
      }
    } else if (kind || Object.keys(object.properties).length > 0) {
      this.cellAt(centre.x, centre.y);
      const entity = entityOf(object, centre);
      this.entities.push(terrain ? { ...entity, solid: entity.solid ?? true } : entity);
    }
  }

  private addPaint(cell: DrawnCell, tile: PaintedTile): void {
    if (cell.paint.push(tile) > DEEPEST_PILE) {
      throw new DungeonError(`Cell (${cell.x}, ${cell.y}) is painted more than ${DEEPEST_PILE} tiles deep.`);
    }
  }

  private cellAt(x: number, y: number): DrawnCell {
    const known = this.cells.get(cellKey(x, y));
    if (known) return known;
    const before = this.bounds ?? { x, y, width: 1, height: 1 };
    const [left, top] = [Math.min(before.x, x), Math.min(before.y, y)];
    const [right, bottom] = [Math.max(before.x + before.width, x + 1), Math.max(before.y + before.height, y + 1)];
    this.bounds = { x: left, y: top, width: right - left, height: bottom - top };
    checkPieceSize(this.bounds);
    const cell = { x, y, paint: [] };
    this.cells.set(cellKey(x, y), cell);
    return cell;
  }

  /** Where only walls are drawn, the empty cells that they and the doorways enclose are the floor. */
  private findInside(bounds: Box): (x: number, y: number) => boolean {
    const hasFloor = [...this.cells.values()].some(
      (cell) => cell.hasTile && !cell.isDoorway && cell.terrain?.walkable !== false,
    );
    if (hasFloor) return () => false;
    const outside = new Set<number>();
    const around = grow(bounds, 1);
    const queue: Cell[] = [around];
    for (const { x, y } of queue) {
      if (!contains(around, x, y) || outside.has(cellKey(x, y)) || this.cells.has(cellKey(x, y))) continue;
      outside.add(cellKey(x, y));
      for (const step of STEPS) queue.push({ x: x + step.x, y: y + step.y });
    }
    return (x, y) => !outside.has(cellKey(x, y));
  }
}
