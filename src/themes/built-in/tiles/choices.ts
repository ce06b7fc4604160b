import { defineLayout, type Layout, type Tiles, weighted } from '../../layouts/layout';
import type { Spot } from '../../spot';
import { NO_TILE } from '../../tile';

/** The mask of a cell that joins all its neighbours. */
export const ALL_ROUND = 255;

export function when(test: (spot: Spot) => boolean, then: Tiles, otherwise: Tiles = NO_TILE): Layout {
  return defineLayout([otherwise, then], (spot) => +test(spot));
}

/** Picks the `usual` tiles with a weight of `shares`, and each of the `rare` tiles with a weight of 1. */
export function sparse(usual: Tiles, shares: number, rare: readonly Tiles[]): Layout {
  return weighted([[usual, shares], ...rare.map((tiles) => [tiles, 1] as const)]);
}
