import type { Size } from '../../core/base/geometry';
import { type Actor, arcadeBodyOf, boxOf, matterBodyOf, middleOf, moveActor, type Point } from '../actor';

/**
 * Moves an actor through its physics engine, so that it still collides with other bodies and a game can animate it from
 * its velocity.
 */
export interface Drive {
  /** The centre of the body, valid between a frame's physics steps. */
  readonly middle: Point;
  /** The length of the next physics step in seconds, if it does not depend on the frame. */
  readonly stepTime?: number;
  /** Moves the body by a tiny distance, between a frame's physics steps. */
  nudge(by: Point): void;
  /** In pixels a second. */
  steer(velocity: Point, seconds: number): void;
}

/** Returns undefined for an actor that no physics engine moves. */
export function driveOf(actor: Actor, tile: Size): Drive | undefined {
  const arcade = arcadeBodyOf(actor);
  if (arcade?.enable && arcade.moves) {
    return {
      middle: middleOf(arcade),
      stepTime: arcade.world.fixedStep ? 1 / arcade.world.fps : undefined,
      nudge: (by) => void arcade.position.add(by),
      steer({ x, y }, seconds) {
        // Drag is taken off before the move, and would bend the line.
        const along = (speed: number, drag: number): number =>
          !arcade.allowDrag || !drag
            ? speed
            : arcade.useDamping
              ? speed / drag ** seconds
              : speed + Math.sign(speed) * drag * seconds;
        arcade.setVelocity(along(x, arcade.drag.x), along(y, arcade.drag.y));
      },
    };
  }
  const matter = matterBodyOf(actor);
  if (!matter || matter.isStatic) return undefined;
  return {
    middle: middleOf(boxOf(actor, tile)),
    stepTime: 1 / 60,
    nudge: (by) => moveActor(actor, { x: actor.x + by.x, y: actor.y + by.y }),
    steer({ x, y }, seconds) {
      const { body } = actor.scene.matter;
      const unit = 60 * Math.max(0.1, 1 - 60 * seconds * matter.frictionAir);
      (actor as Actor & { setAwake?(): void }).setAwake?.();
      body.setVelocity(matter, { x: x / unit, y: y / unit });
      // A box that has rotated no longer fits its path.
      body.setAngularVelocity(matter, 0);
    },
  };
}
