import { parseBoolean, parseRecord, refuse } from '../core/base/check';
import { aboutPiece, Prefab, PREFAB_OPTIONS, type PrefabDrawing, type PrefabOptions } from '../core/kit/prefab/prefab';
import { isObject } from '../core/model/entity';
import type { ReadFile } from '../files/reading';
import { Drawing } from './drawing';
import { isOptionName } from './map-data';
import { Paints } from './paints';
import { jsonOf } from './properties';
import { type MapContent, readMap } from './read-map';

export interface TiledPrefabOptions extends PrefabOptions {
  /** Gives the text of a tileset or template that the map refers to, by its path from the map's folder. */
  readFile?: ReadFile;
  /**
   * What blocks, overriding the collision settings in the map: the names of layers or groups, and the indexes of tiles
   * in their tileset. An empty list means that nothing blocks.
   */
  walls?: string | readonly (string | number)[];
  /**
   * Whether to keep the artist's tiles: true by default. Without them the theme draws the prefab, and it may be
   * rotated.
   */
  paint?: boolean;
}

/** A prefab from the text of a `.tmx` or `.tmj` file, or from its parsed JSON. */
export function prefabFromTiled(text: string | object, options: TiledPrefabOptions = {}): Prefab {
  return readPrefab(text, options, '');
}

/** `path` is the path of the map. Images that have no name are named after their paths, resolved against it. */
export function readPrefab(text: string | object, options: TiledPrefabOptions, path: string): Prefab {
  const known = [...PREFAB_OPTIONS, 'readFile', 'walls', 'paint'];
  const {
    readFile,
    walls,
    paint = true,
    ...rest
  } = parseRecord(options, 'prefabFromTiled', known) as TiledPrefabOptions;
  let spec: PrefabDrawing & PrefabOptions;
  try {
    const blocking = walls === undefined ? undefined : [walls].flat();
    if (blocking?.some((entry) => typeof entry !== 'string' && !Number.isInteger(entry))) {
      throw refuse('walls', 'a list of layer names and tile indexes', walls);
    }
    const map = readMap(text, readFile);
    const given = Object.entries(rest).filter(([, value]) => value !== undefined);
    const { data, ...drawing } = new Drawing(
      map,
      blocking,
      parseBoolean(paint, 'paint') ? new Paints(map, path) : undefined,
    ).finish();
    spec = { ...optionsIn(map), data, ...Object.fromEntries(given), ...drawing };
    if (data && isObject(rest.data)) spec.data = { ...data, ...rest.data };
  } catch (error) {
    throw aboutPiece(options.name, error);
  }
  return new Prefab(spec);
}

/** A designer may set a prefab's options as the map's properties. Lists and ranges are text: "crypt, large", "2-5". */
function optionsIn({ properties }: MapContent): PrefabOptions {
  const entries = Object.entries(jsonOf(properties)).filter(([name]) => isOptionName(name));
  return Object.fromEntries(
    entries.map(([name, value]) => {
      if (typeof value !== 'string' || name === 'name') return [name, value];
      if (name === 'tags') return [name, value.split(',').flatMap((tag) => tag.trim() || [])];
      if (value === 'true' || value === 'false') return [name, value === 'true'];
      const [, least, dash, most] = /^\s*([\d.]+)\s*(-?)\s*([\d.]*)\s*$/.exec(value) ?? [];
      if (!least || (most && !dash)) return [name, value];
      return [name, dash ? [Number(least), Number(most || Infinity)] : Number(least)];
    }),
  );
}
