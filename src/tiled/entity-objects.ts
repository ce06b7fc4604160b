import type { Box } from '../core/base/geometry';
import { type Entity, footprintOf, type Json } from '../core/model/entity';
import type { Painter } from '../themes/painter';
import type { MeasuredSheet } from '../themes/sheet';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../themes/tile';
import type { Tileset } from '../themes/tilesets';
import { gidOf } from './gid';
import { inPixels, placeSprite } from './view';
import type { TiledObject, TiledProperty } from './written-map';

/** An object before it has its id and its defaults. */
export type NewObject = Box & Partial<TiledObject>;

/** An entity's object, and after it the rest of a sprite of several tiles, since an object shows only one. */
export function objectsOf(entity: Entity, painter: Painter, box: Box, tilesets: readonly Tileset[]): NewObject[] {
  const { id, kind, variant, solid, mounted, data } = entity;
  const look = painter.spriteOf(entity);
  // Phaser's `createFromObjects` copies a property called `tint` to the sprite.
  const properties = propertiesOf({ tint: look?.tint, ...data, id, variant, solid, mounted });
  const identity = { name: typeof data.name === 'string' ? data.name : variant || kind, type: kind, properties };
  const { box: frame, index = 0 } = look?.frames[0] ?? {};
  if (!look?.sheet || !frame)
    return [{ ...inPixels(footprintOf(entity), box, painter.tileSize), ...identity, visible: !!look }];
  const { firstId, columns, tileWidth: width, tileHeight: height, spacing } = findCut(tilesets, look.sheet)!;
  const { to, flips } = placeSprite(entity, look, frame, box, painter.tileSize);
  const [across, down] = [(frame.width + spacing) / (width + spacing), (frame.height + spacing) / (height + spacing)];
  const objects = Array.from({ length: across * down }, (_, at): NewObject => {
    const [column, row] = [at % across, Math.floor(at / across)];
    const tile = firstId + index + row * columns + column;
    const isSideways = (flips & FLIP_DIAGONAL) !== 0;
    const [partWidth, partHeight] = isSideways ? [height, width] : [width, height];
    const [u, v] = isSideways ? [row * height, column * width] : [column * width, row * height];
    const x = to.x + (flips & FLIP_X ? to.width - partWidth - u : u);
    const y = to.y + (flips & FLIP_Y ? to.height - partHeight - v : v);
    if (!isSideways) return { gid: gidOf(tile | flips), x, y: y + height, width, height };
    // Objects have no diagonal flip. They turn about their bottom left corner, which a quarter turn puts top left.
    const mirrors = (flips & FLIP_Y ? FLIP_X : 0) | (flips & FLIP_X ? 0 : FLIP_Y);
    return { gid: gidOf(tile | mirrors), x, y, width, height, rotation: 90 };
  });
  return [{ ...objects[0], ...identity }, ...objects.slice(1)];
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

/** The tileset that cuts the same image into the same tiles. */
export function findCut(tilesets: readonly Tileset[], sheet: MeasuredSheet): Tileset | undefined {
  const measures = ['key', 'tileWidth', 'tileHeight', 'margin', 'spacing', 'transparentColor'] as const;
  return tilesets.find((tileset) => measures.every((name) => tileset[name] === sheet[name]));
}
