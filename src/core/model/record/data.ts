import { DungeonError, quote } from '../../base/errors';
import { isObject } from '../entity';
import { malformed, toJsonText } from './envelope';

/** The key that marks, in a save, a value that JSON has no form for. It holds `[type, contents]`. */
const TAG = '$phaser-dungeon';

/** Data that is deeper than this, or that contains itself, is checked the slow way. */
const PLAIN_LEVELS = 4;

const NUMBER_LISTS = [
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
];

/**
 * A game's own data as JSON text. `Infinity`, `NaN`, dates and typed arrays are tagged, so that they load as they were.
 * Anything else whose contents JSON would lose throws an error that names `owner`, so that the loss is noticed now and
 * not when the save is loaded.
 */
export function dataToText(data: unknown, owner: string): string {
  function replace(this: Record<string, unknown>, key: string, value: unknown): unknown {
    if (typeof value === 'number') return Number.isFinite(value) ? value : { [TAG]: ['Number', String(value)] };
    // `value` has been through any `toJSON`, which is where a date would turn into text.
    const given = this[key];
    if (typeof given !== 'object' || given === null || Array.isArray(given)) return value;
    const type = {}.toString.call(given).slice('[object '.length, -1);
    if (type === 'Date') return { [TAG]: [type, String(given.valueOf())] };
    if (NUMBER_LISTS.some(({ name }) => name === type)) return { [TAG]: [type, (given as Uint8Array).join()] };
    if (type === 'Object' ? !Object.hasOwn(given, TAG) : value !== given) return value;
    throw new DungeonError(
      `${owner} has ${type === 'Object' ? `the key "${TAG}"` : `a ${type}`}${key && ` at ${quote(key)}`}, which a save cannot hold. Use a list or a plain object.`,
    );
  }
  return toJsonText(data, owner, isPlain(data, PLAIN_LEVELS) ? undefined : replace);
}

/**
 * A game's own data in the form that a save holds. `owner` may be a function, to avoid building a name that only an
 * error needs.
 */
export function packData<Data>(data: Data, owner: string | (() => string)): Data {
  if (isPlainObject(data)) return copyPlain(data);
  const name = typeof owner === 'string' ? owner : owner();
  const packed = isObject(data) ? JSON.parse(dataToText(data, name)) : data;
  if (isObject(packed) && !(TAG in packed)) return packed;
  throw new DungeonError(`${name} must be an object for a save to hold it, but is ${quote(packed)}.`);
}

/** The reverse of `packData`. The result shares nothing with the save. */
export function unpackData<Data>(packed: Data): Data {
  return isPlainObject(packed) ? copyPlain(packed) : dataFromText(toJsonText(packed, 'Saved data'));
}

/** A deep copy of the data that many entities are made from, so that a game may change one of them alone. */
export function copyData<Data extends object>(data: Data | undefined, owner: string): Data {
  if (!data) return {} as Data;
  return isPlain(data, PLAIN_LEVELS) ? copyPlain(data) : dataFromText(dataToText(data, owner));
}

function copyPlain<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyPlain) as Value;
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyPlain(copy[key]);
  return copy;
}

function dataFromText<Data>(text: string): Data {
  return JSON.parse(text, text.includes(TAG) ? revive : undefined);
}

function revive(_key: string, value: Record<string, unknown> | null): unknown {
  const tagged = value?.[TAG];
  if (!Array.isArray(tagged)) return value;
  const [type, contents] = tagged.map(String);
  if (type === 'Number') return Number(contents);
  // eslint-disable-next-line no-restricted-globals -- a saved time, not the clock
  if (type === 'Date') return new Date(Number(contents));
  const List = NUMBER_LISTS.find(({ name }) => name === type);
  if (!List) throw malformed(`its data has the unknown type ${quote(type)}`);
  return new List(contents ? contents.split(',').map(Number) : []);
}

/**
 * Whether a value is plain JSON, with at most `levels` levels of lists and objects. Most data is, such as a door's, and
 * it can then be copied or written many times faster.
 */
function isPlain(value: unknown, levels: number): boolean {
  if (typeof value !== 'object')
    return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
  if (value === null) return true;
  if (levels === 0) return false;
  if (Array.isArray(value)) return value.every((item) => isPlain(item, levels - 1));
  if (Object.getPrototypeOf(value) !== Object.prototype) return false;
  for (const key in value) if (key === TAG || !isPlain(value[key as keyof object], levels - 1)) return false;
  return true;
}

function isPlainObject(data: unknown): boolean {
  return isObject(data) && isPlain(data, PLAIN_LEVELS);
}
