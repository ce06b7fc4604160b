import * as v from 'valibot';
import { isObject } from '../core/model/entity';
import { entriesOf, readProperties } from './properties';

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
/** A name or a class. Its length is limited, since it is copied to everything that has it. */
const label = v.optional(v.pipe(v.string(), v.maxLength(1000)), '');
/** XML may leave out the `#`. */
const hex = v.pipe(v.string(), v.regex(/^#?([\da-f]{2})?[\da-f]{6}$/i));
const color = v.pipe(
  hex,
  v.transform((digits) => parseInt(digits.slice(-6), 16)),
);
/** Alpha, red, green and blue, each from 0 to 1. */
const channels = v.pipe(
  hex,
  v.transform((digits) =>
    digits
      .replace('#', '')
      .padStart(8, 'f')
      .match(/../g)!
      .map((pair) => parseInt(pair, 16) / 255),
  ),
);
const listOf = <Item extends v.GenericSchema>(
  item: Item,
): v.OptionalSchema<v.ArraySchema<Item, undefined>, readonly []> => v.optional(v.array(item), []);

/** A list since Tiled 1.2, and a record before. */
const properties = v.optional(
  v.pipe(
    v.unknown(),
    v.transform((given) => (isObject(given) ? entriesOf(given as object) : given)),
    v.array(v.object({ name: v.string(), type: v.optional(v.unknown()), value: v.unknown() })),
    v.transform((entries) => readProperties(entries)),
  ),
  [],
);

/** Only Tiled 1.9 wrote an object's or a tile's type as `class`. */
const classed = { type: label, class: label, properties };
const points = v.optional(v.array(v.object({ x: number, y: number })));

/** The content of a text object. Tiled writes only what is not its default. */
const words = v.object({
  text,
  ...v.partial(
    v.object({
      ...{ fontfamily: label.wrapped, pixelsize: number, color: hex, halign: label.wrapped, valign: label.wrapped },
      ...{ wrap: flag, bold: flag, italic: flag, underline: flag, strikeout: flag, kerning: flag },
    }),
  ).entries,
});

/** Fields that a template can supply have no default, so that an instance overrides only the fields that it sets. */
const object = v.object({
  ...classed,
  id: v.optional(count),
  name: label,
  x: v.optional(number, 0),
  y: v.optional(number, 0),
  width: v.optional(number),
  height: v.optional(number),
  rotation: v.optional(number),
  visible: v.optional(flag),
  gid: v.optional(count),
  template: v.optional(v.string()),
  opacity: v.optional(number),
  text: v.optional(words),
  point: v.optional(v.unknown()),
  ellipse: v.optional(v.unknown()),
  capsule: v.optional(v.unknown()),
  polygon: points,
  polyline: points,
});

/** A list is checked as it is decoded, with no copy. */
const data = v.union([v.string(), v.custom<number[]>(Array.isArray)]);
const chunk = v.object({
  x: v.pipe(number, v.integer()),
  y: v.pipe(number, v.integer()),
  width: count,
  height: count,
  data,
});

const image = {
  image: text,
  imagewidth: v.optional(count, 0),
  imageheight: v.optional(count, 0),
  transparentcolor: v.optional(color),
  /** Whether the pixels are in the XML. */
  embedsImage: v.optional(v.boolean()),
};

/** Lists that are checked later need no copy. */
const unchecked = v.optional(v.custom<unknown[]>(Array.isArray), []);

/** A group's own layers are checked as they are reached. */
export const layerSchema = v.object({
  ...classed,
  type: v.picklist(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
  name: label,
  visible: v.optional(flag, true),
  opacity: v.optional(number, 1),
  offsetx: v.optional(number, 0),
  offsety: v.optional(number, 0),
  tintcolor: v.optional(channels),
  parallaxx: v.optional(number, 1),
  parallaxy: v.optional(number, 1),
  mode: v.optional(v.string(), 'normal'),
  draworder: text,
  ...image,
  repeatx: v.optional(flag, false),
  repeaty: v.optional(flag, false),
  width: v.optional(count, 0),
  height: v.optional(count, 0),
  encoding: text,
  compression: text,
  data: v.optional(data),
  chunks: listOf(chunk),
  objects: listOf(object),
  layers: unchecked,
});

const tile = v.object({
  ...classed,
  id: count,
  // In a collection, a tile has an image, and may be a part of it.
  ...image,
  x: v.optional(count, 0),
  y: v.optional(count, 0),
  width: v.optional(count),
  height: v.optional(count),
  objectgroup: v.optional(v.object({ objects: listOf(object) })),
  probability: v.optional(number, 1),
  animation: listOf(v.object({ tileid: count, duration: count })),
});

const wangSet = v.object({
  name: label,
  colors: listOf(v.object({ name: label })),
  wangtiles: listOf(v.object({ tileid: count, wangid: v.pipe(v.array(count), v.length(8)) })),
});

const allowed = v.optional(flag, false);

const tilesetFields = {
  name: label,
  properties,
  tilewidth: count,
  tileheight: count,
  margin: v.optional(count, 0),
  spacing: v.optional(count, 0),
  ...image,
  tileoffset: v.optional(v.object({ x: v.optional(number, 0), y: v.optional(number, 0) }), {}),
  tilecount: v.optional(count, Number.MAX_SAFE_INTEGER),
  objectalignment: text,
  tilerendersize: text,
  fillmode: text,
  tiles: listOf(tile),
};

/** Before Tiled 1.2, JSON had two records of tiles by their ids: one of properties, and one of all else. */
const withListedTiles = v.pipe(
  v.looseObject({ tiles: v.optional(v.unknown()), tileproperties: v.optional(v.record(v.string(), v.unknown())) }),
  v.transform((tileset) => {
    const { tiles = {}, tileproperties = {} } = tileset;
    if (!isObject(tiles)) return tileset;
    const others = tiles as Record<string, object>;
    const ids = Object.keys({ ...others, ...tileproperties });
    return { ...tileset, tiles: ids.map((id) => ({ ...others[id], id, properties: tileproperties[id] })) };
  }),
);

/** A map has no use for Wang sets, whatever their form. */
export const tilesetSchema = v.pipe(withListedTiles, v.any(), v.object(tilesetFields));

export const wangTilesetSchema = v.pipe(
  withListedTiles,
  v.any(),
  v.object({
    ...tilesetFields,
    tilewidth: length,
    tileheight: length,
    transformations: v.optional(v.object({ hflip: allowed, vflip: allowed, rotate: allowed }), {}),
    wangsets: listOf(wangSet),
  }),
);

/** The rest of an embedded tileset is checked later. */
const tilesetEntry = v.looseObject({ firstgid: length, source: v.optional(v.string()) });

export const mapSchema = v.object({
  orientation: v.string(),
  class: label,
  renderorder: text,
  backgroundcolor: v.optional(color),
  infinite: v.optional(flag, false),
  width: v.optional(count, 0),
  height: v.optional(count, 0),
  tilewidth: length,
  tileheight: length,
  properties,
  tilesets: listOf(tilesetEntry),
  layers: unchecked,
});

export const templateSchema = v.object({ object, tileset: v.optional(tilesetEntry) });

export type LayerFile = v.InferOutput<typeof layerSchema>;
export type ObjectFile = v.InferOutput<typeof object>;
export type TileFile = v.InferOutput<typeof tile>;
export type TilesetFile = v.InferOutput<typeof tilesetSchema>;
export type WangTileset = v.InferOutput<typeof wangTilesetSchema>;
export type ImageFile = Pick<LayerFile, keyof typeof image>;
export type TilesetEntry = v.InferOutput<typeof tilesetEntry>;
export type WangSet = v.InferOutput<typeof wangSet>;
