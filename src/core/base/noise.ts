/**
 * A random number from 0 up to 1 that depends only on the salt and the cell, so cells may be asked for in any order.
 */
export function hashAt(salt: number, x: number, y: number): number {
  let mixed = Math.imul(x ^ salt, 0x9e3779b1);
  mixed = Math.imul((mixed ^ (mixed >>> 15)) + y, 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13) ^ salt, 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 0x100000000;
}

/**
 * Smooth value noise from 0 to 1. Its bumps are about one unit across, so divide positions by the size that you want.
 */
export function noiseAt(salt: number, x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = ease(x - left);
  const above = blend(hashAt(salt, left, top), hashAt(salt, left + 1, top), across);
  const below = blend(hashAt(salt, left, top + 1), hashAt(salt, left + 1, top + 1), across);
  return blend(above, below, ease(y - top));
}

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

function blend(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}
