import { DungeonError, quote, unknownName } from '../core/base/errors';
import type { ThemeChoice } from '../themes';

/** The long form of `fog`. */
export interface FogOptions {
  /** How far the player sees, in cells: 1 to 128, and 10 by default. */
  radius?: number;
  /** Kinds of entity that stay drawn once seen, such as `['door', 'exit']`. */
  remember?: readonly string[];
}

/** How a level is shown. */
export interface StageOptions {
  /** By default, the built-in theme that suits the level. */
  theme?: ThemeChoice;
  /** Fog of war around the tracked player. */
  fog?: boolean | FogOptions;
  /** Whether buildings have roofs, which lift while the player is inside. True by default. */
  roofs?: boolean;
  /** Whether NPCs stroll near home. */
  wander?: boolean;
}

/** How a world is shown. A floor's own config has the last word on its stage. */
export interface PlayOptions extends StageOptions {
  /** Milliseconds for the screen to darken, and again to clear: 200 by default, and 0 for no fade. */
  fade?: number;
}

/** What the plugin does for the player. Each part can be turned off with `false`. */
export interface TrackOptions {
  /** Stops the player at walls, closed doors and solid entities, and eases them through gaps. */
  collide?: boolean;
  /** A touched door is gone for good. With `'open'` it swings open instead, as gates and one-way doors always do. */
  doors?: boolean | 'open';
  /** Raises `exit`, and travels in a world. */
  exits?: boolean;
  /** The kinds of entity taken on touch: by default key, chest and item, which `'defaults'` stands for in a list. */
  pickups?: boolean | readonly string[];
  /** Makes the main camera follow. */
  camera?: boolean;
  /** Discovers the level around the player. */
  stream?: boolean;
  /** Fog on every stage that does not say otherwise, or with `false` on none. */
  fog?: boolean | FogOptions;
}

/** Tests a value and says what would pass. */
export type Check = readonly [passes: (value: unknown) => boolean, wanted: string];

const isFlag = (value: unknown): boolean => typeof value === 'boolean';
const isNames = (value: unknown): boolean => Array.isArray(value) && value.every((name) => typeof name === 'string');
const FLAG: Check = [isFlag, 'true or false'];
const FOG: Check = [
  (value) => isFlag(value) || !!checkOptions(value, 'fog', FOG_CHECKS),
  'true, false or { radius, remember }',
];

export function wholeNumber(least: number, most: number): Check {
  return [
    (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
    `a whole number from ${least} to ${most}`,
  ];
}

const FOG_CHECKS: Record<keyof FogOptions, Check> = {
  radius: wholeNumber(1, 128),
  remember: [isNames, 'a list of kinds'],
};

export const STAGE_CHECKS: Record<keyof StageOptions, Check> = {
  // The painter checks a theme, against the level and the loaded textures.
  theme: [() => true, ''],
  fog: FOG,
  roofs: FLAG,
  wander: FLAG,
};

export const PLAY_CHECKS: Record<keyof PlayOptions, Check> = { ...STAGE_CHECKS, fade: wholeNumber(0, 60_000) };

export const TRACK_CHECKS: Record<keyof TrackOptions, Check> = {
  collide: FLAG,
  doors: [(value) => isFlag(value) || value === 'open', 'true, false or "open"'],
  exits: FLAG,
  pickups: [(value) => isFlag(value) || isNames(value), 'true, false or a list of kinds'],
  camera: FLAG,
  stream: FLAG,
  fog: FOG,
};

/** Returns the options, unless one is misspelt or has a value that it cannot take. */
export function checkOptions<Options>(options: Options, owner: string, checks: Record<string, Check>): Options {
  if (typeof options !== 'object' || !options) {
    throw new DungeonError(`The ${owner} options must be an object, but got ${quote(options)}.`);
  }
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(checks, name)) throw unknownName(`${owner} option`, name, Object.keys(checks));
    const [passes, wanted] = checks[name];
    if (value === undefined || passes(value)) continue;
    throw new DungeonError(`The ${owner} option "${name}" must be ${wanted}, but got ${quote(value)}.`);
  }
  return options;
}
