import { DungeonError, quote } from '../core/base/errors';
import { type Box, type Cell, centreOf, moved } from '../core/base/geometry';
import type { Link } from '../core/kit/prefab/links';
import type { PrefabDrawing, PrefabOptions } from '../core/kit/prefab/prefab';
import type { Slot } from '../core/kit/prefab/slots';
import { type EntityData, type Json, type NewEntity, WIDEST_DOOR } from '../core/model/entity';
import type { PaintedTile } from '../core/model/paint';
import { OUR_KINDS } from '../files/pieces';
import type { DrawnCells } from './drawn-cells';
import { dataOf, saysAnything } from './map-data';
import { entityOf, kindOf, nameOfObject } from './map-objects';
import type { Meanings } from './meanings';
import { opacityOf, type Paints } from './paints';
import { placedOutline, placingOfObject } from './placing';
import { jsonOf, type Properties } from './properties';
import type { MapContent, MapLayer } from './read-map';
import type { MapObject } from './references';
import { type Footprints, type Outline, outlineOf } from './shapes';

/** Matches a class that means only that a shape blocks. */
const BARRIER = /colli|wall|solid|block|obstacle|bound|barrier/i;

/** Turns a map's objects into entities, slots, doorways, terrain and painted tiles. */
export class DrawnObjects {
  /** Whether any entity has a tile of its own. */
  hasArt = false;
  private readonly slots: Slot[] = [];
  private readonly entities: NewEntity[] = [];
  /** The objects that became nothing else, such as notes. */
  private readonly others: { object: MapObject; layer: MapLayer; outline: Outline }[] = [];
  /** Each object's place among the entities, by its id. */
  private readonly places = new Map<number | undefined, number>();
  /** The references between entities. Until `finish`, each `to` is the id of a Tiled object. */
  private readonly links: Link[] = [];
  /** The ids of the objects that a property refers to. */
  private readonly named = new Set<number | undefined>();

  constructor(
    private readonly map: MapContent,
    private readonly cells: DrawnCells,
    private readonly meanings: Meanings,
    private readonly footprints: Footprints,
    private readonly paints?: Paints,
  ) {
    const owners = [
      dataOf(map, []),
      ...map.layers.flatMap(({ objects }) => objects.map(({ properties }) => properties)),
    ];
    for (const properties of owners) jsonOf(properties, (id) => this.named.add(id));
  }

  /** Adds a layer's objects, numbered in drawing order from `order`. Returns the next free number. */
  addLayer(layer: MapLayer, order: number): number {
    const { objects, line } = layer;
    const fromBack = line[0].draworder === 'index' ? objects : [...objects].sort((a, b) => a.y - b.y);
    const orders = new Map(fromBack.map((object, at) => [object, order + at]));
    for (const object of objects) this.add(object, layer, orders.get(object)!);
    return order + objects.length;
  }

  /** `shift` leads from the map's cells to the prefab's. */
  finish(shift: Cell): Pick<PrefabDrawing, 'slots' | 'entities' | 'links'> & Pick<PrefabOptions, 'data'> {
    const others = this.others.map(({ object: { name, type, text, properties }, layer, outline }): Properties => ({
      ...properties,
      layer: layer.names[0],
      ...(name && { name }),
      ...(type && { class: type }),
      ...text,
      outline: this.pointsOf(outline, shift),
    }));
    const data = jsonOf(dataOf(this.map, others), (to, path) => this.links.push({ path, to }));
    return {
      slots: this.slots.map((slot) => moved(slot, shift)),
      entities: this.entities.map((entity) => moved(entity, shift)),
      // A reference to an object that was deleted, or is ignored, stays null.
      links: this.links.flatMap((link) => (this.places.has(link.to) ? { ...link, to: this.places.get(link.to)! } : [])),
      data: Object.keys(data).length > 0 ? data : undefined,
    };
  }

