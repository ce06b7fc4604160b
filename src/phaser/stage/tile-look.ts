/** How a tile is drawn, apart from its index. Each version of Phaser has some of the last three. */
export interface Look {
  alpha: number;
  visible: boolean;
  flipX: boolean;
  flipY: boolean;
  rotation: number;
  tint: number;
  tintFill?: boolean;
  tint2?: number;
  tintMode?: number;
}

/**
 * A tile has no look of its own until one of its fields is set. The fields that are not set still come from its layer.
 */
interface Looker {
  look?: Look;
  readonly layer: { readonly look: Look };
}

export function lookOf(tile: Looker): Look {
  return tile.look ?? tile.layer.look;
}

export function ownLookOf(tile: Looker): Look {
  return (tile.look ??= Object.create(tile.layer.look) as Look);
}

/**
 * Each getter is a separate function, which JavaScript engines optimise well. They are read for every tile in every
 * frame.
 */
// prettier-ignore
export const LOOK_GETTERS: Record<keyof Look, (this: Looker) => unknown> = {
  alpha() { return lookOf(this).alpha; },
  visible() { return lookOf(this).visible; },
  flipX() { return lookOf(this).flipX; },
  flipY() { return lookOf(this).flipY; },
  rotation() { return lookOf(this).rotation; },
  tint() { return lookOf(this).tint; },
  tintFill() { return lookOf(this).tintFill; },
  tint2() { return lookOf(this).tint2; },
  tintMode() { return lookOf(this).tintMode; },
};
