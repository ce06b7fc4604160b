import { type Check, checkThat, parseBoolean, parseFields, parseInteger } from '../core/base/check';
import type { ThemeChoice } from '../themes';
import type { LightOptions } from './stage/light/options';
import type { RoomCameraOptions } from './room-camera';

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
  /** Darkness, with light from torches, lava, players and the game's own sources. */
  light?: boolean | LightOptions;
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
  /** Breaks an urn or a cracked wall at a push. With `false` a push raises `touch`, and only `smash` breaks them. */
  breakables?: boolean;
  /** Raises `exit`, and travels in a world. */
  exits?: boolean;
  /** The kinds of entity taken on touch: by default key, chest and item, which `'defaults'` stands for in a list. */
  pickups?: boolean | readonly string[];
  /** Makes the main camera follow, or with `'room'` frame one room at a time. */
  camera?: boolean | 'room';
  /** How the camera for rooms behaves. */
  roomCamera?: RoomCameraOptions;
  /** Discovers the level around the player. */
  stream?: boolean;
  /** Fog on every stage that does not say otherwise, or with `false` on none. */
  fog?: boolean | FogOptions;
}

const flagOr =
  (check: Check): Check =>
  (value, name) =>
    typeof value === 'boolean' || check(value, name);

export function wholeNumber(least: number, most: number): Check {
  return (value, name) => parseInteger(value, name, least, most);
}

const checkKinds = checkThat(
  (value) => Array.isArray(value) && value.every((name) => typeof name === 'string'),
  'a list of kinds',
);
const FOG_CHECKS: Record<keyof FogOptions, Check> = { radius: wholeNumber(1, 128), remember: checkKinds };
const checkFog = flagOr((value, name) => parseFields(value, name, FOG_CHECKS));

export const STAGE_CHECKS: Record<keyof StageOptions, Check> = {
  // The painter checks a theme, against the level and the loaded textures.
  theme: () => {},
  fog: checkFog,
  // The part checks its own options.
  light: () => {},
  roofs: parseBoolean,
  wander: parseBoolean,
};

export const PLAY_CHECKS: Record<keyof PlayOptions, Check> = { ...STAGE_CHECKS, fade: wholeNumber(0, 60_000) };

export const TRACK_CHECKS: Record<keyof TrackOptions, Check> = {
  collide: parseBoolean,
  doors: flagOr(checkThat((value) => value === 'open', 'true, false or "open"')),
  breakables: parseBoolean,
  exits: parseBoolean,
  pickups: flagOr(checkKinds),
  camera: flagOr(checkThat((value) => value === 'room', 'true, false or "room"')),
  roomCamera: () => {},
  stream: parseBoolean,
  fog: checkFog,
};

declare module '../core/world/plan' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- a place may say how its stage is shown
  interface PlaceOptions extends Omit<StageOptions, 'theme'> {}
}