  private add(object: MapObject, layer: MapLayer, order: number): void {
    const { cells, meanings, footprints } = this;
    const { tile, name, type, text } = object;
    const kind = kindOf(object);
    const placing = tile && placingOfObject(object, tile);
    const outline = placing ? placedOutline(placing) : outlineOf(object);
    this.map.allowance.spend(object.template ? outline.points.length : 0, 'points of shapes');
    const box = footprints.boxOf(outline);
    if (tile) this.map.allowance.spend(box.width * box.height, 'cells under objects and pictures');
    const isNamed = this.named.has(object.id);
    const paintOn = (cell: Cell): PaintedTile | undefined => {
      const painted = placing && this.paints?.of(placing, cell, layer, object);
      return painted && { ...painted, order };
    };
    const artOn = (cell: Cell): PaintedTile | undefined => (opacityOf(layer, object) > 0 ? paintOn(cell) : undefined);

    if (text && !type && !isNamed && object.stated.length === 0)
      return void this.others.push({ object, layer, outline });
    if (kind === 'slot' || kind === 'doorway' || kind === 'door') {
      if (isNamed && kind !== 'door') {
        throw new DungeonError(
          `A property names ${nameOfObject(object)} on layer ${quote(layer.names[0])}, but a ${kind} is no entity and has no id.`,
        );
      }
      const covered = footprints.cellsOf(outline).map((cell) => cells.at(cell));
      if (kind === 'slot') for (const { x, y } of covered) this.slots.push(type && name ? { x, y, name } : { x, y });
      else for (const cell of covered) cell.isDoorway = true;
      if (kind === 'door') widen(this.addEntity(object, box, artOn(box)), box);
      else if (saysAnything(object.stated)) this.others.push({ object, layer, outline });
      return;
    }

    const terrain = text ? undefined : meanings.terrainOf(object, tile, layer);
    const shapes = terrain?.walkable === false ? meanings.shapesOf(tile) : [];
    const shaped = shapes.flatMap((shape) => footprints.cellsOf(placedOutline(placing!, outlineOf(shape))));
    const marked = shapes.length > 0 || !terrain ? shaped : footprints.cellsOf(outline);
    // A tall thing belongs to the cell that it stands on.
    const home =
      shaped.length > 0 && shaped.every(({ x, y }) => x === shaped[0].x && y === shaped[0].y)
        ? marked[0]
        : tile
          ? footOf(box)
          : centreOf(box);
    const isLone = marked.every(({ x, y }) => x === home.x && y === home.y);
    const isThing = terrain
      ? !meanings.isTerrain(type) &&
        (tile ? !!kind : !!type && (OUR_KINDS.includes(kind) || (isLone && !BARRIER.test(type))))
      : !!kind;
    // A chest that collides is a solid entity, not a piece of wall.
    const isSolid = isThing && !!terrain && (isLone || OUR_KINDS.includes(kind));
    if (!isSolid) for (const cell of marked) cells.at(cell).terrain = terrain;
    const isEntity = isThing || isNamed || saysAnything(object.stated);
    if (!isEntity) {
      if (tile) cells.paint(home, paintOn(home));
      else if (!terrain) this.others.push({ object, layer, outline });
      return;
    }
    cells.at(home);
    const isUnseen = !!text || (!isThing && (isNamed || !!terrain || !!tile));
    const entity = this.addEntity(object, home, artOn(home) ?? (isUnseen && this.paints ? null : undefined));
    if (isSolid) entity.solid ??= true;
    if (!tile && (box.width * box.height > 1 || !outline.isFilled))
      entity.data!.outline ??= this.pointsOf(outline, { x: -home.x, y: -home.y });
  }

  private addEntity(object: MapObject, cell: Cell, art: PaintedTile | null | undefined): NewEntity {
    const from = this.entities.length;
    const properties = jsonOf(object.properties, (to, path) => this.links.push({ from, path, to }));
    const entity = entityOf(object, properties, cell);
    if (art !== undefined) {
      // The entity's own data already has the tile's class and properties.
      const paintedTile =
        art && Object.fromEntries(Object.entries(art).filter(([key]) => !/^(class|properties)$/.test(key)));
      entity.data = { ...entity.data, paintedTile } as EntityData;
      this.hasArt ||= !!art;
    }
    this.places.set(object.id, from);
    this.entities.push(entity);
    return entity;
  }

  /** In cells, where whole numbers are their centres, as for `stage.toWorld`. */
  private pointsOf({ points }: Outline, shift: Cell): Json {
    const all = this.footprints.inCells(points).map(({ x, y }) => ({ x: x + shift.x - 0.5, y: y + shift.y - 0.5 }));
    return all.filter(({ x, y }, at) => x !== all[at - 1]?.x || y !== all[at - 1].y);
  }
}

/** A door across several cells is one door, so that there is no way round it. */
function widen({ data }: NewEntity, { width, height }: Box): void {
  const span = width * height;
  if (span > 1 && span <= WIDEST_DOOR && (width === 1 || height === 1))
    Object.assign(data!, { span, axis: width > 1 ? 'x' : 'y' }, { ...data });
}

function footOf(box: Box): Cell {
  return { x: centreOf(box).x, y: box.y + box.height - 1 };
}
