import type { Entity } from '../core/model/entity';
import type { MeasuredSheet, Sheet } from './sheet';
import type { SpriteFrame } from './sprites';

/** How an entity's sprite looks. */
export interface SpriteArt {
  /** An index on the sheet, or a frame of `texture`. A list of them is played as a looping animation. */
  readonly frame?: number | string | readonly (number | string)[];
  /** Frames a second, 4 by default. */
  readonly frameRate?: number;
  /** The default is the theme's sheet. */
  readonly sheet?: string | Sheet;
  /** For a sprite of several tiles, how many it takes from the sheet, rightward and downward from `frame`. */
  readonly columns?: number;
  readonly rows?: number;
  /** Use this instead of `sheet` for a loaded Phaser image, spritesheet or atlas, with its own frames. */
  readonly texture?: string;
  /** The key of one of the game's own animations. */
  readonly animation?: string;
  /** A colour as `0xrrggbb`, or `'lock'` for the colour that `data.lock` names. */
  readonly tint?: number | 'lock';
  readonly flipX?: boolean;
  /** Degrees clockwise. */
  readonly angle?: number;
  /** @internal In place of `frame`: cuts named rectangles from the sheet. */
  readonly cut?: (sheet: MeasuredSheet, owner: string) => SpriteFrame[];
}

/**
 * An index on the sheet, a list of indexes that loops, the key of a loaded image, a `SpriteArt` object, or null for no
 * sprite.
 */
export type FixedEntityArt = number | readonly number[] | string | SpriteArt | null;

/**
 * An entity's art, or a function that chooses it from the entity, such as from a door's axis and span. The function may
 * return undefined to use the fallback art.
 */
export type EntityArt = FixedEntityArt | ((entity: Entity) => FixedEntityArt | undefined);
