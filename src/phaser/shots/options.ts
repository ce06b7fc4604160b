import type { Cell, Entity, TerrainName } from '../../core';
import { type Check, checkThat, parseBoolean } from '../../core/base/check';
import type { Actor, Point } from '../actor';

/** What a projectile, a body or a ray has hit. */
export interface Hit {
  /** The cell that blocks. */
  readonly cell: Cell;
  /** That cell's terrain. A secret door or a cracked wall is `'wall'`. */
  readonly terrain: TerrainName;
  /** The door or the solid entity that was hit, if any. It is `undefined` for a secret door that has not been found. */
  readonly entity: Entity | undefined;
  /** The point of contact, in pixels. */
  readonly point: Point;
  /**
   * The direction that the surface faces, such as `{ x: -1, y: 0 }`. Both are 0 if the object began inside the
   * obstacle.
   */
  readonly normal: Point;
}

/** How the objects given to `collide` collide with the level. */
export interface CollideOptions {
  /** Whether they pass over terrain that is `flyable`, such as water, chasms and lava. */
  flies?: boolean;
  /** Called once for each contact, with the object stopped where it hit. */
  onHit?(object: Actor, hit: Hit): void;
}

/** The options of `raycast`. */
export interface RayOptions {
  /**
   * True by default: the ray passes over water and chasms, as a projectile does. With `false` it stops at anything that
   * blocks walking.
   */
  flies?: boolean;
}

export const RAY_CHECKS: Record<keyof RayOptions, Check> = { flies: parseBoolean };

export const COLLIDE_CHECKS: Record<keyof CollideOptions, Check> = {
  flies: parseBoolean,
  onHit: /* @__PURE__ */ checkThat((value) => typeof value === 'function', 'a function'),
};
