import {
  check,
  DungeonError,
  type Generator,
  type KnownGenerators,
  type OptionContext,
  type Request,
  settingsFor,
  type SharedSettings,
  type WithGenerator,
} from '../../kit';

/** One generator of a mixed floor, with any of its own options. */
export interface Part {
  readonly generator: string | Generator;
  readonly [option: string]: unknown;
}

/** What a caller may give. `mixed` is a special case here, since its own type is built from this one. */
export type PartChoices = readonly (
  | string
  | Generator
  | WithGenerator<
      unknown,
      { [Name in keyof KnownGenerators]: Name extends 'mixed' ? { options: unknown } : KnownGenerators[Name] }
    >
)[];

const MOST_PARTS = 6;

/**
 * The context that each part was parsed with. It is kept apart so that the part stays plain data, which can be saved.
 */
const contexts = new WeakMap<Part, OptionContext>();

export function parseParts(given: PartChoices, name: string, context: OptionContext): readonly Part[] {
  if (!Array.isArray(given) || given.length < 2 || given.length > MOST_PARTS) {
    throw check.refusal(name, `a list of 2 to ${MOST_PARTS} generators`, given);
  }
  return Array.from(given, (entry, index) => {
    const asked: Part =
      typeof entry === 'object' && entry !== null && 'generator' in entry ? entry : { generator: entry };
    const generator = context.findGenerator(asked.generator);
    if (generator.stairs === false || generator.options.generators?.parse === parseParts) {
      throw new DungeonError(
        `Option "${name}": "${generator.name}" cannot be a part of a mixed floor; use a dungeon generator.`,
      );
    }
    if (generator.layOut)
      throw new DungeonError(
        `Option "${name}": "${generator.name}" lays out a whole floor, and cannot be a part of one.`,
      );
    check.record(asked, `${name}[${index}]`, ['generator', ...Object.keys(generator.options)]);
    const options = Object.entries(generator.options)
      .filter(([key]) => asked[key] !== undefined)
      .map(([key, declared]) => [key, declared.parse(asked[key], `${name}[${index}].${key}`, context)]);
    const part = { ...Object.fromEntries(options), generator: context.choiceOf(generator) };
    contexts.set(part, context);
    return part;
  });
}

/** A part's generator, with the defaults that suit the size in `shared`. */
export function requestOf(part: Part, shared: SharedSettings): Request {
  const context = contexts.get(part)!;
  const generator = context.findGenerator(part.generator);
  return { generator, settings: settingsFor(generator, part, shared, context) };
}
