import { DungeonError, quote } from '../../core/base/errors';
import type { Size } from '../../core/base/geometry';
import type { TileAnimation } from '../../core/model/paint';
import type { FullSheet } from '../sheet';
import type { Spot } from '../spot';
import { NO_TILE } from '../tile';
import type { Tilesets } from '../tilesets';

/** A way to choose a tile for a cell. */
export interface Layout {
  /** Returns the tile's index in its sheet, or `NO_TILE`. The result must depend only on the spot. */
  pick(spot: Spot): number;
  /** The tiles that it may pick, so that they can be checked against the sheet and shown in a preview. */
  readonly tiles: readonly number[];
  readonly animations?: readonly TileAnimation[];
  /** The thinnest wall that it can draw. */
  readonly minWall?: Size;
  /** @internal How deep the variants within it are nested. */
  readonly rolls?: number;
  /** @internal For a layout that puts stamps: what must be done for each level before its rule's sheet is measured. */
  readonly setUps?: readonly ((tilesets: Tilesets, sheet: FullSheet) => void)[];
}

/** One index, a list of equally likely indexes, a layout, or a function that picks an index. */
export type Tiles = number | readonly number[] | Layout | Layout['pick'];

export function toLayout(tiles: Tiles): Layout {
  if (typeof tiles === 'function') return { pick: tiles, tiles: [] };
  if (Number.isInteger(tiles) && (tiles as number) >= NO_TILE) {
    return { pick: () => tiles as number, tiles: [tiles as number] };
  }
  if (Array.isArray(tiles)) return weighted(tiles.map((tile: number) => [tile, 1] as const));
  if (typeof (tiles as Layout)?.pick === 'function') return tiles as Layout;
  throw new DungeonError(`Tiles must be an index from 0, a list of indexes or a layout, but got ${quote(tiles)}.`);
}

/** Creates your own layout: `choose` returns the index in `cases` of the tiles to draw. */
export function defineLayout(cases: readonly Tiles[], choose: (spot: Spot) => number, minWall?: Size): Layout {
  const layouts = cases.map(toLayout);
  const plain = cases.every((tiles) => typeof tiles === 'number');
  return {
    pick: plain ? (spot) => cases[choose(spot)] : (spot) => layouts[choose(spot)].pick(spot),
    tiles: layouts.flatMap((layout) => layout.tiles),
    rolls: layouts.reduce((most, { rolls = 0 }) => Math.max(most, rolls), 0),
    animations: layouts.flatMap((layout) => layout.animations ?? []),
    setUps: layouts.flatMap((layout) => layout.setUps ?? []),
    minWall: thickest([minWall, ...layouts.map((layout) => layout.minWall)]),
  };
}

/** The thinnest wall that meets all of several needs. */
export function thickest(needs: readonly (Size | undefined)[]): Size {
  const most = (side: keyof Size): number => needs.reduce((length, need) => Math.max(length, need?.[side] ?? 1), 1);
  return { width: most('width'), height: most('height') };
}

/**
 * Random tile variants with weights, as `{ 48: 10, 49: 1 }` or as pairs. A cell keeps its variant when the level is
 * edited.
 */
export function weighted(weights: Readonly<Record<number, number>> | readonly (readonly [Tiles, number])[]): Layout {
  const pairs: (readonly [Tiles, number])[] = Array.isArray(weights)
    ? weights
    : Object.entries(weights).map(([index, weight]) => [Number(index), weight]);
  let total = 0;
  const limits = pairs.map(([, weight]) => (total += Number.isFinite(weight) && weight >= 0 ? weight : NaN));
  if (!(total > 0)) throw new DungeonError('Variants need weights of 0 or more, and at least one above 0.');
  // Nested variants must not reuse the same random number, or some of them would never be picked.
  const depth = 1 + pairs.reduce((most, [tiles]) => Math.max(most, toLayout(tiles).rolls ?? 0), 0);
  const scale = [1, 251, 65521][Math.min(depth, 3) - 1];
  const layout = defineLayout(
    pairs.map(([tiles]) => tiles),
    (spot) => {
      const roll = (scale === 1 ? spot.random : (spot.random * scale) % 1) * total;
      let choice = 0;
      while (roll >= limits[choice]) choice++;
      return choice;
    },
  );
  return { ...layout, rolls: depth };
}

/** Animated tiles: `animated([8, 9, 10])`, or whole layouts, as in `animated([blob47(0), blob47(47)], 2)`. */
export function animated(frames: readonly Tiles[], frameRate = 4): Layout {
  const layouts = Array.isArray(frames) ? frames.map(toLayout) : [];
  const count = layouts[0]?.tiles.length;
  if (!count || layouts.some(({ tiles }) => tiles.length !== count) || !(frameRate > 0)) {
    throw new DungeonError(
      'An animation needs a list of frames with the same number of tiles each, and a frame rate above 0.',
    );
  }
  const animations = layouts[0].tiles.map((_, at) => ({ frames: layouts.map(({ tiles }) => tiles[at]), frameRate }));
  return { ...layouts[0], animations };
}
