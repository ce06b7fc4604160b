import type * as Phaser from 'phaser';
import { NO_TILE } from '../../themes';
import { type CompactTile, createTile, noteChange } from './compact-tile';
import type { StageLayer } from './stage-layer';
import type { Look } from './tile-look';

type Tilemap = Phaser.Tilemaps.Tilemap;
type Method = (...args: never[]) => unknown;

/** What hears of the game's calls to the map and its layers. */
export interface Watcher {
  /** Some tiles may have been changed. */
  edited(): void;
  /** These parts of every tile's look are now the layer's. */
  tinted(layer: StageLayer, fields: (keyof Look)[]): void;
}

const EDITS =
  'putTileAt putTileAtWorldXY putTilesAt fill randomize weightedRandomize shuffle swapByIndex replaceByIndex createFromTiles';
const TINTS = 'setTint setTintFill setTint2 setTintMode';

/**
 * A Tile tells of its own changes. This covers the rest of Phaser's ways to edit a map: those that swap Tiles for new ones,
 * and those that are meant for a whole layer, tiles still to be made included.
 */
export function watchLayers(map: Tilemap, layers: readonly StageLayer[], watcher: Watcher): void {
  for (const owner of [map, ...layers.map(({ object }) => object)]) {
    wrap(owner, 'removeTileAt removeTileAtWorldXY', (call) => refill(layers, call() as CompactTile | null));
    wrap(owner, 'copy', (call, [, , width, height, x, y]) => keepingTiles(layers, { x, y, width, height }, call));
    wrap(owner, `${EDITS} removeTileAt removeTileAtWorldXY copy`, (call) => {
      const result = call();
      watcher.edited();
      return result;
    });
    watchCollision(map, owner, layers);
  }
  for (const layer of layers) watchTints(layer, watcher);
  // Phaser 3 would take the next layer off the map as well.
  wrap(map, 'destroyLayer', (call, [name]) => {
    const layer = map.getLayer(name)?.tilemapLayer;
    layer?.destroy();
    return layer ? map : call();
  });
}

/** Replaces some methods of one object. `around` is given a function that makes the call as it was. */
function wrap(
  owner: object,
  names: string,
  around: (call: () => unknown, args: never[], stock: Method) => unknown,
): void {
  const methods = owner as Record<string, Method | undefined>;
  for (const name of names.split(' ')) {
    const stock = methods[name];
    if (stock) methods[name] = (...args) => around(() => stock.apply(owner, args), args, stock);
  }
}

/** Puts a blank Tile where one has been removed, since phaser-raycaster and `fill` cannot work with a hole. */
function refill(layers: readonly StageLayer[], removed: CompactTile | null): CompactTile | null {
  const layer = layers.find(({ data }) => data === removed?.layer);
  if (!layer || !removed) return removed;
  const { x, y, index } = removed;
  const blank = (layer.rows[y][x] = createTile(layer.data, NO_TILE, x, y));
  if (index === NO_TILE) blank.collision = removed.collision;
  // The tile may have been emptied by hand a moment ago.
  if (index !== NO_TILE || layer.data.changes.has(removed)) noteChange(blank, 'index');
  return removed;
}

/** Runs a call that puts new Tiles in a box, and then copies those onto the ones that were there. */
function keepingTiles(
  layers: readonly StageLayer[],
  box: Phaser.Types.Math.RectangleLike,
  call: () => unknown,
): unknown {
  const before = layers.map(({ data }) =>
    data.data.slice(Math.max(0, box.y), Math.max(0, box.y + box.height)).map((row) => [...row]),
  );
  const result = call();
  layers.forEach(({ rows }, at) => {
    for (const tile of before[at].flat() as CompactTile[]) {
      const copy = rows[tile.y][tile.x]!;
      if (copy !== tile) rows[tile.y][tile.x] = tile.copy(copy) as CompactTile;
    }
  });
  return result;
}

function watchCollision(map: Tilemap, owner: object, layers: readonly StageLayer[]): void {
  const watch = (name: string, flagAt: number, isMeant: (index: number, args: never[]) => boolean): void =>
    wrap(owner, name, (call, args) => {
      // The map's methods take the layer after the flag and one more argument.
      const target = owner === map ? map.getLayer(args[flagAt + 2])?.tilemapLayer : owner;
      const layer = layers.find(({ object }) => object === target);
      const collides = args[flagAt] !== false;
      const all = map.tilesets.flatMap(({ firstgid, total }) =>
        Array.from({ length: total }, (_, at) => firstgid + at),
      );
      const meant = layer ? all.filter((index) => isMeant(index, args)) : [];
      for (const index of meant) layer!.collides.set(index, collides);
      // `putTileAt` goes by this list, to which Phaser adds only the indexes that it finds on the layer.
      if (layer && collides) layer.data.collideIndexes = [...new Set([...layer.data.collideIndexes, ...meant])];
      return call();
    });
  const isAmong = (index: number, [indexes]: (number | number[])[]): boolean => [indexes].flat().includes(index);
  watch('setCollision', 1, isAmong);
  watch('setCollisionByExclusion', 1, (index, args) => !isAmong(index, args));
  watch('setCollisionBetween', 2, (index, [first, last]: number[]) => index >= first && index <= last);
}

function watchTints(layer: StageLayer, watcher: Watcher): void {
  wrap(layer.object, TINTS, (call, [value, ...part], stock) => {
    if (part.some((argument) => argument !== undefined)) return call();
    // Each method sets its own fields on every tile, so a stand-in for the tiles finds out which.
    const fields: Partial<Look> = {};
    stock.call({ forEachTile: (tint: (tile: object) => void) => tint(fields) }, value);
    Object.assign(layer.data.look, fields);
    watcher.tinted(layer, Object.keys(fields) as (keyof Look)[]);
    return layer.object;
  });
}
