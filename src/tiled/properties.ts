import { DungeonError, quote } from '../core/base/errors';
import { isObject, type Json } from '../core/model/entity';

/** The value of a property that names an object of the map. */
export class ObjectReference {
  constructor(readonly id: number) {}
}

export type Value = Json | ObjectReference | readonly Value[] | Properties;
export interface Properties {
  readonly [name: string]: Value;
}

/** A property, or an item of a list, as a file has it. */
interface Entry {
  readonly name?: string;
  readonly type?: unknown;
  readonly value?: unknown;
}

const DEEPEST_VALUE = 32;
const MOST_ITEMS = 100_000;

export function readProperties(entries: readonly Entry[], depth = 0): Properties {
  return Object.fromEntries(entries.map((entry) => [entry.name, valueOf(entry, depth)]));
}

function valueOf({ name, type, value = null }: Entry, depth: number): Value {
  if (depth > DEEPEST_VALUE) throw new DungeonError(`Property ${quote(name)} nests more than ${DEEPEST_VALUE} deep.`);
  if (type === 'object') return Number(value) ? new ObjectReference(Number(value)) : null;
  if (Number.isNaN(value)) throw new DungeonError(`Property ${quote(name)} should be a number, but is not.`);
  if (typeof value !== 'object' || value === null) return value as Json;
  if (!Array.isArray(value)) return readProperties(entriesOf(value), depth + 1);
  // XML gives the members of a class with their types.
  if (type === 'class') return readProperties(value.filter(isObject), depth + 1);
  if (value.length > MOST_ITEMS) throw new DungeonError(`Property ${quote(name)} has more than ${MOST_ITEMS} items.`);
  return value.map((item) =>
    valueOf(isObject(item) && 'value' in item ? { name, ...item } : { name, value: item }, depth + 1),
  );
}

export function entriesOf(record: object): { name: string; value: unknown }[] {
  return Object.entries(record).map(([name, value]) => ({ name, value }));
}

/**
 * Converts properties to JSON, with null for each object reference. `found` is called for each reference, with the keys
 * that lead to it.
 */
export function jsonOf(
  properties: Properties,
  found?: (id: number, path: (string | number)[]) => void,
): Record<string, Json> {
  const path: (string | number)[] = [];
  const visit = (value: Value | undefined, key: string | number): Json => {
    if (typeof value !== 'object' || value === null) return value ?? null;
    path.push(key);
    if (value instanceof ObjectReference) found?.(value.id, [...path]);
    const json = value instanceof ObjectReference ? null : Array.isArray(value) ? value.map(visit) : members(value);
    path.pop();
    return json;
  };
  const members = (record: object): Record<string, Json> =>
    Object.fromEntries(Object.entries(record).map(([name, value]) => [name, visit(value, name)]));
  return members(properties);
}

/** Whether any of these properties is true, or else any is false. Names and values may be text in any letter case. */
export function flagOf(properties: Properties, ...names: string[]): boolean | undefined {
  const said = Object.keys(properties).flatMap((name) =>
    names.includes(name.toLowerCase()) ? `${properties[name]}` : [],
  );
  if (said.some((value) => /^(true|1)$/i.test(value))) return true;
  return said.some((value) => /^(false|0)$/i.test(value)) ? false : undefined;
}
