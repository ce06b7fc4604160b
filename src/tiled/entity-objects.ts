import type { Box } from '../core/base/geometry';
import { type Entity, footprintOf, type Json } from '../core/model/entity';
import type { Painter } from '../themes/painter';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, INDEX_BITS } from '../themes/tile';
import { gidOf } from './gid';
import { inPixels, placeSprite, slicesAt } from './view';
import type { LayerContent, TiledObject, TiledProperty } from './written-map';
import type { WrittenTilesets } from './written-tilesets';

/** An object before it has its id and its defaults. */
export type NewObject = Box & Partial<TiledObject>;

/**
 * An entity's object, followed by objects for the other tiles of a multi-tile sprite, since one object shows only one
 * tile.
 */
export function objectsOf(entity: Entity, painter: Painter, box: Box, tilesets: WrittenTilesets): NewObject[] {
  const { id, kind, variant, solid, mounted, data } = entity;
  const look = painter.spriteOf(entity);
  // Phaser's `createFromObjects` copies a property called `tint` to the sprite.
  const properties = propertiesOf({ tint: look?.tint, ...data, paintedTile: undefined, id, variant, solid, mounted });
  const identity = { name: typeof data.name === 'string' ? data.name : variant || kind, type: kind, properties };
  const { box: frame, index } = look?.frames[0] ?? {};
  if (!look?.sheet || !frame)
    return [{ ...inPixels(footprintOf(entity), box, painter.tileSize), ...identity, visible: !!look }];
  const { to, flips, angle, opacity = 1 } = placeSprite(entity, look, box, painter.tileSize);
  const parts = slicesAt(look, to)?.map((part) => ({
    ...tileObject(tilesets.idOf(look.sheet!, [{ box: part.from }]), part.to),
    ...(opacity < 1 && { opacity }),
  }));
  if (parts) return [{ ...parts[0], ...identity }, ...parts.slice(1)];
  if (index === undefined || look.stamp) {
    const frames = look.stamp?.frames ?? look.frames.map((each) => ({ box: each.box! }));
    const object = tileObject(tilesets.idOf(look.sheet, frames, look.frameRate) | flips, to, angle);
    return [{ ...object, ...(opacity < 1 && { opacity }), ...identity }];
  }
  const { columns, tileWidth, tileHeight, spacing } = look.sheet;
  const first = tilesets.idOf(look.sheet, [{ box: frame, index }]);
  const across = (frame.width + spacing) / (tileWidth + spacing);
  const down = (frame.height + spacing) / (tileHeight + spacing);
  const isSideways = (flips & FLIP_DIAGONAL) !== 0;
  const [width, height] = [to.width / (isSideways ? down : across), to.height / (isSideways ? across : down)];
  const objects = Array.from({ length: across * down }, (_, at): NewObject => {
    const [column, row] = [at % across, Math.floor(at / across)];
    const [u, v] = isSideways ? [row * width, column * height] : [column * width, row * height];
    const x = to.x + (flips & FLIP_X ? to.width - width - u : u);
    const y = to.y + (flips & FLIP_Y ? to.height - height - v : v);
    return tileObject((first + row * columns + column) | flips, { x, y, width, height });
  });
  return [{ ...objects[0], ...identity }, ...objects.slice(1)];
}

/** The object that shows a tile with its flips in a box, turned about the box's bottom left corner. */
export function tileObject(tile: number, { x, y, width, height }: Box, angle = 0): NewObject {
  if (!(tile & FLIP_DIAGONAL)) return { gid: gidOf(tile), x, y: y + height, width, height, rotation: angle };
  // Objects have no diagonal flip, so it is done with a quarter turn. They rotate about their bottom left corner, which
  // that turn moves to the top left.
  const gid = gidOf((tile & INDEX_BITS) | (tile & FLIP_Y ? FLIP_X : 0) | (tile & FLIP_X ? 0 : FLIP_Y));
  const turn = (angle * Math.PI) / 180;
  const corner = { x: x + height * Math.sin(turn), y: y + height - height * Math.cos(turn) };
  return { gid, ...corner, width: height, height: width, rotation: angle + 90 };
}

/** The objects are numbered once the map has all its layers. */
export function objectLayer(name: string, objects: readonly NewObject[]): LayerContent {
  const usual = { id: 0, name: '', type: '', rotation: 0, visible: true };
  return { type: 'objectgroup', name, draworder: 'index', objects: objects.map((object) => ({ ...usual, ...object })) };
}

/** These objects are only decoration, so `prefabFromTiled` must not read them as entities. */
export function ignoredLayer(name: string, objects: readonly NewObject[]): LayerContent {
  return { ...objectLayer(name, objects), properties: propertiesOf({ ignore: true }) };
}

/** Tiled has no lists or free-form objects, so those are written as JSON text. */
export function propertiesOf(values: Readonly<Record<string, Json | undefined>>): TiledProperty[] {
  return Object.entries(values).flatMap(([name, value]): TiledProperty | [] => {
    if (value === undefined) return [];
    if (typeof value === 'boolean') return { name, type: 'bool', value };
    // Tiled's int has 32 bits.
    if (typeof value === 'number') return { name, type: (value | 0) === value ? 'int' : 'float', value };
    return { name, type: 'string', value: typeof value === 'string' ? value : JSON.stringify(value) };
  });
}
