import type { Cell } from '../core/base/geometry';
import type { TerrainName } from '../core/model/terrain';
import type { Tiles } from './layouts/layout';
import type { Sheet } from './sheet';

export const LAYER_NAMES = ['ground', 'walls', 'decor', 'overhead'] as const;

/** Indexes in `LAYER_NAMES`. */
export const enum Layer {
  Ground,
  Walls,
  Decor,
  Overhead,
}

/** The names of the tile layers, from the bottom up. Sprites are drawn between `decor` and `overhead`. */
export type LayerName = (typeof LAYER_NAMES)[number];

/** Tiles, with options for where and how they are drawn. */
export interface Rule {
  readonly tiles: Tiles;
  /** By default `'ground'` for a walkable terrain, `'walls'` for a blocking one and `'overhead'` for a roof. */
  readonly layer?: LayerName;
  /** The default is the theme's sheet. */
  readonly sheet?: string | Sheet;
  /** Other terrains that count as this one for autotiling, as a bridge does for water. */
  readonly joins?: readonly TerrainName[];
  /** A terrain whose ground is drawn underneath, for tiles with transparent parts. */
  readonly on?: TerrainName;
  /**
   * Draws on another cell, such as `{ x: 0, y: -1 }` for a treetop. It gets the same `random` as the previous rule, so
   * their variants match.
   */
  readonly offset?: Cell;
}

/** How a terrain is drawn. In a list of rules, a later one covers an earlier one on the same layer. */
export type TerrainArt = Tiles | Rule | readonly (Tiles | Rule)[];
