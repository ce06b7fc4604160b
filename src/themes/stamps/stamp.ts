import type { Box, Cell, Size } from '../../core/base/geometry';
import type { MeasuredSheet, Sheet } from '../sheet';

/** From the bottom up. */
export const STAMP_LAYERS = ['ground', 'walls', 'decor', 'sorted', 'overhead'] as const;

/** Where a stamp is drawn: just over the tiles of a layer, or `'sorted'` by depth among the actors. */
export type StampLayer = (typeof STAMP_LAYERS)[number];

/**
 * An image that belongs to a cell but need not fit the tile grid. Create each stamp once, and put it as often as you
 * like.
 */
export interface Stamp {
  /** The sheet that it comes from, by default the rule's. Its tiles may be of any size. */
  readonly sheet?: Sheet;
  /** A tile index with any flip bits, 0 by default. */
  readonly tile?: number;
  /** A rectangle of the image in pixels, in place of the index. */
  readonly box?: Box;
  /** The frames of an animation, as indexes or rectangles. A rectangle may name its own sheet. */
  readonly frames?: readonly (number | (Box & { readonly sheet?: Sheet }))[];
  /** Frames a second, 4 by default. */
  readonly frameRate?: number;
  /** The offset in pixels from the cell's top left corner to the image's. */
  readonly x?: number;
  readonly y?: number;
  /** The size at which it is drawn, by default its own. */
  readonly width?: number;
  readonly height?: number;
  /** Degrees clockwise about its bottom left corner. */
  readonly angle?: number;
  /** From 0 for transparent to 1 for opaque. */
  readonly opacity?: number;
  /** A colour as `0xrrggbb`, which the image's colours are multiplied by. */
  readonly tint?: number;
  /** The default is the rule's layer. */
  readonly layer?: StampLayer;
  /** Within a layer, a higher one is drawn on top. Equal ones are drawn in the order in which they were put. */
  readonly order?: number;
  /**
   * For a depth-sorted stamp: the y by which it is sorted, in pixels from the cell's top. The default is the cell's
   * bottom.
   */
  readonly foot?: number;
}

/** Puts stamps on the cell that is being drawn. */
export interface Pen {
  /** The rule's sheet. */
  readonly sheet: MeasuredSheet;
  /** A cell's size in pixels. */
  readonly tileSize: Size;
  /** Draws a stamp. `dx` and `dy` move it by an extra number of whole pixels. */
  put(stamp: Stamp, dx?: number, dy?: number): void;
}

/** One picture on a sheet. */
export interface StampFrame {
  readonly box: Box;
  /** Missing for a rectangle that is not one of the sheet's tiles. */
  readonly index?: number;
  /** The default is the stamp's sheet. */
  readonly sheet?: MeasuredSheet;
}

/** A stamp with its sheet measured and its defaults filled in. */
export interface StampLook
  extends Required<Omit<Stamp, 'sheet' | 'tile' | 'box' | 'frames'>>, Omit<StampFrame, 'sheet'> {
  readonly stamp: Stamp;
  readonly sheet: MeasuredSheet;
  readonly flips: number;
  /** Several frames are played in a loop. */
  readonly frames: readonly StampFrame[];
}

/** A stamp on a level. `x` and `y` are its top left corner in the level's pixels, before it is turned. */
export interface PlacedStamp extends Cell {
  readonly look: StampLook;
  readonly cell: Cell;
  /** The y by which it is depth-sorted, in the level's pixels. */
  readonly foot: number;
}

/** The axis-aligned box around a stamp, after it is rotated. */
export function boundsOf({ x, y, look: { width, height, angle } }: Cell & { look: Size & { angle: number } }): Box {
  if (!angle) return { x, y, width, height };
  // eslint-disable-next-line no-restricted-properties -- this bears only on what is drawn, and not on the level
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const [across, down] = [
    Math.abs(width * cos) + Math.abs(height * sin),
    Math.abs(width * sin) + Math.abs(height * cos),
  ];
  const [middleX, middleY] = [x + (width * cos + height * sin) / 2, y + height + (width * sin - height * cos) / 2];
  return { x: middleX - across / 2, y: middleY - down / 2, width: across, height: down };
}
