import { type Entity, footprintOf, type Json } from '../core/level/entity';
import { FlatGrid } from '../core/level/grid';
import type { Level } from '../core/level/level';
import type { Box } from '../core/space/geometry';
import type { Painter } from '../themes/painter';
import type { MeasuredSheet } from '../themes/sheet';
import type { ThemeChoice } from '../themes/theme';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, NO_TILE } from '../themes/tile';
import type { Tileset } from '../themes/tilesets';
import { gidOf } from './gid';
import { toPng } from './png';
import { inPixels, placeSprite, viewOf, type ViewOptions } from './view';
import type { LayerContent, TiledLayer, TiledMap, TiledObject, TiledProperty, TiledTileset } from './written-map';

export interface TiledOptions extends ViewOptions {
  /** Where each sheet's image lies from the map's folder, by key. By default it is the key with `.png` after it. */
  readonly paths?: Readonly<Record<string, string>>;
}

/**
 * A level as a Tiled map. Save it with `JSON.stringify` as a `.tmj` or `.json` file, beside the images that
 * `tiledImages` gives and your own.
 */
export function toTiled(level: Level, theme?: ThemeChoice, options: TiledOptions = {}): TiledMap {
  const { painter, box } = viewOf(level, theme, options);
  const { width, height } = box;
  const { tileSize } = painter;
  const tilesets = allTilesets(painter, box);
  let objectCount = 0;
  const objectLayer = (name: string, objects: ObjectParts[], visible = true): LayerContent => ({
    type: 'objectgroup',
    name,
    visible,
    draworder: 'index',
    objects: objects.map((parts) => ({ id: ++objectCount, name: '', type: '', rotation: 0, visible: true, ...parts })),
  });
  const tileLayers = painter.paint(box).map((tiles, at): LayerContent => {
    const data = Array.from(tiles, (tile) => (tile === NO_TILE ? 0 : gidOf(tile)));
    return { type: 'tilelayer', name: painter.layers[at], visible: true, width, height, data };
  });
  const entities = level.entitiesIn(box).sort((a, b) => a.y - b.y);
  const drawn = entities.map((entity) => objectsOf(entity, painter, box, tilesets));
  const [firsts, rests] = [drawn.map(([first]) => first), drawn.flatMap((objects) => objects.slice(1))];
  const rooms = level.roomsIn(box).map((room) => {
    const properties = propertiesOf({ id: room.id, role: room.role });
    return { ...inPixels(room, box, tileSize), name: room.role ?? '', type: room.kind, properties };
  });
  const start = inPixels({ x: level.start.x + 0.5, y: level.start.y + 0.5, width: 0, height: 0 }, box, tileSize);
  const layers: TiledLayer[] = [
    ...tileLayers.slice(0, -1),
    objectLayer('entities', firsts),
    objectLayer('entity parts', rests),
    ...tileLayers.slice(-1),
    objectLayer('places', [{ ...start, name: 'start', type: 'start', point: true }, ...rooms], false),
  ].map((layer, at) => ({ id: at + 1, x: 0, y: 0, opacity: 1, ...layer }));
  return {
    type: 'map',
    // Phaser reads a version of 1 or less as an older format.
    version: '1.10',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    tilewidth: tileSize.width,
    tileheight: tileSize.height,
    nextlayerid: layers.length + 1,
    nextobjectid: objectCount + 1,
    properties: propertiesOf({ seed: level.seed, originX: box.x, originY: box.y }),
    tilesets: tilesets.map((tileset) => describe(tileset, painter, pathOf(tileset.key, level, options))),
    layers,
  };
}

/** The PNG files of the built-in art that `toTiled` refers to for the same arguments, by their paths. */
export function tiledImages(
  level: Level,
  theme?: ThemeChoice,
  options: TiledOptions = {},
): Record<string, Uint8Array<ArrayBuffer>> {
  const { painter, box } = viewOf(level, theme, options);
  return Object.fromEntries(
    allTilesets(painter, box).flatMap(({ key, pixels }) =>
      pixels ? [[pathOf(key, level, options), toPng(pixels)]] : [],
    ),
  );
}

