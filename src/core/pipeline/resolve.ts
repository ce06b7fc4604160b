import { parseInteger } from '../base/check';
import { DungeonError, leftOut, quote, unknownName } from '../base/errors';
import type { Size } from '../base/geometry';
import { freshSeed } from '../base/random';
import { defineGenerator, type Generator, type Request, type Settings, sizesOf } from '../kit/generator';
import { type OptionContext, resolveOptions } from '../kit/option';
import { LONGEST_CONTAINER, type StreamOptions } from '../kit/stream/stream-option';
import { isObject } from '../model/entity';
import { basicOptions, parseSeed, PART_OPTIONS } from './shared-options';
import type { Toolset } from './toolset';

const SHARED_NAMES = [
  'generator',
  'seed',
  'width',
  'height',
  ...Object.keys(basicOptions),
  'stream',
  ...Object.keys(PART_OPTIONS),
  'theme',
];
const PART_ENTRIES = Object.entries(PART_OPTIONS);
/** A generator may have an option of its own by one of these names, such as rounds of smoothing, and that one wins. */
const YIELDING_NAMES = [
  'passes',
  'features',
  'featureTerrains',
  'roomThemes',
  'setPieces',
  'pointsOfInterest',
  'biome',
];

/** Checks a caller's config, and fills in what it leaves out. */
export function resolveConfig(config: unknown = {}, tools: Toolset): Request {
  if (!isObject(config)) {
    throw new DungeonError(`The config must be an object such as { generator: 'cave' }, but got ${quote(config)}.`);
  }
  const given = config as Record<string, unknown>;
  const context: OptionContext = {
    findGenerator: (choice) => findGenerator(choice, tools),
    choiceOf: (generator) => (tools.builtIn.includes(generator) ? generator.name : generator),
  };
  const { generator: choice = 'rooms', seed = freshSeed() } = given;
  const generator = findGenerator(choice, tools);
  checkNames(given, generator, tools);

  const { width, height } = parseSize(given, generator);
  const named = tools.builtIn.includes(choice as Generator) ? generator.name : choice;
  const settings = { generator: named, seed: parseSeed(seed), width, height } as Record<string, unknown>;
  let [shared, parts] = [given, tools.parts];
  for (const name of YIELDING_NAMES) {
    if (!(name in generator.options)) continue;
    shared = { ...shared, [name]: undefined };
    parts = parts.filter(({ options = {} }) => !(name in options));
  }
  resolveOptions(basicOptions, shared, settings, context);
  if (tools.streaming) resolveOptions(tools.streaming.options, shared, settings, context);
  else settings.stream = given.stream ?? false;
  for (const { options } of parts) if (options) resolveOptions(options, shared, settings, context);
  for (const [name, [unused, part]] of PART_ENTRIES) {
    if (name in settings) continue;
    if (parts === tools.parts && [shared[name]].flat().some(Boolean))
      throw leftOut(`The option "${name}"`, part, 'parts');
    settings[name] = unused;
  }
  if (given.stairsDown === undefined && !(given.stream as StreamOptions | undefined)?.stairsAfter)
    settings.stairsDown = generator.stairs !== false;
  resolveOptions(generator.options, given, settings, context);
  for (const [name, value] of Object.entries(generator.defaults?.(settings as unknown as Settings) ?? {}))
    if (given[name] === undefined) settings[name] = value;
  checkSuited(generator, settings as unknown as Settings);
  return { generator, settings: settings as unknown as Settings, parts };
}

/** A config without the options that its generator does not take, which a save from an earlier release may have. */
export function withoutUnknownOptions(config: Record<string, unknown>, tools: Toolset): object {
  const { options } = findGenerator(config.generator ?? 'rooms', tools);
  return Object.fromEntries(
    Object.entries(config).filter(([name]) => SHARED_NAMES.includes(name) || Object.hasOwn(options, name)),
  );
}

function checkSuited(
  { name, lockable, stairs, includeWithin }: Generator,
  { locks, secrets, include }: Settings,
): void {
  const advice = 'leave the option out, or use a dungeon generator.';
  if (lockable === false && locks + secrets > 0) {
    throw new DungeonError(`"${name}" is too open for "${locks > 0 ? 'locks' : 'secrets'}"; ${advice}`);
  }
  if (stairs === false && !includeWithin && include.length > 0)
    throw new DungeonError(`"${name}" cannot "include" prefabs; ${advice}`);
}

function parseSize(given: Record<string, unknown>, generator: Generator): Size {
  const sizes = sizesOf(generator);
  // JSON writes an endless level's Infinity as null.
  if (given.stream && [given.width, given.height].every((side) => (side ?? Infinity) === Infinity)) {
    return { width: Infinity, height: Infinity };
  }
  const parseSide = (side: keyof Size): number => {
    if (given[side] !== undefined) {
      return parseInteger(given[side], side, sizes.min[side], given.stream ? LONGEST_CONTAINER : sizes.max[side]);
    }
    if (given.stream)
      throw new DungeonError(`A streamed container needs "${side}" too. Give neither side for an endless level.`);
    return generator.layOut ? Infinity : (generator.size?.defaultFor?.(given) ?? sizes.default)[side];
  };
  return { width: parseSide('width'), height: parseSide('height') };
}

export function findGenerator(choice: unknown, { generators = [], builtIn, builtInNames }: Toolset): Generator {
  if (isObject(choice))
    return builtIn.includes(choice as Generator) ? (choice as Generator) : defineGenerator(choice as Generator);
  const known = [...generators, ...builtIn];
  const found = known.find(({ name }) => name === choice);
  if (found) return builtIn.includes(found) ? found : defineGenerator(found);
  if (builtInNames?.includes(choice as string)) throw leftOut(`The generator "${choice}"`, `${choice}`, 'generators');
  const { message } = unknownName(
    'generator',
    choice,
    known.map(({ name }) => name),
  );
  throw new DungeonError(`${message} One of your own goes by name once it is registered.`);
}

function checkNames(given: Record<string, unknown>, generator: Generator, { otherOptions = [] }: Toolset): void {
  const own = Object.keys(generator.options);
  const clash = own.find((name) => SHARED_NAMES.includes(name) && !YIELDING_NAMES.includes(name));
  if (clash)
    throw new DungeonError(`Generator "${generator.name}" declares "${clash}", which is a shared option; rename it.`);
  const unknown = Object.keys(given).find((name) => !SHARED_NAMES.includes(name) && !own.includes(name));
  if (unknown !== undefined)
    throw unknownName('option', unknown, [...own, ...SHARED_NAMES, ...otherOptions], generator.name);
}
