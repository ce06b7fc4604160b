import * as v from 'valibot';
import type { Size } from '../core/base/geometry';
import { checkCount, type Limited } from './limits';

/** The side of LDtk's largest pattern. */
const WIDEST_PATTERN = 9;

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const wholeBetween = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(between(least, most), v.integer());

/** A list whose length is checked before any of its items. */
const listOf = <Item extends v.GenericSchema>(
  item: Item,
  things: Limited,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> =>
  v.pipe(
    v.custom<unknown[]>((list) => {
      if (Array.isArray(list)) checkCount(list.length, things, 'The file');
      return true;
    }),
    v.array(item),
  );

const whole = wholeBetween(-0x7fffffff, 0x7fffffff);
const count = wholeBetween(0, 0x7fffffff);
const length = wholeBetween(1, 0x7fffffff);
const gridSize = wholeBetween(1, 1024);
const share = between(0, 1);
const pixels = between(0, 0x7fffffff);
const point = v.tuple([whole, whole]);
const zero = v.nullish(whole, 0);
const no = v.nullish(v.boolean(), false);
const yes = v.nullish(v.boolean(), true);
const color = v.pipe(
  v.string(),
  v.regex(/^#[\da-f]{6}$/i),
  v.transform((digits) => parseInt(digits.slice(1), 16)),
);
const link = v.nullish(whole, () => undefined);

const rule = v.pipe(
  v.object({
    uid: whole,
    active: yes,
    size: wholeBetween(1, WIDEST_PATTERN),
    pattern: v.array(whole),
    tileRectsIds: v.nullish(listOf(listOf(count, 'tiles in one rule'), 'tiles in one rule'), []),
    /** Before LDtk 1.5. */
    tileIds: v.nullish(listOf(count, 'tiles in one rule')),
    tileMode: v.nullish(v.picklist(['Single', 'Stamp']), 'Single'),
    alpha: v.nullish(share, 1),
    chance: v.nullish(v.number(), 1),
    breakOnMatch: no,
    flipX: no,
    flipY: no,
    xModulo: v.nullish(length, 1),
    yModulo: v.nullish(length, 1),
    xOffset: zero,
    yOffset: zero,
    checker: v.nullish(v.picklist(['None', 'Horizontal', 'Vertical']), 'None'),
    tileXOffset: zero,
    tileYOffset: zero,
    tileRandomXMin: zero,
    tileRandomXMax: zero,
    tileRandomYMin: zero,
    tileRandomYMax: zero,
    pivotX: v.nullish(share, 0),
    pivotY: v.nullish(share, 0),
    outOfBoundsValue: link,
    perlinActive: no,
    perlinSeed: v.nullish(v.number(), 0),
    perlinScale: v.nullish(between(0, 1000), 0.2),
    perlinOctaves: v.nullish(between(0, 16), 2),
  }),
  v.forward(
    v.check(({ size, pattern }) => size % 2 === 1 && pattern.length === size * size),
    ['pattern'],
  ),
);

const group = v.object({
  name: v.string(),
  active: yes,
  isOptional: no,
  requiredBiomeValues: v.nullish(v.array(v.string()), []),
  /** 0 asks for any of the biomes, and 1 for all. */
  biomeRequirementMode: zero,
  rules: listOf(rule, 'rules'),
});

const layerDef = v.object({
  uid: whole,
  identifier: v.string(),
  type: v.picklist(['IntGrid', 'AutoLayer', 'Tiles', 'Entities']),
  gridSize,
  displayOpacity: v.nullish(share, 1),
  pxOffsetX: zero,
  pxOffsetY: zero,
  parallaxFactorX: v.nullish(v.number(), 0),
  parallaxFactorY: v.nullish(v.number(), 0),
  tilePivotX: v.nullish(share, 0),
  tilePivotY: v.nullish(share, 0),
  intGridValues: v.nullish(
    v.array(v.object({ value: length, identifier: v.nullish(v.string(), ''), groupUid: zero })),
    [],
  ),
  autoRuleGroups: v.nullish(listOf(group, 'rule groups'), []),
  autoSourceLayerDefUid: link,
  tilesetDefUid: link,
  /** Before LDtk 1.2. */
  autoTilesetDefUid: link,
  biomeFieldUid: link,
});

const tilesetDef = v.object({
  uid: whole,
  identifier: v.string(),
  /** Empty for LDtk's own icons. */
  relPath: v.nullish(v.string(), ''),
  pxWid: count,
  pxHei: count,
  tileGridSize: gridSize,
  spacing: v.nullish(count, 0),
  padding: v.nullish(count, 0),
  enumTags: v.nullish(v.array(v.object({ enumValueId: v.string(), tileIds: v.array(count) })), []),
  customData: v.nullish(v.array(v.object({ tileId: count, data: v.string() })), []),
  cachedPixelData: v.nullish(v.object({ opaqueTiles: v.nullish(v.string(), '') })),
});

const entityDef = v.object({
  uid: whole,
  tileRenderMode: v.nullish(v.string(), ''),
  tileOpacity: v.nullish(share, 1),
  /** Top, right, bottom and left. */
  nineSliceBorders: v.nullish(v.array(count), []),
});

const fieldDef = v.object({
  uid: whole,
  __type: v.nullish(v.string(), ''),
  defaultOverride: v.nullish(v.object({ params: v.array(v.unknown()) })),
});

const enums = v.nullish(
  v.array(v.object({ identifier: v.string(), values: v.array(v.object({ id: v.string() })) })),
  [],
);

/** A level is checked only when it is read, so that making a theme does not pay for it. */
const levels = listOf(
  v.looseObject({ identifier: v.string(), externalRelPath: v.nullish(v.string()), bgRelPath: v.nullish(v.string()) }),
  'levels',
);

export const projectSchema = v.object({
  defaultLevelBgColor: v.nullish(color, '#000000'),
  defs: v.object({
    layers: listOf(layerDef, 'layers'),
    tilesets: listOf(tilesetDef, 'tilesets'),
    entities: v.nullish(v.array(entityDef), []),
    levelFields: v.nullish(v.array(fieldDef), []),
    enums,
    externalEnums: enums,
  }),
  levels,
  worlds: v.nullish(v.array(v.object({ identifier: v.string(), levels })), []),
});

const fields = v.nullish(v.array(v.object({ __identifier: v.string(), __type: v.string(), __value: v.unknown() })), []);

const tile = v.object({
  px: point,
  t: count,
  f: v.nullish(wholeBetween(0, 3), 0),
  a: v.nullish(share, 1),
  /** For a tile that a rule chose, this begins with the rule's uid. */
  d: v.nullish(v.array(whole), []),
});

const entity = v.object({
  __identifier: v.string(),
  __pivot: v.tuple([share, share]),
  __tags: v.nullish(v.array(v.string()), []),
  __tile: v.nullish(v.object({ tilesetUid: whole, x: count, y: count, w: length, h: length })),
  defUid: link,
  iid: v.optional(v.string()),
  px: point,
  width: count,
  height: count,
  fieldInstances: fields,
});

const layer = v.object({
  __identifier: v.string(),
  __cWid: count,
  __cHei: count,
  __gridSize: gridSize,
  __opacity: v.nullish(share, 1),
  __pxTotalOffsetX: zero,
  __pxTotalOffsetY: zero,
  __tilesetDefUid: link,
  layerDefUid: whole,
  visible: yes,
  intGridCsv: listOf(count, 'cells on one layer'),
  autoLayerTiles: listOf(tile, 'tiles'),
  gridTiles: listOf(tile, 'tiles'),
  entityInstances: listOf(entity, 'entities'),
});

export const levelSizeSchema = v.object({ pxWid: length, pxHei: length });

export const levelSchema = v.object({
  bgRelPath: v.nullish(v.string(), ''),
  __bgColor: v.nullish(color),
  __bgPos: v.nullish(
    v.object({
      topLeftPx: v.tuple([v.number(), v.number()]),
      scale: v.tuple([pixels, pixels]),
      cropRect: v.tuple([pixels, pixels, pixels, pixels]),
    }),
  ),
  fieldInstances: fields,
  layerInstances: listOf(layer, 'layers'),
});

export type RuleDef = v.InferOutput<typeof rule>;
export type GroupDef = v.InferOutput<typeof group>;
export type LayerDef = v.InferOutput<typeof layerDef>;
export type EntityDef = v.InferOutput<typeof entityDef>;
export type TilesetDef = v.InferOutput<typeof tilesetDef>;
export type ProjectFile = v.InferOutput<typeof projectSchema>;
/** With its size in the cells of a prefab. */
export type LevelFile = v.InferOutput<typeof levelSchema> & Size;
export type LayerFile = v.InferOutput<typeof layer>;
export type EntityFile = v.InferOutput<typeof entity>;
export type FieldFile = EntityFile['fieldInstances'][number];
