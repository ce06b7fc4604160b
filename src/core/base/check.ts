import { DungeonError, quote, unknownName } from './errors';
import type { Range } from './random';

export function refuse(name: string, expected: string, value: unknown): DungeonError {
  return new DungeonError(`Option "${name}" must be ${expected}, but got ${quote(value)}.`);
}

export function parseNumber(value: unknown, name: string, min: number, max: number): number {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  throw refuse(name, `a number from ${min} to ${max}`, value);
}

export function parseInteger(value: unknown, name: string, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  throw refuse(name, `a whole number from ${min} to ${max}`, value);
}

/** Checks a `[least, most]` range. A single number `n` means `[n, n]`. */
export function parseRange(
  value: unknown,
  name: string,
  min: number,
  max: number,
  parseEnd: typeof parseNumber = parseInteger,
): Range {
  const ends: unknown[] = Array.isArray(value) ? value : [value, value];
  if (ends.length !== 2) throw refuse(name, 'a number or [least, most]', value);
  const [least, most] = ends.map((end) => parseEnd(end, name, min, max));
  if (least > most) throw refuse(name, '[least, most] with the smaller first', value);
  return [least, most];
}

export function parseBoolean(value: unknown, name: string): boolean {
  if (typeof value === 'boolean') return value;
  throw refuse(name, 'true or false', value);
}

export function parseChoice<Choice extends string>(value: unknown, name: string, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw unknownName(`"${name}"`, value, choices);
}

/** Checks a list of strings that is not empty. A single string means a list of one. */
export function parseTexts(value: unknown, name: string): string[] {
  const texts: unknown[] = Array.isArray(value) ? value : [value];
  if (texts.length > 0 && texts.every((text) => typeof text === 'string')) return [...texts];
  throw refuse(name, 'text or a list of texts', value);
}

/** Like `parseTexts`, but the list may be empty. */
export function parseNames(value: unknown, name: string): string[] {
  return Array.isArray(value) && value.length === 0 ? [] : parseTexts(value, name);
}

/** Checks that a value is an object and, if `known` is given, that it has no other keys. */
export function parseRecord(value: unknown, name: string, known?: readonly string[]): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw refuse(name, 'an object', value);
  const unknown = known && Object.keys(value).find((key) => !known.includes(key));
  if (known && unknown !== undefined) throw unknownName('option', unknown, known, name);
  return value as Record<string, unknown>;
}

/** Throws an error that names the option `name`, unless the value is valid. */
export type Check = (value: unknown, name: string) => unknown;

/** Makes a check from a predicate. `expected` describes a valid value, for the error message. */
export function checkThat(passes: (value: unknown) => boolean, expected: string): Check {
  return (value, name) => {
    if (!passes(value)) throw refuse(name, expected, value);
  };
}

/** Checks an object: each field must have an entry in `checks`, and must pass it unless the field is undefined. */
export function parseFields<Fields>(value: Fields, name: string, checks: Readonly<Record<string, Check>>): Fields {
  const fields = parseRecord(value, name, Object.keys(checks));
  for (const key in fields) if (fields[key] !== undefined) checks[key](fields[key], `${name}.${key}`);
  return value;
}
