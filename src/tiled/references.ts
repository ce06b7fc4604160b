import { DungeonError, quote } from '../core/base/errors';
import type { Size } from '../core/base/geometry';
import { type ReadFile, readReferred, resolvePath } from '../files/reading';
import type { Allowance } from './allowance';
import { check, parseFile } from './file';
import { GID_BITS } from './gid';
import type { Properties } from './properties';
import {
  type ObjectFile,
  templateSchema,
  type TileFile,
  type TilesetEntry,
  type TilesetFile,
  tilesetSchema,
} from './schema';

/** A tileset whose images have paths from the map's folder. */
export interface MapTileset extends TilesetFile {
  /** The tiles that have an entry of their own in the tileset. */
  readonly described: ReadonlyMap<number, TileFile>;
}

/** A tile of a tileset. One tile is always the same object. */
export interface MapTile {
  readonly tileset: MapTileset;
  readonly index: number;
  /** In pixels. */
  readonly size: Size;
  readonly type: string;
  readonly properties: Properties;
  /** From the tile collision editor. */
  readonly shapes: readonly ObjectFile[];
}

/** An object with what it inherits from its template and its tile. */
export type MapObject = ObjectFile & {
  readonly tile?: MapTile;
  /** The names of the properties that it does not inherit from its tile. */
  readonly stated: readonly string[];
};

/** Follows a map's references to tilesets and templates, reading each file once. */
export class References {
  /** The tilesets that the map itself lists. */
  readonly tilesets: readonly MapTileset[];
  private readonly files = new Map<string, MapTileset>();
  private readonly templates = new Map<string, Omit<MapObject, 'stated'>>();
  /** How long each set of properties is as text. */
  private readonly lengths = new WeakMap<Properties, number>();
  private readonly tileOfGid: (gid: number) => MapTile;

  constructor(
    entries: readonly TilesetEntry[],
    private readonly allowance: Allowance,
    private readonly readFile?: ReadFile,
  ) {
    allowance.spend(entries.length, 'tilesets and templates');
    this.tilesets = entries.map((entry) => this.tileset(entry, ''));
    this.tileOfGid = tileFinder(entries, this.tilesets);
  }

  tile(gid: number): MapTile {
    return this.tileOfGid(gid & GID_BITS);
  }

  object(own: ObjectFile): MapObject {
    const base = own.template === undefined ? undefined : this.template(resolvePath('', own.template));
    const tile = own.gid ? this.tile(own.gid) : base?.tile;
    for (const properties of [tile?.properties, base?.properties, base?.text])
      if (properties) this.countUse(properties);
    return {
      ...base,
      ...own,
      tile,
      stated: Object.keys({ ...base?.properties, ...own.properties }),
      name: own.name || (base?.name ?? ''),
      type: own.type || own.class || base?.type || base?.class || (tile?.type ?? ''),
      properties: { ...tile?.properties, ...base?.properties, ...own.properties },
    };
  }

  /** Counts one use of some properties against the limit, since they are copied for each thing that inherits them. */
  countUse(properties: Properties): void {
    if (!this.lengths.has(properties)) this.lengths.set(properties, JSON.stringify(properties).length - '{}'.length);
    this.allowance.spend(this.lengths.get(properties)!, 'characters of properties, counted at each use');
  }

  private template(path: string): Omit<MapObject, 'stated'> {
    let template = this.templates.get(path);
    if (!template) {
      this.allowance.spend(1, 'tilesets and templates');
      const { object, tileset } = check(templateSchema, this.read(path, 'template'), `template "${path}"`);
      const entries = object.gid && tileset ? [tileset] : [];
      const find = tileFinder(
        entries,
        entries.map((entry) => this.tileset(entry, path)),
      );
      this.templates.set(path, (template = { ...object, tile: object.gid ? find(object.gid & GID_BITS) : undefined }));
    }
    return template;
  }

  private tileset(entry: TilesetEntry, from: string): MapTileset {
    if (entry.source === undefined) return placed(check(tilesetSchema, entry, `tileset ${quote(entry.name)}`), from);
    const path = resolvePath(from, entry.source);
    if (!this.files.has(path)) {
      this.files.set(path, placed(check(tilesetSchema, this.read(path, 'tileset'), `tileset "${path}"`), path));
    }
    return this.files.get(path)!;
  }

  private read(path: string, kind: 'tileset' | 'template'): unknown {
    const name = `${kind} "${path}"`;
    return parseFile(readReferred(this.readFile, path, name, 'map'), this.allowance, kind, name);
  }
}

/** A tileset of the file at `path`. */
function placed(tileset: TilesetFile, path: string): MapTileset {
  const withPath = <Thing extends { image: string }>(thing: Thing): Thing =>
    thing.image ? { ...thing, image: resolvePath(path, thing.image) } : thing;
  return { ...withPath(tileset), described: new Map(tileset.tiles.map((tile) => [tile.id, withPath(tile)])) };
}

/** Looks tiles up by the numbers that one file gives them. */
function tileFinder(entries: readonly TilesetEntry[], tilesets: readonly MapTileset[]): (id: number) => MapTile {
  const runs = entries.map(({ firstgid }, at) => ({ firstgid, tileset: tilesets[at] }));
  runs.sort((a, b) => b.firstgid - a.firstgid);
  const tiles = new Map<number, MapTile>();
  return (id) => {
    if (tiles.has(id)) return tiles.get(id)!;
    const run = runs.find(({ firstgid }) => firstgid <= id);
    if (!run) throw new DungeonError(`The map uses tile ${id}, but has no tileset that holds it.`);
    return tiles.set(id, tileOf(run.tileset, id - run.firstgid)).get(id)!;
  };
}

export function tileOf(tileset: MapTileset, index: number): MapTile {
  const described = tileset.described.get(index);
  const { type, class: className = '', properties = {}, objectgroup } = described ?? {};
  const own = described?.image ? described : undefined;
  const size = {
    width: own?.width || own?.imagewidth || tileset.tilewidth || 1,
    height: own?.height || own?.imageheight || tileset.tileheight || 1,
  };
  return { tileset, index, size, type: type || className, properties, shapes: objectgroup?.objects ?? [] };
}
