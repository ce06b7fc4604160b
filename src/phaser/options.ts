import type * as Phaser from 'phaser';
import { type Check, checkThat, parseBoolean, parseInteger } from '../core/base/check';
import type { ThemeChoice } from '../themes';
import type { LightOptions } from './stage/light/options';
import type { RoomCameraOptions } from './room-camera';

/** The object form of the `fog` option. */
export interface FogOptions {
  /** How far the player sees, in cells: 1 to 128, and 10 by default. */
  radius?: number;
  /** Kinds of entity that stay visible after they have been seen, such as `['door', 'exit']`. */
  remember?: readonly string[];
}

/** How a level is shown. */
export interface StageOptions {
  /** By default, the built-in theme that suits the level. */
  theme?: ThemeChoice;
  /** Fog of war around the tracked players. */
  fog?: boolean | FogOptions;
  /** Whether buildings have roofs, which disappear while the player is inside. True by default. */
  roofs?: boolean;
  /** Lighting: darkness, with light from torches, lava, players and the game's own sources. */
  light?: boolean | LightOptions;
  /** Whether NPCs wander near their home cell. */
  wander?: boolean;
}

/** How a world is shown. A floor's own config overrides these options for that floor. */
export interface PlayOptions extends StageOptions {
  /** How long the fade-out and the fade-in each take, in milliseconds: 200 by default, and 0 for no fade. */
  fade?: number;
}

/** What the plugin does for a player. Each feature can be turned off with `false`. */
export interface TrackOptions {
  /** Stops the player at walls, closed doors and solid entities, and slides them round corners into narrow gaps. */
  collide?: boolean;
  /** Touching a door removes it. With `'open'` it swings open instead, as gates and one-way doors always do. */
  doors?: boolean | 'open';
  /** Pushing an urn or a cracked wall breaks it. With `false` a push raises `touch`, and only `smash` breaks them. */
  breakables?: boolean;
  /**
   * Stepping on an exit raises `exit` and, in a world, takes all players through. With `'all'` it waits until every
   * player is at the exit.
   */
  exits?: boolean | 'all';
  /**
   * The kinds of entity that are picked up on touch: by default key, chest and item. In a list, `'defaults'` stands for
   * those three.
   */
  pickups?: boolean | readonly string[];
  /**
   * The main camera follows the players, or with `'room'` shows one room at a time. Pass another camera to give this
   * player their own.
   */
  camera?: boolean | 'room' | Phaser.Cameras.Scene2D.Camera;
  /**
   * How far a shared camera may zoom out to keep its players in view, as a multiple of the normal view's width: 1 to 8,
   * and 2 by default.
   */
  maxZoomOut?: number;
  /** Options for `camera: 'room'`. */
  roomCamera?: RoomCameraOptions;
  /** Marks the cells around the player as discovered, which makes a streamed level grow. */
  stream?: boolean;
  /** Fog of war on every stage that has no `fog` option of its own. `false` turns it off on all stages. */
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
