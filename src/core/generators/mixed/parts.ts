import { DungeonError } from '../../errors';
import type { SharedSettings } from '../../generation/config';
import type { Generator } from '../../generation/generator';
import { type OptionContext, parseRecord, refuse, resolveOptions } from '../../generation/options';
import type { Request, Settings } from '../../generation/resolve';
import type { Size } from '../../space/geometry';
import { floorGenerators } from '../floors';

/** One generator of a mixed floor, with any of its own options. */
export interface Part {
  readonly generator: string | Generator;
  readonly [option: string]: unknown;
}

const MOST_PARTS = 6;

const builtIn: readonly Generator[] = Object.values(floorGenerators);

/** A built-in generator is kept by its name, so that the config stays plain data. */
export function parseParts(
  given: readonly (string | Generator | Part)[],
  name: string,
  context: OptionContext,
): readonly Part[] {
  if (!Array.isArray(given) || given.length < 2 || given.length > MOST_PARTS) {
    throw refuse(name, `a list of 2 to ${MOST_PARTS} generators`, given);
  }
  return Array.from(given, (entry, index) => {
    const part: Part =
      typeof entry === 'object' && entry !== null && 'generator' in entry ? entry : { generator: entry };
    const generator = context.findGenerator(part.generator);
    if (generator.stairs === false || generator.options.generators?.parse === parseParts) {
      throw new DungeonError(
        `Option "${name}": "${generator.name}" cannot be a part of a mixed floor; use a dungeon generator.`,
      );
    }
    parseRecord(part, `${name}[${index}]`, ['generator', ...Object.keys(generator.options)]);
    const options = Object.entries(generator.options)
      .filter(([key]) => part[key] !== undefined)
      .map(([key, declared]) => [key, declared.parse(part[key], `${name}[${index}].${key}`, context)]);
    return { ...Object.fromEntries(options), generator: builtIn.includes(generator) ? generator.name : generator };
  });
}

/** A part's generator, with the defaults that suit a region of this size. */
export function requestOf(part: Part, shared: SharedSettings, size: Size = shared): Request {
  const findGenerator = (choice: unknown): Generator =>
    builtIn.find(({ name }) => name === choice) ?? (choice as Generator);
  const generator = findGenerator(part.generator);
  const settings: Settings = { ...shared, width: size.width, height: size.height };
  resolveOptions(generator.options, part, settings, { findGenerator });
  return { generator, settings };
}
