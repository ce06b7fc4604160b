import type { Box } from '../core/base/geometry';
import { sheetsOf } from '../core/kit/prefab/sheets-of';
import type { Entity } from '../core/model/entity';
import { FlatGrid } from '../core/model/grid';
import type { Level } from '../core/model/level';
import type { Painter } from '../themes/painter';
import type { ThemeChoice } from '../themes/theme';
import { NO_TILE, opacityOf } from '../themes/tile';
import { ignoredLayer, objectLayer, propertiesOf } from './entity-objects';
import { gidOf } from './gid';
import { toPng } from './png';
import { sortedLayersOf } from './sorted-layers';
import { planesOf } from './stamp-layers';
import { fromBack, inPixels, onLayer, viewOf, type ViewOptions } from './view';
import type { LayerContent, TiledLayer, TiledMap } from './written-map';
import { hexOf, WrittenTilesets } from './written-tilesets';

export interface TiledOptions extends ViewOptions {
  /** The path of each sheet's image relative to the map's folder, by key. The default is the key plus `.png`. */
  readonly paths?: Readonly<Record<string, string>>;
}

/**
 * Exports a level as a Tiled map. Save it with `JSON.stringify` as a `.tmj` or `.json` file, beside your own images and
 * those that `tiledImages` returns.
 */
export function toTiled(level: Level, theme?: ThemeChoice, options: TiledOptions = {}): TiledMap {
  return write('toTiled', level, theme, options).map;
}

/** The PNG files of the built-in art that `toTiled` refers to for the same arguments, by their paths. */
export function tiledImages(
  level: Level,
  theme?: ThemeChoice,
  options: TiledOptions = {},
): Record<string, Uint8Array<ArrayBuffer>> {
  const { sheets } = write('tiledImages', level, theme, options).tilesets;
  const drawn = new Map(sheets.flatMap(({ key, pixels }) => (pixels ? [[key, pixels] as const] : [])));
  const pathOf = pathsOf(level, options);
  return Object.fromEntries([...drawn].map(([key, pixels]) => [pathOf(key), toPng(pixels)]));
}

function write(
  caller: string,
  level: Level,
  theme: ThemeChoice | undefined,
  options: TiledOptions,
): { map: TiledMap; tilesets: WrittenTilesets } {
  const { painter, box } = viewOf(caller, level, theme, options);
  const { width, height } = box;
  const { tileSize } = painter;
  // Stamps overlap their neighbours, so no cover layer could hide them. They are written as the player would see them.
  const stamps = painter.stamps?.within(box) ?? [];
  const order = fromBack(painter, box, stamps);
  const isHidden = (entity: Entity): boolean => stamps.length > 0 && !painter.spriteOf(entity);
  const hidden = new Set(level.entitiesIn(box).filter(isHidden));
  const covers = painter.showsSecrets ? [] : coversOf(painter, box);
  painter.showsSecrets = true;
  const tilesets = new WrittenTilesets(painter);
  let planeCount = 0;
  const stampLayers = (over: string): LayerContent[] =>
    planesOf(onLayer(stamps, over), box, tileSize, tilesets).map(
      ({ data, objects, tint, opacity, offsetx, offsety }) => {
        const name = `${over === 'overhead' ? 'overhead ' : ''}stamps ${++planeCount}`;
        const content: LayerContent = data
          ? { type: 'tilelayer', name, width, height, data }
          : objectLayer(name, objects);
        return { ...content, opacity, offsetx, offsety, ...(tint !== undefined && { tintcolor: hexOf(tint) }) };
      },
    );
  const tileLayers = painter.paint(box).map((tiles, at) => {
    const name = painter.layers[at];
    const cover = stamps.length > 0 ? (covers[at] ?? []) : [];
    return [...tileLayersOf(name, tiles.subarray(0, width * height), box), ...cover, ...stampLayers(name)];
  });
  const sortedLayers = sortedLayersOf(order, hidden, { painter, box, tilesets });
  const rooms = level.roomsIn(box).map((room) => {
    const properties = propertiesOf({ id: room.id, role: room.role });
    return { ...inPixels(room, box, tileSize), name: room.role ?? '', type: room.kind, properties };
  });
  const start = inPixels({ x: level.start.x + 0.5, y: level.start.y + 0.5, width: 0, height: 0 }, box, tileSize);
  const layers: TiledLayer[] = [
    ...tileLayers.slice(0, -1).flat(),
    ...sortedLayers,
    ...tileLayers.at(-1)!,
    ...(stamps.length > 0 ? [] : covers.flat()),
    { ...ignoredLayer('places', [{ ...start, name: 'start', type: 'start', point: true }, ...rooms]), visible: false },
  ].map((layer, at) => ({ id: at + 1, x: 0, y: 0, opacity: 1, visible: true, ...layer }));
  const objects = layers.flatMap((layer) => (layer.type === 'objectgroup' ? layer.objects : []));
  objects.forEach((object, at) => (object.id = at + 1));
  const map: TiledMap = {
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
    nextobjectid: objects.length + 1,
    properties: propertiesOf({ seed: level.seed, originX: box.x, originY: box.y }),
    tilesets: tilesets.describe(pathsOf(level, options)),
    layers,
  };
  return { map, tilesets };
}

/** Layers that make secret doors and rooms look like wall. They lie over the rest, so that the map loses nothing. */
function coversOf(painter: Painter, box: Box): LayerContent[][] {
  if (!painter.secrets.hasDoors) return [];
  const hidden = painter.paint(box).map((tiles) => tiles.slice(0, box.width * box.height));
  painter.showsSecrets = true;
  const shown = painter.paint(box);
  const differs = (at: number): boolean => hidden.some((tiles, layer) => tiles[at] !== shown[layer][at]);
  return hidden.map((all, layer) => {
    const tiles = all.map((tile, at) => (differs(at) ? tile : NO_TILE));
    const layers = tiles.some((tile) => tile !== NO_TILE)
      ? tileLayersOf(`secret ${painter.layers[layer]}`, tiles, box)
      : [];
    return layers.map((each) => ({ ...each, properties: propertiesOf({ ignore: true }) }));
  });
}

/**
 * In Tiled, opacity belongs to a layer, so translucent tiles move to extra layers. `walls` keeps all its tiles, since
 * they collide.
 */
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

/** Says where the image of a key lies. */
function pathsOf({ grid, entities }: Level, { paths = {} }: TiledOptions): (key: string) => string {
  const painted = grid instanceof FlatGrid ? sheetsOf({ paint: [...grid.paint.values()], entities }) : [];
  return (key) =>
    Object.hasOwn(paths, key) ? paths[key] : (painted.find(({ name }) => name === key)?.image ?? `${key}.png`);
}
