import { DungeonError, quote, unknownName } from '../errors';
import type { Range } from '../random/random';
import type { SharedSettings } from './config';
import type { Generator } from './generator';

/** What an option's own check may consult. */
export interface OptionContext {
  /** Finds a generator by name among the built-in ones and the game's own. */
  findGenerator(nameOrGenerator: unknown): Generator;
}

interface Declaration<Value> {
  /** One line on what it means. */
  about: string;
  /** A value, or a function that works it out from the size and the other shared options. */
  default: Value | ((shared: SharedSettings) => Value);
}

interface Limits {
  min: number;
  max: number;
}

/** One option, declared once. Its check, its type, its control in the workbench and its row in the docs follow. */
export interface Option<Value = unknown, Input = Value> extends Declaration<Value>, Partial<Limits> {
  type: 'integer' | 'number' | 'range' | 'boolean' | 'choice' | 'custom';
  choices?: readonly string[];
  /** Returns the value to use, or throws a `DungeonError` that names the option. */
  parse(value: Input, name: string, context: OptionContext): Value;
}

export type Options = Readonly<Record<string, Option>>;

/** The values that a generator receives for its options. */
export type Values<Declared> = {
  readonly [Name in keyof Declared]: Declared[Name] extends { parse(...args: never): infer Value } ? Value : never;
};

/** What a caller may give for them. */
export type Inputs<Declared> = {
  [Name in keyof Declared]?: Declared[Name] extends { parse(value: infer Input, ...rest: never): unknown }
    ? Input
    : never;
};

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

/** One number stands for a range that holds only it. */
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

/** One text stands for a list that holds only it. */
export function parseTexts(value: unknown, name: string): string[] {
  const texts: unknown[] = Array.isArray(value) ? value : [value];
  if (texts.length > 0 && texts.every((text) => typeof text === 'string')) return [...texts];
  throw refuse(name, 'text or a list of texts', value);
}

/** `parseTexts` for a list that may be empty. */
export function parseNames(value: unknown, name: string): string[] {
  return Array.isArray(value) && value.length === 0 ? [] : parseTexts(value, name);
}

/** An object with no keys but `known`, if that is given. */
export function parseRecord(value: unknown, name: string, known?: readonly string[]): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw refuse(name, 'an object', value);
  const stranger = known && Object.keys(value).find((key) => !known.includes(key));
  if (known && stranger !== undefined) throw unknownName('option', stranger, known, name);
  return value as Record<string, unknown>;
}

/** The kinds of option that a generator can declare. */
export const option = {
  /** A whole number from `min` to `max`. */
  integer: (declared: Declaration<number> & Limits): Option<number> => ({
    ...declared,
    type: 'integer',
    parse: (value, name) => parseInteger(value, name, declared.min, declared.max),
  }),
  /** Any number from `min` to `max`. */
  number: (declared: Declaration<number> & Limits): Option<number> => ({
    ...declared,
    type: 'number',
    parse: (value, name) => parseNumber(value, name, declared.min, declared.max),
  }),
  /** Whole numbers `[least, most]`. A caller may give one number for both. */
  range: (declared: Declaration<Range> & Limits): Option<Range, Range | number> => ({
    ...declared,
    type: 'range',
    parse: (value, name) => parseRange(value, name, declared.min, declared.max),
  }),
  /** True or false. */
  boolean: (declared: Declaration<boolean>): Option<boolean> => ({ ...declared, type: 'boolean', parse: parseBoolean }),
  /** One of `choices`. */
  choice: <const Choice extends string>(
    declared: Declaration<NoInfer<Choice>> & { choices: readonly Choice[] },
  ): Option<Choice> => ({
    ...declared,
    type: 'choice',
    parse: (value, name) => parseChoice(value, name, declared.choices),
  }),
  /** Any other value, with a check of your own. `parse` must also accept what it returns. */
  custom: <Value, Input = Value>(
    declared: Declaration<NoInfer<Value>> & Pick<Option<Value, Input>, 'parse'>,
  ): Option<Value, Input> => ({ ...declared, type: 'custom' }),
};

/** Writes each declared option into `settings`, where the defaults of later ones can see it. */
export function resolveOptions(
  declared: Options,
  given: Record<string, unknown>,
  settings: Record<string, unknown>,
  context: OptionContext,
): void {
  for (const name in declared) {
    const one = declared[name];
    if (given[name] !== undefined) settings[name] = one.parse(given[name], name, context);
    else settings[name] = typeof one.default === 'function' ? one.default(settings) : one.default;
  }
}
