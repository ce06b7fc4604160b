import type { Box, Cell, Size } from '../../core/base/geometry';
import type { MeasuredSheet, Sheet } from '../sheet';

/** From the bottom up. */
export const STAMP_LAYERS = ['ground', 'walls', 'decor', 'sorted', 'overhead'] as const;

/** Just over the tiles of a layer, or `'sorted'` by depth among the actors. */
export type StampLayer = (typeof STAMP_LAYERS)[number];

/** A picture that belongs to a cell but is free of the grid. Make each once, and put it as often as you like. */
export interface Stamp {
  /** The rule's, unless given. Its tiles may be of any size. */
  readonly sheet?: Sheet;
  /** An index with its flips, 0 by default. */
  readonly tile?: number;
  /** A rectangle of the image in pixels, in place of the index. */
  readonly box?: Box;
  /** Indexes or rectangles that take turns. A rectangle may name a sheet of its own. */
  readonly frames?: readonly (number | (Box & { readonly sheet?: Sheet }))[];
  /** Frames a second, 4 by default. */
  readonly frameRate?: number;
  /** Pixels from the cell's top left corner to the picture's. */
  readonly x?: number;
  readonly y?: number;
  /** The size at which it is drawn, by default its own. */
  readonly width?: number;
  readonly height?: number;
  /** Degrees clockwise about its bottom left corner. */
  readonly angle?: number;
  /** From 0 for clear to 1 for solid. */
  readonly opacity?: number;
  /** A colour as `0xrrggbb`, which its own are multiplied by. */
  readonly tint?: number;
  /** The rule's, unless given. */
  readonly layer?: StampLayer;
  /** Within a layer, a higher one is drawn on top. Equal ones are drawn in the order in which they were put. */
  readonly order?: number;
  /** For a sorted one, pixels from the cell's top to the line that it stands on. By default that is the cell's bottom. */
  readonly foot?: number;
}

/** Puts stamps on the cell that is being drawn. */
export interface Pen {
  /** The rule's sheet. */
  readonly sheet: MeasuredSheet;
  /** A cell's size in pixels. */
  readonly tileSize: Size;
  /** `dx` and `dy` move the stamp by further whole pixels. */
  put(stamp: Stamp, dx?: number, dy?: number): void;
}

/** One picture on a sheet. */
export interface StampFrame {
  readonly box: Box;
  /** Missing for a rectangle that is not one of the sheet's tiles. */
  readonly index?: number;
  /** The stamp's, unless given. */
  readonly sheet?: MeasuredSheet;
}

/** A stamp with its sheet measured and its defaults filled in. */
export interface StampLook
  extends Required<Omit<Stamp, 'sheet' | 'tile' | 'box' | 'frames'>>, Omit<StampFrame, 'sheet'> {
  readonly stamp: Stamp;
  readonly sheet: MeasuredSheet;
  readonly flips: number;
  /** More than one take turns. */
  readonly frames: readonly StampFrame[];
}

/** A stamp on a level. `x` and `y` are its top left corner in the level's pixels, before it is turned. */
export interface PlacedStamp extends Cell {
  readonly look: StampLook;
  readonly cell: Cell;
  /** The line that it stands on, in the level's pixels. */
  readonly foot: number;
}

/** The upright box around a stamp, once it is turned. */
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
