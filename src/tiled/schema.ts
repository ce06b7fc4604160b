import * as v from 'valibot';
import type { Json } from '../core/model/entity';

/** XML holds numbers as text. */
const number = v.pipe(
  v.union([v.number(), v.pipe(v.string(), v.trim(), v.nonEmpty())]),
  v.transform(Number),
  v.finite(),
);
const count = v.pipe(number, v.integer(), v.minValue(0));
const length = v.pipe(count, v.minValue(1));
const flag = v.pipe(
  v.union([v.boolean(), v.picklist([1, 0, '1', '0', 'true', 'false'])]),
  v.transform((value) => value === 'true' || Number(value) === 1),
);
const text = v.optional(v.string(), '');
/** XML leaves out the `#`. */
const color = v.pipe(
  v.string(),
  v.regex(/^#?([\da-f]{2})?[\da-f]{6}$/i),
  v.transform((hex) => parseInt(hex.slice(-6), 16)),
);
const listOf = <Item extends v.GenericSchema>(
  item: Item,
): v.OptionalSchema<v.ArraySchema<Item, undefined>, readonly []> => v.optional(v.array(item), []);

/** A list since Tiled 1.2, and a record before. */
const properties = v.optional(
  v.pipe(
    v.union([
      v.array(v.object({ name: v.string(), value: v.unknown() })),
      v.pipe(
        v.record(v.string(), v.unknown()),
        v.transform((record) => Object.entries(record).map(([name, value]) => ({ name, value }))),
      ),
    ]),
    v.transform((list) => Object.fromEntries(list.map(({ name, value }) => [name, value])) as Record<string, Json>),
  ),
  [],
);

/** Tiled 1.9 alone wrote an object's or a tile's type as `class`. */
const classed = { type: text, class: text, properties };
const points = v.optional(v.array(v.object({ x: number, y: number })));

/** What a template can supply has no default, so that an instance overrides only what it states. */
const object = v.object({
  ...classed,
  name: text,
  x: v.optional(number, 0),
  y: v.optional(number, 0),
  width: v.optional(number),
  height: v.optional(number),
  rotation: v.optional(number),
  visible: v.optional(flag),
  gid: v.optional(count),
  template: v.optional(v.string()),
  text: v.optional(v.unknown()),
  polygon: points,
  polyline: points,
});

const data = v.union([v.string(), v.array(v.number())]);
const chunk = v.object({
  x: v.pipe(number, v.integer()),
  y: v.pipe(number, v.integer()),
  width: count,
  height: count,
  data,
});

/** A group's own layers are checked as they are reached. */
export const layerSchema = v.object({
  ...classed,
  type: v.picklist(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
  name: text,
  visible: v.optional(flag, true),
  opacity: v.optional(number, 1),
  offsetx: v.optional(number, 0),
  offsety: v.optional(number, 0),
  width: v.optional(count, 0),
  height: v.optional(count, 0),
  encoding: text,
  compression: text,
  data: v.optional(data),
  chunks: listOf(chunk),
  objects: listOf(object),
  layers: listOf(v.unknown()),
});

const tile = v.object({
  ...classed,
  id: count,
  probability: v.optional(number, 1),
  animation: listOf(v.object({ tileid: count, duration: count })),
});

const wangSet = v.object({
  name: text,
  colors: listOf(v.object({ name: text })),
  wangtiles: listOf(v.object({ tileid: count, wangid: v.pipe(v.array(count), v.length(8)) })),
});

const allowed = v.optional(flag, false);

export const tilesetSchema = v.object({
  name: text,
  tilewidth: length,
  tileheight: length,
  margin: v.optional(count, 0),
  spacing: v.optional(count, 0),
  image: text,
  transparentcolor: v.optional(color),
  tileoffset: v.optional(v.object({ x: v.optional(number, 0), y: v.optional(number, 0) }), {}),
  imagewidth: v.optional(count, 0),
  imageheight: v.optional(count, 0),
  tilecount: v.optional(count, Number.MAX_SAFE_INTEGER),
  objectalignment: text,
  transformations: v.optional(v.object({ hflip: allowed, vflip: allowed, rotate: allowed }), {}),
  tiles: listOf(tile),
  wangsets: listOf(wangSet),
});

/** The rest of an embedded tileset is checked later. */
const tilesetEntry = v.looseObject({ firstgid: length, source: v.optional(v.string()) });

export const mapSchema = v.object({
  orientation: v.string(),
  tilewidth: length,
  tileheight: length,
  properties,
  tilesets: listOf(tilesetEntry),
  layers: listOf(v.unknown()),
});

export const templateSchema = v.object({ object, tileset: v.optional(tilesetEntry) });

export type LayerFile = v.InferOutput<typeof layerSchema>;
export type ObjectFile = v.InferOutput<typeof object>;
export type TileFile = v.InferOutput<typeof tile>;
export type TilesetFile = v.InferOutput<typeof tilesetSchema>;
export type TilesetEntry = v.InferOutput<typeof tilesetEntry>;
export type WangSet = v.InferOutput<typeof wangSet>;
