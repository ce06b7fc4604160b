import type { Entity } from '../core/model/entity';
import type { MeasuredSheet, Sheet } from './sheet';
import type { SpriteFrame } from './sprites';

/** How an entity's sprite looks. */
export interface SpriteArt {
  /** An index on the sheet or a frame of `texture`. A list of them loops. */
  readonly frame?: number | string | readonly (number | string)[];
  /** Frames a second, 4 by default. */
  readonly frameRate?: number;
  /** The theme's own, unless given. */
  readonly sheet?: string | Sheet;
  /** For a sprite of several tiles, how many it takes from the sheet, rightward and downward from `frame`. */
  readonly columns?: number;
  readonly rows?: number;
  /** In place of a sheet: a loaded image, spritesheet or atlas, with the frames that Phaser knows. */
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

/** An index on the sheet, a list of them that loops, the key of a loaded image, the long form, or null for no sprite. */
export type FixedEntityArt = number | readonly number[] | string | SpriteArt | null;

/** A function sees the entity's data, such as a door's axis and span. It returns undefined to leave it to the fallback. */
export type EntityArt = FixedEntityArt | ((entity: Entity) => FixedEntityArt | undefined);
