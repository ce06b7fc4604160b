import type * as Phaser from 'phaser';
import { type Check, checkThat, parseChoice, parseRecord } from '../../core/base/check';
import { wholeNumber } from '../options';

/** A small picture for a map of rooms. Up to 7 x 7 fits a room of the usual size. */
export interface MapIcon {
  /** One character for each pixel. */
  readonly rows: readonly string[];
  /** `0xrrggbb` by character. A dot or a space is clear. */
  readonly colours: Readonly<Record<string, number>>;
}

/** Where a minimap is, and how it looks. */
export interface MinimapOptions {
  /** `'cells'`, the default, draws each cell that is discovered. `'rooms'` draws each known room as a box. */
  mode?: 'cells' | 'rooms';
  /** Pixels from the left of the screen, or when negative from its right. By default -8. */
  x?: number;
  /** Pixels from the top of the screen, or when negative from its bottom. By default 8. */
  y?: number;
  /** In the map's own pixels, of which a cell takes one: 64 by default. */
  width?: number;
  /** 48 by default. */
  height?: number;
  /** Screen pixels for each of the map's own, 2 by default. */
  scale?: number;
  /** `0xrrggbb` for any terrain, or for `player`, `exit`, `lockedDoor`, `barredDoor`, `oneWayDoor`, `switch`, `border` or `background`. A map of rooms also has `visited`, `glimpsed`, `current` and `link`. */
  colours?: Readonly<Record<string, number>>;
  /** On a map of rooms, the icon for a tag, a role or a flow's name of a room: a drawing, a built-in icon's name, or `false`. */
  icons?: Readonly<Record<string, MapIcon | string | false>>;
  /** The scene to put it in, such as a HUD scene. By default the plugin's. */
  scene?: Phaser.Scene;
}

const NUMBER = checkThat(Number.isFinite, 'a number');
export const MINIMAP_CHECKS: Record<keyof MinimapOptions, Check> = {
  mode: (value, name) => parseChoice(value, name, ['cells', 'rooms']),
  // A map of rooms checks each of them.
  icons: (value, name) => parseRecord(value, name),
  x: NUMBER,
  y: NUMBER,
  width: wholeNumber(3, 512),
  height: wholeNumber(3, 512),
  scale: wholeNumber(1, 64),
  colours: checkThat((value) => !!value && Object.values(value).every(Number.isInteger), 'numbers by name'),
  scene: checkThat((value) => 'sys' in Object(value), 'a scene'),
};