type ObjectParts = Box & Partial<TiledObject>;

/** The painter's tilesets, then the sheets that only sprites use. */
function allTilesets(painter: Painter, box: Box): Tileset[] {
  const tilesets = [...painter.tilesets];
  for (const entity of painter.level.entitiesIn(box)) {
    const sheet = painter.spriteOf(entity)?.sheet;
    const last = tilesets[tilesets.length - 1];
    if (sheet && !findCut(tilesets, sheet)) tilesets.push({ ...sheet, firstId: last.firstId + last.count });
  }
  return tilesets;
}

function findCut(tilesets: readonly Tileset[], sheet: MeasuredSheet): Tileset | undefined {
  const measures = ['key', 'tileWidth', 'tileHeight', 'margin', 'spacing'] as const;
  return tilesets.find((tileset) => measures.every((name) => tileset[name] === sheet[name]));
}

function pathOf(key: string, { grid }: Level, { paths = {} }: TiledOptions): string {
  if (Object.hasOwn(paths, key)) return paths[key];
  for (const tiles of grid instanceof FlatGrid ? grid.paint.values() : []) {
    for (const { sheet } of tiles) if (sheet.name === key) return sheet.image;
  }
  return `${key}.png`;
}

function describe(tileset: Tileset, painter: Painter, image: string): TiledTileset {
  const { key, firstId, count, columns, margin, spacing } = tileset;
  const tiles = [...painter.animations]
    .filter(([, { frames }]) => frames.every((id) => id >= firstId && id < firstId + count))
    .map(([id, { frames, frameRate }]) => ({
      id: id - firstId,
      animation: frames.map((frame) => ({ tileid: frame - firstId, duration: Math.round(1000 / frameRate) })),
    }));
  return {
    firstgid: firstId + 1,
    name: key,
    image,
    imagewidth: tileset.width,
    imageheight: tileset.height,
    tilewidth: tileset.tileWidth,
    tileheight: tileset.tileHeight,
    margin,
    spacing,
    columns,
    tilecount: count,
    tiles,
  };
}

/** An entity's object, and after it the rest of a sprite of several tiles, since an object shows only one. */
function objectsOf(entity: Entity, painter: Painter, box: Box, tilesets: readonly Tileset[]): ObjectParts[] {
  const { id, kind, variant, solid, data } = entity;
  const properties = propertiesOf({ ...data, id, variant, solid });
  const identity = { name: typeof data.name === 'string' ? data.name : variant || kind, type: kind, properties };
  const look = painter.spriteOf(entity);
  const { box: frame, index = 0 } = look?.frames[0] ?? {};
  if (!look?.sheet || !frame)
    return [{ ...inPixels(footprintOf(entity), box, painter.tileSize), ...identity, visible: !!look }];
  const { firstId, columns, tileWidth: width, tileHeight: height, spacing } = findCut(tilesets, look.sheet)!;
  const { to, flips } = placeSprite(entity, look, frame, box, painter.tileSize);
  const [across, down] = [(frame.width + spacing) / (width + spacing), (frame.height + spacing) / (height + spacing)];
  const objects = Array.from({ length: across * down }, (_, at): ObjectParts => {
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
function propertiesOf(values: Readonly<Record<string, Json | undefined>>): TiledProperty[] {
  return Object.entries(values).flatMap(([name, value]): TiledProperty | [] => {
    if (value === undefined) return [];
    if (typeof value === 'boolean') return { name, type: 'bool', value };
    // Tiled's int has 32 bits.
    if (typeof value === 'number') return { name, type: (value | 0) === value ? 'int' : 'float', value };
    return { name, type: 'string', value: typeof value === 'string' ? value : JSON.stringify(value) };
  });
}
