import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, INDEX_BITS } from '../themes/tile';

/** Tiled keeps the same three flips as a theme's tiles do, in the same order, this many bits higher. */
const FLIP_SHIFT = 5;
const FLIPS = FLIP_X | FLIP_Y | FLIP_DIAGONAL;

/** A gid without the four bits that Tiled keeps for flips. */
export const GID_BITS = 0x0fffffff;

export function flipsOfGid(gid: number): number {
  return (gid >>> FLIP_SHIFT) & FLIPS;
}

/** Tiled counts tiles from 1. */
export function gidOf(tile: number): number {
  return (((tile & INDEX_BITS) + 1) | ((tile & FLIPS) << FLIP_SHIFT)) >>> 0;
}
