import type * as Phaser from 'phaser';
import { type Check, checkThat, parseChoice, parseRecord } from '../../core/base/check';
import { wholeNumber } from '../options';

/** A small picture for a room map. Up to 7 x 7 pixels fits a room of the usual size. */
export interface MapIcon {
  /** One character for each pixel. */
  readonly rows: readonly string[];
  /** The colour of each character, as `0xrrggbb`. A dot or a space is transparent. */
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
  /** Its width in the map's own pixels: 64 by default. In the mode `'cells'`, one pixel is one cell. */
  width?: number;
  /** Its height in the map's own pixels: 48 by default. */
  height?: number;
  /** How many screen pixels each of the map's own pixels takes: 2 by default. */
  scale?: number;
  /**
   * Colours as `0xrrggbb`, for any terrain, or for `player`, `exit`, `lockedDoor`, `barredDoor`, `oneWayDoor`,
   * `switch`, `border` or `background`. A room map also has `visited`, `glimpsed`, `current` and `link`.
   */
  colours?: Readonly<Record<string, number>>;
  /**
   * For a room map: icons by a room's tag, role or name in its flow. Each is a drawing, a built-in icon's name, or
   * `false` for none.
   */
  icons?: Readonly<Record<string, MapIcon | string | false>>;
  /** The scene to put it in, such as a HUD scene. By default the plugin's. */
  scene?: Phaser.Scene;
}

const NUMBER = checkThat(Number.isFinite, 'a number');
export const MINIMAP_CHECKS: Record<keyof MinimapOptions, Check> = {
  mode: (value, name) => parseChoice(value, name, ['cells', 'rooms']),
  // A room map checks each icon itself.
  icons: (value, name) => parseRecord(value, name),
  x: NUMBER,
  y: NUMBER,
  width: wholeNumber(3, 512),
  height: wholeNumber(3, 512),
  scale: wholeNumber(1, 64),
  colours: checkThat((value) => !!value && Object.values(value).every(Number.isInteger), 'numbers by name'),
  scene: checkThat((value) => 'sys' in Object(value), 'a scene'),
};
