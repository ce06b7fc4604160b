import { DungeonError, quote } from '../core/base/errors';
import { resolvePath } from './reading';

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

/** An image that a file refers to. */
export interface NamedImage {
  /** The key of its texture. */
  readonly name: string;
  /** Its path from the file's folder. */
  readonly image: string;
}

/** A kind of thing that is read from a file, and from the files that it refers to. */
export interface Loadable<Thing> {
  /** For messages, such as `'Prefab'`. */
  readonly noun: string;
  /** The name of the function that loads it. */
  readonly loader: string;
  imagesOf(thing: Thing): readonly NamedImage[];
}

/** What a game has asked for so far. */
interface Shelf {
  /** By noun and key: the loaded thing, or the error that says why it is not loaded yet. */
  readonly things: Map<string, unknown>;
  /** The address of each tileset's image, by its key. */
  readonly images: Map<string, string>;
}

/** Keyed by the game's cache, so that its scenes share what they load, and it is freed with the game. */
const shelves = new WeakMap<object, Shelf>();

/** Queues a file on a scene's loader, then each file that `read` asks for, and then the images of what it gives. */
export function loadThing<Thing>(
  scene: LoadingScene,
  kind: Loadable<Thing>,
  key: string,
  url: string,
  read: (text: string, readFile: (path: string) => string | undefined) => Thing,
): void {
  const { load, cache, textures } = scene;
  const shelf: Shelf = shelves.get(cache) ?? { things: new Map(), images: new Map() };
  shelves.set(cache, shelf);
  const ownUrl = /^(\/\/|[a-z][a-z\d+.-]*:)/i.test(url) ? url : load.path + url;
  const beside = (path: string): string =>
    resolvePath(ownUrl.split(/[?#]/)[0], path.replace(/[%?#]/g, encodeURIComponent));
  const textKey = (address: string): string => `dungeon:${address}`;
  const keep = (thing: unknown): unknown => shelf.things.set(`${kind.noun} ${key}`, thing);

  // By the time that a reference is found, the game may have set another path or prefix.
  const queue = (add: () => unknown): void => {
    const { path, prefix } = load;
    load.path = load.prefix = '';
    add();
    Object.assign(load, { path, prefix });
  };
  const queueImage = ({ name, image }: NamedImage): void => {
    const [address, earlier] = [beside(image), shelf.images.get(name)];
    if (earlier !== undefined && earlier !== address) {
      throw new DungeonError(
        `Two tilesets are called ${quote(name)}, with images ${earlier} and ${address}. Rename one.`,
      );
    }
    shelf.images.set(name, address);
    if (!textures.exists(name)) queue(() => load.image(name, address));
  };
  // Reading is synchronous, so it starts again from the beginning once the files that it was missing have loaded.
  const attempt = (): void => {
    const lacking = new Set<string>();
    const textAt = (address: string): string | undefined => {
      const text = cache.text.get(textKey(address));
      if (text === undefined) lacking.add(address);
      return text;
    };
    const keepWaiting = (): unknown => keep(notLoaded(kind, key, lacking.values().next().value!));
    try {
      const thing = read(textAt(ownUrl) ?? '', (path) => textAt(beside(path)));
      if (lacking.size === 0) kind.imagesOf(thing).forEach(queueImage);
      keep(thing);
    } catch (error) {
      keep(error);
    }
    if (lacking.size > 0) keepWaiting();
    for (const address of lacking) {
      load.once(`filecomplete-text-${textKey(address)}`, () => {
        lacking.delete(address);
        if (lacking.size > 0) keepWaiting();
        else attempt();
      });
      queue(() => load.text(textKey(address), address));
    }
  };
  attempt();
}

/** What `loadThing` loaded in any scene of the game. If it failed, this throws the reason. */
export function getThing<Thing>(
  scene: Pick<LoadingScene, 'cache' | 'textures'>,
  kind: Loadable<Thing>,
  key: string,
): Thing {
  const shelf = shelves.get(scene.cache);
  const thing = shelf?.things.get(`${kind.noun} ${key}`) as Thing | Error | undefined;
  if (!shelf || !thing) {
    const noun = kind.noun.toLowerCase();
    throw new DungeonError(`There is no ${noun} ${quote(key)}. Call ${kind.loader} for it in preload().`);
  }
  if (thing instanceof Error) throw thing;
  const missing = kind.imagesOf(thing).find(({ name }) => !scene.textures.exists(name));
  if (missing) throw notLoaded(kind, key, shelf.images.get(missing.name)!);
  return thing;
}

function notLoaded({ noun }: Pick<Loadable<never>, 'noun'>, key: string, address: string): DungeonError {
  return new DungeonError(`${noun} ${quote(key)} needs ${address}, which has not loaded.`);
}
