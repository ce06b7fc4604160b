/** No tile: an empty cell of a layer, or a layout's way to draw nothing. */
export const NO_TILE = -1;

/**
 * The bit of a tile id that flips it horizontally. Add flip bits to a tile index. As in Tiled, the diagonal flip is
 * applied first.
 */
export const FLIP_X = 1 << 26;
/** The bit of a tile id that flips it vertically. */
export const FLIP_Y = 1 << 25;
/** The bit of a tile id that swaps its axes. */
export const FLIP_DIAGONAL = 1 << 24;

/** A tile that was painted on a translucent layer has its `fade` times this added to its id. */
export const FADE_UNIT = 1 << 27;
export const FADE_STEPS = 16;

/** `tile & INDEX_BITS` is the tile without its flips and fade. */
export const INDEX_BITS = FLIP_DIAGONAL - 1;

/** From 0 for clear to 1 for solid. */
export function opacityOf(tile: number): number {
  return 1 - Math.trunc(tile / FADE_UNIT) / FADE_STEPS;
}

/** The tile turned clockwise by a number of quarter turns. */
export function turned(index: number, quarters: number): number {
  return index | [0, FLIP_DIAGONAL | FLIP_X, FLIP_X | FLIP_Y, FLIP_DIAGONAL | FLIP_Y][quarters & 3];
}

/** The flips that mirror a picture and then turn it clockwise, to the nearest quarter. */
export function mirroredThenTurned(flipX: boolean, flipY: boolean, degrees: number): number {
  const turn = turned(0, Math.round(degrees / 90));
  const [across, down] = turn & FLIP_DIAGONAL ? [FLIP_Y, FLIP_X] : [FLIP_X, FLIP_Y];
  return turn ^ (flipX ? across : 0) ^ (flipY ? down : 0);
}
