import { PREFAB_OPTIONS } from '../core/kit/prefab/prefab';
import { COLLISION_PROPERTIES } from './meanings';
import type { Properties, Value } from './properties';
import type { MapContent } from './read-map';

/** The properties that tell us how to read a layer, a tile or an object, in lower case. */
const INSTRUCTIONS = [...COLLISION_PROPERTIES, 'ge_alwaystop', 'ignore', 'flat'];

export function isOptionName(name: string): boolean {
  return name !== 'data' && PREFAB_OPTIONS.includes(name);
}

/** Whether any of these properties is the game's own data, and not an instruction to the reader. */
export function saysAnything(names: readonly string[]): boolean {
  return names.some((name) => !INSTRUCTIONS.includes(name.toLowerCase()));
}

/**
 * A map's data other than its cells and entities. `objects` are the objects that were not turned into anything else.
 */
export function dataOf(map: MapContent, objects: readonly Value[]): Properties {
  const byName = (owners: readonly { name: string; properties: Properties }[]): Properties => {
    const all = new Map<string, Properties>();
    for (const { name, properties } of new Set(owners))
      if (saysAnything(Object.keys(properties))) all.set(name, Object.assign(all.get(name) ?? {}, properties));
    return Object.fromEntries(all);
  };
  const layers = byName(map.layers.flatMap(({ line }) => line));
  const extras = { class: map.class, layers, tilesets: byName(map.references.tilesets), objects };
  return Object.fromEntries([
    ...Object.entries(extras).filter(([, value]) => Object.keys(value).length > 0),
    ...(map.backgroundColor === undefined ? [] : [['backgroundColor', map.backgroundColor]]),
    ...Object.entries(map.properties).filter(([name]) => !isOptionName(name)),
  ]);
}
