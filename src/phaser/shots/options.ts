import type { Cell, Entity, TerrainName } from '../../core';
import { type Check, checkThat, parseBoolean } from '../../core/base/check';
import type { Actor, Point } from '../actor';

/** What a shot, a body or a ray has run into. */
export interface Hit {
  /** The cell that blocks. */
  readonly cell: Cell;
  /** That cell's terrain. A secret door or a cracked wall is `'wall'`. */
  readonly terrain: TerrainName;
  /** The door or the solid entity that blocks, if it was one. A secret door is not given away. */
  readonly entity: Entity | undefined;
  /** Where they touch, in pixels. */
  readonly point: Point;
  /** The way that the surface faces, such as `{ x: -1, y: 0 }`. Both are 0 for what began inside it. */
  readonly normal: Point;
}

/** How the objects given to `collide` meet the level. */
export interface CollideOptions {
  /** Passes over terrain that is `flyable`, such as water, chasms and lava. */
  flies?: boolean;
  /** Called once for each contact, with the object stopped where it hit. */
  onHit?(object: Actor, hit: Hit): void;
}

/** What stops a ray. */
export interface RayOptions {
  /** True by default, as for a shot. With `false` the ray stops at all that stops a walker. */
  flies?: boolean;
}

export const RAY_CHECKS: Record<keyof RayOptions, Check> = { flies: parseBoolean };

export const COLLIDE_CHECKS: Record<keyof CollideOptions, Check> = {
  flies: parseBoolean,
  onHit: /* @__PURE__ */ checkThat((value) => typeof value === 'function', 'a function'),
};
