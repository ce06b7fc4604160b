import type { Box } from '../core/base/geometry';
import { FlatGrid } from '../core/model/grid';
import type { Level } from '../core/model/level';
import type { Painter } from '../themes/painter';
import type { ThemeChoice } from '../themes/theme';
import { NO_TILE, opacityOf } from '../themes/tile';
import { appendTileset, type Tileset } from '../themes/tilesets';
import { findCut, type NewObject, objectsOf, propertiesOf } from './entity-objects';
import { gidOf } from './gid';
import { toPng } from './png';
import { entitiesFromBack, inPixels, viewOf, type ViewOptions } from './view';
import type { LayerContent, TiledLayer, TiledMap, TiledTileset } from './written-map';

export interface TiledOptions extends ViewOptions {
  /** Where each sheet's image lies from the map's folder, by key. By default it is the key with `.png` after it. */
  readonly paths?: Readonly<Record<string, string>>;
}

/**
 * A level as a Tiled map. Save it with `JSON.stringify` as a `.tmj` or `.json` file, beside the images that
 * `tiledImages` gives and your own.
 */
export function toTiled(level: Level, theme?: ThemeChoice, options: TiledOptions = {}): TiledMap {
  const { painter, box } = viewOf('toTiled', level, theme, options);
  const { width, height } = box;
  const { tileSize } = painter;
  const cover = painter.showsSecrets ? [] : coverOf(painter, box);
  painter.showsSecrets = true;
  const tilesets = allTilesets(painter, box);
  let objectCount = 0;
  const objectLayer = (name: string, objects: NewObject[]): LayerContent => ({
    type: 'objectgroup',
    name,
    draworder: 'index',
    objects: objects.map((object) => ({
      id: ++objectCount,
      name: '',
      type: '',
      rotation: 0,
      visible: true,
      ...object,
    })),
  });
  // These only add to the picture, so `prefabFromTiled` must not take them for entities.
  const ignoredLayer = (name: string, objects: NewObject[]): LayerContent => ({
    ...objectLayer(name, objects),
    properties: propertiesOf({ ignore: true }),
  });
  const tileLayers = painter.paint(box).map((tiles, at) => tileLayersOf(painter.layers[at], tiles, box));
  const entities = entitiesFromBack(level, box);
  const drawn = entities.map((entity) => objectsOf(entity, painter, box, tilesets));
  const [firsts, rests] = [drawn.map(([first]) => first), drawn.flatMap((objects) => objects.slice(1))];
  const tints = entities.map((entity, at) => (drawn[at][0].gid ? painter.spriteOf(entity)?.tint : undefined));
  // Tiled tints only whole layers, so a tinted sprite is covered by a copy on a layer of its colour.
  const tintLayer = (tint: number): LayerContent => {
    const tintcolor = hexOf(tint);
    const copies = drawn.flatMap((objects, at) => (tints[at] === tint ? objects : []));
    const nameless = copies.map((object) => ({ ...object, name: '', type: '', properties: [] }));
    return { ...ignoredLayer(`tint ${tintcolor}`, nameless), tintcolor };
  };
  const rooms = level.roomsIn(box).map((room) => {
    const properties = propertiesOf({ id: room.id, role: room.role });
    return { ...inPixels(room, box, tileSize), name: room.role ?? '', type: room.kind, properties };
  });
  const start = inPixels({ x: level.start.x + 0.5, y: level.start.y + 0.5, width: 0, height: 0 }, box, tileSize);
  const layers: TiledLayer[] = [
    ...tileLayers.slice(0, -1).flat(),
    objectLayer('entities', firsts),
    ignoredLayer('entity parts', rests),
    ...[...new Set(tints)].flatMap((tint) => (tint === undefined ? [] : tintLayer(tint))),
    ...tileLayers.at(-1)!,
    ...cover,
    { ...ignoredLayer('places', [{ ...start, name: 'start', type: 'start', point: true }, ...rooms]), visible: false },
  ].map((layer, at) => ({ id: at + 1, x: 0, y: 0, opacity: 1, visible: true, ...layer }));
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
  const { painter, box } = viewOf('tiledImages', level, theme, options);
  painter.showsSecrets = true;
  return Object.fromEntries(
    allTilesets(painter, box).flatMap(({ key, pixels }) =>
      pixels ? [[pathOf(key, level, options), toPng(pixels)]] : [],
    ),
  );
}

/** Layers that make secret doors and rooms look like wall. They lie over the rest, so that the map loses nothing. */
function coverOf(painter: Painter, box: Box): LayerContent[] {
  if (!painter.secrets.hasDoors) return [];
  const hidden = painter.paint(box).map((tiles) => tiles.slice());
  painter.showsSecrets = true;
  const shown = painter.paint(box);
  const differs = (at: number): boolean => hidden.some((tiles, layer) => tiles[at] !== shown[layer][at]);
  return hidden
    .map((tiles, layer) => ({
      name: `secret ${painter.layers[layer]}`,
      tiles: tiles.map((tile, at) => (differs(at) ? tile : NO_TILE)),
    }))
    .filter(({ tiles }) => tiles.some((tile) => tile !== NO_TILE))
    .flatMap(({ name, tiles }) => tileLayersOf(name, tiles, box))
    .map((layer) => ({ ...layer, properties: propertiesOf({ ignore: true }) }));
}

/** Opacity belongs to a layer in Tiled, so faded tiles move to further ones. `walls` keeps all, since they collide. */
function tileLayersOf(name: string, tiles: Int32Array, { width, height }: Box): LayerContent[] {
  const blank = (): number[] => new Array<number>(width * height).fill(0);
  const byOpacity = new Map([[1, blank()]]);
  tiles.forEach((tile, at) => {
    if (tile === NO_TILE) return;
    const opacity = name === 'walls' ? 1 : opacityOf(tile);
    if (!byOpacity.has(opacity)) byOpacity.set(opacity, blank());
    byOpacity.get(opacity)![at] = gidOf(tile);
  });
  return [...byOpacity].map(([opacity, data]) => ({
    type: 'tilelayer',
    name: opacity === 1 ? name : `${name} ${Math.round(opacity * 100)}%`,
    opacity,
    width,
    height,
    data,
  }));
}

/** The painter's tilesets, then the sheets that only sprites use. */
function allTilesets(painter: Painter, box: Box): Tileset[] {
  const tilesets = [...painter.tilesets];
  for (const entity of painter.level.entitiesIn(box)) {
    const sheet = painter.spriteOf(entity)?.sheet;
    if (sheet && !findCut(tilesets, sheet)) appendTileset(tilesets, sheet);
  }
  return tilesets;
}

function pathOf(key: string, { grid }: Level, { paths = {} }: TiledOptions): string {
  if (Object.hasOwn(paths, key)) return paths[key];
  for (const tiles of grid instanceof FlatGrid ? grid.paint.values() : []) {
    for (const { sheet } of tiles) if (sheet.name === key) return sheet.image;
  }
  return `${key}.png`;
}

function describe(tileset: Tileset, painter: Painter, image: string): TiledTileset {
  const { key, firstId, count, columns, margin, spacing, transparentColor } = tileset;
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
    ...(transparentColor !== undefined && { transparentcolor: hexOf(transparentColor) }),
    columns,
    tilecount: count,
    tiles,
  };
}

function hexOf(color: number): string {
  return `#${color.toString(16).padStart(6, '0')}`;
}
