import { DungeonError, quote } from '../core/base/errors';
import type { TileAnimation } from '../core/model/paint';
import { animationOf } from './animation';
import { check, parseFile, resolvePath } from './file';
import { GID_BITS } from './gid';
import { type ObjectFile, templateSchema, type TilesetEntry, type TilesetFile, tilesetSchema } from './schema';

/** Gives the text of a file, by its path from the map's folder. */
export type ReadFile = (path: string) => string | object | undefined;

/** A tile of a tileset. One tile is always the same object. */
export interface MapTile {
  /** Its `image` is a path from the map's folder. */
  readonly tileset: TilesetFile;
  readonly index: number;
  readonly type: string;
  readonly properties: ObjectFile['properties'];
  readonly animation?: TileAnimation;
}

/** An object with what it inherits from its template and its tile. */
export type MapObject = ObjectFile & { readonly tile?: MapTile };

/** Follows a map's references to tilesets and templates, reading each file once. */
export class References {
  private readonly tilesets = new Map<string, TilesetFile>();
  private readonly templates = new Map<string, MapObject>();
  private readonly tileOfGid: (gid: number) => MapTile;

  constructor(
    entries: readonly TilesetEntry[],
    private readonly readFile?: ReadFile,
  ) {
    this.tileOfGid = this.tileFinder(entries, '');
  }

  tile(gid: number): MapTile {
    return this.tileOfGid(gid & GID_BITS);
  }

  object(own: ObjectFile): MapObject {
    const base = own.template === undefined ? undefined : this.template(resolvePath('', own.template));
    const tile = own.gid ? this.tile(own.gid) : base?.tile;
    return {
      ...base,
      ...own,
      tile,
      name: own.name || (base?.name ?? ''),
      type: own.type || own.class || base?.type || base?.class || (tile?.type ?? ''),
      properties: { ...tile?.properties, ...base?.properties, ...own.properties },
    };
  }

  private template(path: string): MapObject {
    let template = this.templates.get(path);
    if (!template) {
      const { object, tileset } = check(templateSchema, this.read(path, 'template'), `template "${path}"`);
      const tile = object.gid ? this.tileFinder(tileset ? [tileset] : [], path)(object.gid & GID_BITS) : undefined;
      this.templates.set(path, (template = { ...object, tile }));
    }
    return template;
  }

  /** Looks tiles up by the numbers that the file at `from` gives them. */
  private tileFinder(entries: readonly TilesetEntry[], from: string): (id: number) => MapTile {
    const runs = [...entries]
      .sort((a, b) => b.firstgid - a.firstgid)
      .map((entry) => {
        const tileset = this.tileset(entry, from);
        return { firstgid: entry.firstgid, tileset, described: new Map(tileset.tiles.map((tile) => [tile.id, tile])) };
      });
    const tiles = new Map<number, MapTile>();
    return (id) => {
      if (tiles.has(id)) return tiles.get(id)!;
      const run = runs.find(({ firstgid }) => firstgid <= id);
      if (!run) throw new DungeonError(`The map uses tile ${id}, but has no tileset that holds it.`);
      const index = id - run.firstgid;
      const described = run.described.get(index);
      const { type, class: className = '', properties = {} } = described ?? {};
      const animation = described && animationOf(described);
      const tile = { tileset: run.tileset, index, type: type || className, properties, animation };
      tiles.set(id, tile);
      return tile;
    };
  }

  private tileset(entry: TilesetEntry, from: string): TilesetFile {
    const place = (tileset: TilesetFile, path: string): TilesetFile => ({
      ...tileset,
      image: tileset.image && resolvePath(path, tileset.image),
    });
    if (entry.source === undefined) return place(check(tilesetSchema, entry, `tileset ${quote(entry.name)}`), from);
    const path = resolvePath(from, entry.source);
    if (!this.tilesets.has(path)) {
      this.tilesets.set(path, place(check(tilesetSchema, this.read(path, 'tileset'), `tileset "${path}"`), path));
    }
    return this.tilesets.get(path)!;
  }

  private read(path: string, kind: 'tileset' | 'template'): unknown {
    const name = `${kind} "${path}"`;
    if (!this.readFile) throw new DungeonError(`The map needs the ${name}. Give a "readFile" that returns its text.`);
    let text: ReturnType<ReadFile>;
    try {
      text = this.readFile(path);
    } catch (cause) {
      throw new DungeonError(`The ${name} could not be read: ${(cause as Error)?.message}`, { cause });
    }
    if (text === undefined || text === null) throw new DungeonError(`The map needs the ${name}, which is missing.`);
    return parseFile(text, kind, name);
  }
}
