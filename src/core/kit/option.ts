import {
  parseBoolean,
  parseChoice,
  parseFields,
  parseInteger,
  parseNames,
  parseNumber,
  parseRange,
  parseRecord,
  parseTexts,
  refuse,
} from '../base/check';
import type { Range } from '../base/random';
import type { SharedSettings } from './config';
import type { Generator } from './generator';

/** What an option's `parse` and `default` functions may use. */
export interface OptionContext {
  /** Finds a generator by name among the built-in ones and the game's own. */
  findGenerator(nameOrGenerator: unknown): Generator;
  /**
   * The value that a config holds for a generator. A built-in one is given by its name, so that the config stays plain
   * data.
   */
  choiceOf(generator: Generator): string | Generator;
}

interface Declaration<Value> {
  /** One line on what it means. */
  about: string;
  /** A value, or a function that works it out from the size and the other shared options. */
  default: Value | ((shared: SharedSettings, context: OptionContext) => Value);
}

interface Limits {
  min: number;
  max: number;
}

/**
 * The declaration of one option. Its validation, its type, its control in the workbench and its row in the manual are
 * all derived from this.
 */
export interface Option<Value = unknown, Input = Value> extends Declaration<Value>, Partial<Limits> {
  type: 'integer' | 'number' | 'range' | 'boolean' | 'choice' | 'custom';
  /** What a `'choice'` picks one of. On a `'custom'` option, the names that its list may hold. */
  choices?: readonly string[];
  /** Returns the value to use, or throws a `DungeonError` that names the option. */
  parse(value: Input, name: string, context: OptionContext): Value;
}

export type Options = Readonly<Record<string, Option>>;

/** The values that a generator receives for its options. */
export type Values<Declared> = {
  readonly [Name in keyof Declared]: Declared[Name] extends { parse(...args: never): infer Value } ? Value : never;
};

/** The values that a caller may give for a generator's options. */
export type Inputs<Declared> = {
  [Name in keyof Declared]?: Declared[Name] extends { parse(value: infer Input, ...rest: never): unknown }
    ? Input
    : never;
};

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
    declared: Declaration<NoInfer<Value>> & Pick<Option<Value, Input>, 'parse' | 'choices'>,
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
    else settings[name] = typeof one.default === 'function' ? one.default(settings, context) : one.default;
  }
}

/** The checks behind `option`, for the `parse` of a custom one. Each returns the value, or throws an error that names it. */
export const check = {
  integer: parseInteger,
  number: parseNumber,
  range: parseRange,
  boolean: parseBoolean,
  choice: parseChoice,
  /** A string, or a list of one or more strings. */
  texts: parseTexts,
  /** A string, or a list of strings that may be empty. */
  names: parseNames,
  record: parseRecord,
  fields: parseFields,
  /** Makes the error for a value that is not valid. */
  refusal: refuse,
};
