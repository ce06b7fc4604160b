import { DungeonError, quote } from '../core/base/errors';
import type { Prefab } from '../core/kit/prefab/prefab';
import type { PaintSheet } from '../core/model/paint';
import { resolvePath } from './file';
import { prefabFromTiled, type TiledPrefabOptions } from './prefab-from-tiled';

/** The parts of a Phaser scene that loading uses. */
export interface LoadingScene {
  readonly load: {
    path: string;
    prefix: string;
    text(key: string, url: string): unknown;
    image(key: string, url: string): unknown;
    once(event: string, listener: () => void): unknown;
  };
  readonly cache: { readonly text: { get(key: string): string | undefined } };
  readonly textures: { exists(key: string): boolean };
}

/** What a game has asked for so far. */
interface Shelf {
  /** A piece, or the error that says why it is not there yet. */
  readonly pieces: Map<string, Prefab | Error>;
  /** The address of each tileset's image, by its key. */
  readonly images: Map<string, string>;
}

/** By the game's cache, so that its scenes share their pieces and they go with it. */
const shelves = new WeakMap<object, Shelf>();

/**
 * Queues a Tiled map on a scene's loader, and after it the tilesets, templates and images that it refers to. Call it
 * in `preload`, and `getPrefab` in `create`. Each image is loaded under its tileset's name, unless that key is taken.
 */
export function loadPrefab(
  scene: LoadingScene,
  key: string,
  url: string,
  options: Omit<TiledPrefabOptions, 'readFile'> = {},
): void {
  const { load, cache, textures } = scene;
  const shelf: Shelf = shelves.get(cache) ?? { pieces: new Map(), images: new Map() };
  shelves.set(cache, shelf);
  const mapUrl = /^(\/\/|[a-z][a-z\d+.-]*:)/i.test(url) ? url : load.path + url;
  const beside = (path: string): string =>
    resolvePath(mapUrl.split(/[?#]/)[0], path.replace(/[%?#]/g, encodeURIComponent));
  const textKey = (address: string): string => `dungeon:${address}`;

  // By the time that a reference is found, the game may have set another path or prefix.
  const queue = (add: () => unknown): void => {
    const { path, prefix } = load;
    load.path = load.prefix = '';
    add();
    Object.assign(load, { path, prefix });
  };
  const queueImage = ({ name, image }: PaintSheet): void => {
    const [address, earlier] = [beside(image), shelf.images.get(name)];
    if (earlier !== undefined && earlier !== address) {
      throw new DungeonError(
        `Two tilesets are called ${quote(name)}, with images ${earlier} and ${address}. Rename one.`,
      );
    }
    shelf.images.set(name, address);
    if (!textures.exists(name)) queue(() => load.image(name, address));
  };
  // Reading is synchronous, so it starts over when each file that it lacked has come.
  const attempt = (): void => {
    let lacking: string | undefined;
    const read = (address: string): string | undefined => {
      const text = cache.text.get(textKey(address));
      if (text === undefined) lacking = address;
      return text;
    };
    try {
      const piece = prefabFromTiled(read(mapUrl) ?? '', {
        name: key,
        ...options,
        readFile: (path) => read(beside(path)),
      });
      sheetsOf(piece).forEach(queueImage);
      shelf.pieces.set(key, piece);
    } catch (error) {
      const address = lacking;
      shelf.pieces.set(key, address === undefined ? (error as Error) : notLoaded(key, address));
      if (address === undefined) return;
      load.once(`filecomplete-text-${textKey(address)}`, attempt);
      queue(() => load.text(textKey(address), address));
    }
  };
  attempt();
}

/** A piece that `loadPrefab` loaded in any scene of the game. If it failed, this throws the reason. */
export function getPrefab(scene: Pick<LoadingScene, 'cache' | 'textures'>, key: string): Prefab {
  const shelf = shelves.get(scene.cache);
  const piece = shelf?.pieces.get(key);
  if (!shelf || !piece) throw new DungeonError(`There is no piece ${quote(key)}. Call loadPrefab for it in preload().`);
  if (piece instanceof Error) throw piece;
  const missing = sheetsOf(piece).find(({ name }) => !scene.textures.exists(name));
  if (missing) throw notLoaded(key, shelf.images.get(missing.name)!);
  return piece;
}

function sheetsOf({ paint = [] }: Prefab): PaintSheet[] {
  return [...new Set(paint.flatMap((tiles) => tiles?.map(({ sheet }) => sheet) ?? []))];
}

function notLoaded(key: string, address: string): DungeonError {
  return new DungeonError(`Piece ${quote(key)} needs ${address}, which has not loaded.`);
}
