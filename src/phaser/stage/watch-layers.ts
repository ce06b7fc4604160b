import type * as Phaser from 'phaser';
import { NO_TILE } from '../../themes';
import { type CompactTile, createTile, noteChange } from './compact-tile';
import type { StageLayer } from './stage-layer';
import type { Look } from './tile-look';

type Tilemap = Phaser.Tilemaps.Tilemap;
type Method = (...args: never[]) => unknown;

/** Is notified of the game's calls to the map and its layers. */
export interface Watcher {
  /** Some tiles may have been changed. */
  edited(): void;
  /** These fields of every tile's look now come from the layer. */
  tinted(layer: StageLayer, fields: (keyof Look)[]): void;
}

const EDITS =
  'putTileAt putTileAtWorldXY putTilesAt fill randomize weightedRandomize shuffle swapByIndex replaceByIndex createFromTiles';
const TINTS = 'setTint setTintFill setTint2 setTintMode';

/** The stage that a map or a layer belongs to. */
interface Watched {
  readonly map: Tilemap;
  readonly layers: readonly StageLayer[];
  readonly watcher: Watcher;
}

/** A call that the game made to a map or a layer, which is its `owner`. */
interface Call extends Watched {
  readonly owner: object;
  readonly args: never[];
  readonly stock: Method;
  /** Calls Phaser's original method with the same arguments. */
  proceed(): unknown;
}

const watched = new WeakMap<object, Watched>();
/**
 * For each of Phaser's prototypes, a derived one with the wrapped methods. Adding so many methods to the object itself
 * would slow down its drawing.
 */
const prototypes = new WeakMap<object, object>();

/**
 * A Tile reports its own changes. This covers Phaser's other ways to edit a map: methods that replace Tiles with new
 * ones, and methods that apply to a whole layer, including tiles that do not exist yet.
 */
export function watchLayers(map: Tilemap, layers: readonly StageLayer[], watcher: Watcher): void {
  for (const owner of [map, ...layers.map(({ object }) => object)]) {
    const stock = Object.getPrototypeOf(owner);
    if (!prototypes.has(stock)) prototypes.set(stock, wrapAll(Object.create(stock)));
    watched.set(Object.setPrototypeOf(owner, prototypes.get(stock)!), { map, layers, watcher });
  }
}

function wrapAll(methods: object): object {
  wrap(methods, 'removeTileAt removeTileAtWorldXY', ({ layers, proceed }) =>
    refill(layers, proceed() as CompactTile | null),
  );
  wrap(methods, 'copy', ({ layers, proceed, args: [, , width, height, x, y] }) =>
    keepingTiles(layers, { x, y, width, height }, proceed),
  );
  wrap(methods, `${EDITS} removeTileAt removeTileAtWorldXY copy`, ({ watcher, proceed }) => {
    const result = proceed();
    watcher.edited();
    return result;
  });
  watchCollision(methods);
  wrap(methods, TINTS, tintLayer);
  // Phaser 3 would take the next layer off the map as well.
  wrap(methods, 'destroyLayer', ({ map, proceed, args: [name] }) => {
    const layer = map.getLayer(name)?.tilemapLayer;
    layer?.destroy();
    return layer ? map : proceed();
  });
  return methods;
}

/** Wraps each of the named methods that a prototype has. */
function wrap(prototype: object, names: string, around: (call: Call) => unknown): void {
  const methods = prototype as Record<string, Method | undefined>;
  for (const name of names.split(' ')) {
    const stock = methods[name];
    if (!stock) continue;
    methods[name] = function (this: object, ...args) {
      return around({ ...watched.get(this)!, owner: this, args, stock, proceed: () => stock.apply(this, args) });
    };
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

function watchCollision(methods: object): void {
  const watch = (name: string, flagAt: number, isMeant: (index: number, args: never[]) => boolean): void =>
    wrap(methods, name, ({ map, layers, owner, args, proceed }) => {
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
      return proceed();
    });
  const isAmong = (index: number, [indexes]: (number | number[])[]): boolean => [indexes].flat().includes(index);
  watch('setCollision', 1, isAmong);
  watch('setCollisionByExclusion', 1, (index, args) => !isAmong(index, args));
  watch('setCollisionBetween', 2, (index, [first, last]: number[]) => index >= first && index <= last);
}

function tintLayer({ layers, watcher, owner, args: [value, ...part], stock, proceed }: Call): unknown {
  const layer = layers.find(({ object }) => object === owner);
  if (!layer || part.some((argument) => argument !== undefined)) return proceed();
  // Each method sets its own fields on every tile, so a stand-in for the tiles finds out which.
  const fields: Partial<Look> = {};
  stock.call({ forEachTile: (tint: (tile: object) => void) => tint(fields) }, value);
  Object.assign(layer.data.look, fields);
  watcher.tinted(layer, Object.keys(fields) as (keyof Look)[]);
  return owner;
}
