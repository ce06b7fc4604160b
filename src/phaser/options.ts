import type * as Phaser from 'phaser';
import { type Check, checkThat, parseBoolean, parseInteger } from '../core/base/check';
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
  /** Fog of war around the tracked players. */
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

/** What the plugin does for a player. Each part can be turned off with `false`. */
export interface TrackOptions {
  /** Stops the player at walls, closed doors and solid entities, and eases them through gaps. */
  collide?: boolean;
  /** A touched door is gone for good. With `'open'` it swings open instead, as gates and one-way doors always do. */
  doors?: boolean | 'open';
  /** Breaks an urn or a cracked wall at a push. With `false` a push raises `touch`, and only `smash` breaks them. */
  breakables?: boolean;
  /** Raises `exit`, and takes all players along in a world. With `'all'` it waits until the others are at the exit too. */
  exits?: boolean | 'all';
  /** The kinds of entity taken on touch: by default key, chest and item, which `'defaults'` stands for in a list. */
  pickups?: boolean | readonly string[];
  /** The main camera frames its players, or with `'room'` one room at a time. Another camera is this player's own. */
  camera?: boolean | 'room' | Phaser.Cameras.Scene2D.Camera;
  /** How many times wider than the game's own a view may grow to hold its players: 1 to 8, and 2 by default. */
  maxZoomOut?: number;
  /** How the camera for rooms behaves. */
  roomCamera?: RoomCameraOptions;
  /** Discovers the level around the player. */
  stream?: boolean;
  /** Fog on every stage that does not say otherwise, or with `false` on none. */
  fog?: boolean | FogOptions;
}

export const flagOr =
  (check: Check): Check =>
  (value, name) =>
    typeof value === 'boolean' || check(value, name);

export function wholeNumber(least: number, most: number): Check {
  return (value, name) => parseInteger(value, name, least, most);
}

export const checkKinds = /* @__PURE__ */ checkThat(
  (value) => Array.isArray(value) && value.every((name) => typeof name === 'string'),
  'a list of kinds',
);

export const STAGE_CHECKS: Record<keyof StageOptions, Check> = {
  // The painter checks a theme, against the level and the loaded textures.
  theme: () => {},
  // These parts check their own options.
  fog: () => {},
  light: () => {},
  roofs: parseBoolean,
  wander: parseBoolean,
};

declare module '../core/world/plan' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- a place may say how its stage is shown
  interface PlaceOptions extends Omit<StageOptions, 'theme'> {}
}
