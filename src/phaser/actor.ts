import * as Phaser from 'phaser';
import type { Box, Size } from '../core';
import { DungeonError, quote } from '../core/base/errors';

/** A position in the world, in pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A game object with a position. It may have an Arcade body, a Matter body or none. */
export interface Actor extends Phaser.GameObjects.GameObject {
  x: number;
  y: number;
  originX?: number;
  originY?: number;
  displayWidth?: number;
  displayHeight?: number;
  depth?: number;
  visible?: boolean;
  setDepth?(depth: number): unknown;
}

export function arcadeBodyOf({ body }: Actor): Phaser.Physics.Arcade.Body | undefined {
  return body && 'prevFrame' in body ? body : undefined;
}

export function matterBodyOf({ body }: Actor): MatterJS.BodyType | undefined {
  return body && 'vertices' in body ? body : undefined;
}

/** The parts of a Matter body that are not sensors, or the body itself if there are none. */
export function solidPartsOf(body: MatterJS.BodyType): MatterJS.BodyType[] {
  // The first part is the body itself.
  const solid = body.parts.slice(1).filter((part) => !part.isSensor);
  return solid.length > 0 ? solid : [body];
}

function boundsOf(parts: readonly MatterJS.BodyType[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { vertices } of parts) {
    for (const { x, y } of vertices!) {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    }
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** Whether a position change made by the game is short enough to count as walking, and not as a teleport. */
export function isStride({ x, y }: Point, tile: Size): boolean {
  return Math.max(Math.abs(x) / tile.width, Math.abs(y) / tile.height) < 1.99;
}

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Works out the box from the game object, because the body's own position is stale after the game has set `x` or `y`.
 */
function arcadeBoxOf(sprite: Phaser.GameObjects.Sprite, body: Phaser.Physics.Arcade.Body): Box {
  const transform = body.transform as Record<string, number>;
  const { scaleX, scaleY, displayOriginX, displayOriginY } = sprite;
  const isPlain = !sprite.parentContainer && !body.syncBounds && scaleX > 0 && scaleY > 0;
  const { offset } = body;
  // With many bodies, Phaser's `updateBounds` is the slowest part of a frame. It is needed only after a resize or in a
  // container.
  if (isPlain && scaleX === transform.scaleX && scaleY === transform.scaleY) {
    const x = sprite.x + scaleX * (offset.x - displayOriginX);
    return { x, y: sprite.y + scaleY * (offset.y - displayOriginY), width: body.width, height: body.height };
  }
  body.updateBounds();
  const x = transform.x + transform.scaleX * (offset.x - transform.displayOriginX);
  const y = transform.y + transform.scaleY * (offset.y - transform.displayOriginY);
  return { x, y, width: body.width, height: body.height };
}

/** The box in pixels that an actor occupies: its body or, if it has none, one tile at its position. */
export function boxOf(actor: Actor, tile: Size): Box {
  const arcade = arcadeBodyOf(actor);
  if (arcade) return arcadeBoxOf(actor as Phaser.GameObjects.Sprite, arcade);
  // A Matter body's own bounds are stretched by its velocity.
  const matter = matterBodyOf(actor);
  if (matter) return boundsOf(solidPartsOf(matter));
  const { x, y, originX = 0.5, originY = 0.5, displayWidth = 0, displayHeight = 0 } = actor;
  // An origin on the sprite's edge, which grid-engine sets, means that the position is a corner of the cell and not its
  // centre.
  const left = originX === 0 ? x + (displayWidth - tile.width) / 2 : x - tile.width / 2;
  const isOnEdge = originY === 0 || originY === 1;
  const bottom = isOnEdge ? y + (1 - originY) * displayHeight : y + tile.height / 2;
  return { x: left, y: bottom - tile.height, width: tile.width, height: tile.height };
}

/** The y of an actor's feet: the bottom of its body or, if it has none, the bottom of its image. */
export function feetOf(actor: Actor, tile: Size): number {
  const { body, y, originY = 0.5, displayHeight } = actor;
  if (!body && displayHeight) return y + (1 - originY) * Math.abs(displayHeight);
  const box = boxOf(actor, tile);
  return box.y + box.height;
}

/** Teleports an actor and its body. It is safe inside a physics step, and keeps the velocity. */
export function moveActor(actor: Actor, { x, y }: Point): void {
  actor.x = x;
  actor.y = y;
  if (actor.body && 'updateFromGameObject' in actor.body) actor.body.updateFromGameObject();
  const arcade = arcadeBodyOf(actor);
  if (arcade) for (const past of [arcade.prev, arcade.prevFrame]) past.copy(arcade.position);
}

/** Stops an actor's body, and forgets what it was pushing against. */
export function halt(actor: Actor): void {
  arcadeBodyOf(actor)?.stop().resetFlags(true);
  const matter = matterBodyOf(actor);
  if (matter) {
    actor.scene.matter.body.setVelocity(matter, { x: 0, y: 0 });
    // Otherwise Matter keeps pushing two bodies apart for several steps, even after one has been moved away.
    Object.assign(matter.positionImpulse, { x: 0, y: 0 });
  }
  release(actor);
}

/** Matter leaves up to this much velocity behind after a contact. */
const TRACE = 0.02;

/** How each body has been pressing against obstacles in this frame, in pixels a second. */
const pressures = new WeakMap<Actor, Point>();

/** Records the components of a velocity that an obstacle has stopped. */
export function press(actor: Actor, hit: Point, velocity: Point): void {
  if (!hit.x && !hit.y) return;
  const { x = 0, y = 0 } = pressures.get(actor) ?? {};
  pressures.set(actor, { x: hit.x ? velocity.x : x, y: hit.y ? velocity.y : y });
}

export function release(actor: Actor): void {
  pressures.delete(actor);
}

/**
 * The velocity that an actor's body is trying to move at, in pixels a second. A wall sets the velocity to zero, and a
 * sprite that steers in `preUpdate` sets it again only just before the next step. So the push recorded in the last step
 * counts too.
 */
export function headingOf(actor: Actor): Point {
  const [arcade, matter, pressure] = [arcadeBodyOf(actor), matterBodyOf(actor), pressures.get(actor)];
  const along = (axis: 'x' | 'y'): number => {
    const speed =
      matter && Math.abs(matter.velocity[axis]) > TRACE ? 60 * matter.velocity[axis] : arcade?.velocity[axis];
    return speed || pressure?.[axis] || Math.sign((arcade?.acceleration ?? matter?.force)?.[axis] ?? 0);
  };
  return { x: along('x'), y: along('y') };
}

export function checkActor(actor: Actor, caller: string): void {
  if (actor instanceof Phaser.GameObjects.GameObject && actor.scene && Number.isFinite(actor.x + actor.y)) return;
  throw new DungeonError(`${caller} needs a live game object with a position, but got ${quote(actor)}.`);
}
