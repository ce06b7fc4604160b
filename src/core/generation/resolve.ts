import { DungeonError, quote, unknownName } from '../errors';
import { builtInGenerators } from '../generators';
import { freshSeed } from '../random/random';
import type { Size } from '../space/geometry';
import { LONGEST_CONTAINER, type StreamOptions } from '../stream/stream-option';
import type { GenerateContext, SharedSettings } from './config';
import { defineGenerator, type Generator, sizesOf } from './generator';
import { type OptionContext, parseInteger, resolveOptions } from './options';
import { parseSeed, sharedOptions } from './shared-options';

/** Every option of one request, shared or the generator's own, checked and with its default filled in. */
export interface Settings extends SharedSettings {
  readonly [option: string]: unknown;
}

export interface Request {
  generator: Generator;
  settings: Settings;
}

const BUILT_IN: readonly Generator[] = Object.values(builtInGenerators);

const SHARED_NAMES = ['generator', 'seed', 'width', 'height', ...Object.keys(sharedOptions), 'theme'];

/** Checks a caller's config, and fills in what it leaves out. */
export function resolveConfig(config: unknown = {}, context: GenerateContext = {}): Request {
  if (typeof config !== 'object' || config === null || Array.isArray(config)) {
    throw new DungeonError(`The config must be an object such as { generator: 'cave' }, but got ${quote(config)}.`);
  }
  const given = config as Record<string, unknown>;
  const optionContext: OptionContext = { findGenerator: (choice) => findGenerator(choice, context) };
  const { generator: choice = 'rooms', seed = freshSeed() } = given;
  const generator = findGenerator(choice, context);
  checkNames(given, generator);

  const { width, height } = parseSize(given, generator);
  const settings = {
    generator: isBuiltIn(choice) ? generator.name : choice,
    seed: parseSeed(seed),
    width,
    height,
  } as Record<string, unknown>;
  resolveOptions(sharedOptions, given, settings, optionContext);
  if (given.stairsDown === undefined && !(given.stream as StreamOptions | undefined)?.stairsAfter)
    settings.stairsDown = generator.stairs !== false;
  resolveOptions(generator.options, given, settings, optionContext);
  checkSuited(generator, settings as unknown as Settings);
  return { generator, settings: settings as unknown as Settings };
}

/** A config less the options that its generator does not take, as a save of an earlier release may have. */
export function withoutUnknownOptions(config: Record<string, unknown>, context: GenerateContext): object {
  const { options } = findGenerator(config.generator ?? 'rooms', context);
  return Object.fromEntries(
    Object.entries(config).filter(([name]) => SHARED_NAMES.includes(name) || Object.hasOwn(options, name)),
  );
}

function checkSuited({ name, lockable, stairs }: Generator, { locks, secrets, include }: Settings): void {
  const advice = 'leave the option out, or use a dungeon generator.';
  if (lockable === false && locks + secrets > 0) {
    throw new DungeonError(`"${name}" is too open for "${locks > 0 ? 'locks' : 'secrets'}"; ${advice}`);
  }
  if (stairs === false && include.length > 0) throw new DungeonError(`"${name}" cannot "include" pieces; ${advice}`);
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
    return sizes.default[side];
  };
  return { width: parseSide('width'), height: parseSide('height') };
}

function findGenerator(choice: unknown, { generators = [] }: GenerateContext): Generator {
  if (typeof choice === 'object' && choice !== null)
    return isBuiltIn(choice) ? choice : defineGenerator(choice as Generator);
  const known = [...generators, ...BUILT_IN];
  const found = known.find(({ name }) => name === choice);
  if (found) return found;
  const { message } = unknownName(
    'generator',
    choice,
    known.map(({ name }) => name),
  );
  throw new DungeonError(`${message} One of your own goes by name once it is registered.`);
}

function isBuiltIn(choice: unknown): choice is Generator {
  return BUILT_IN.includes(choice as Generator);
}

function checkNames(given: Record<string, unknown>, generator: Generator): void {
  const own = Object.keys(generator.options);
  const clash = own.find((name) => SHARED_NAMES.includes(name));
  if (clash)
    throw new DungeonError(`Generator "${generator.name}" declares "${clash}", which is a shared option; rename it.`);
  const stranger = Object.keys(given).find((name) => !SHARED_NAMES.includes(name) && !own.includes(name));
  if (stranger !== undefined) throw unknownName('option', stranger, [...own, ...SHARED_NAMES], generator.name);
}
