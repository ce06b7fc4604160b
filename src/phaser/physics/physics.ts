import type { Box } from '../../core';
import type { Stage } from '../stage/stage';
import { type Actor, moveActor, type Point } from '../actor';
import { Mover } from './mover';

/** What a `Physics` needs of the plugin. */
export interface Bodies {
  readonly heroes: readonly Actor[];
  /** The actors that collide with walls. */
  colliding(): readonly Actor[];
  /** Runs work that has no caller to throw to, and reports any error through the `error` event. */
  guard(work: () => void): void;
}

/**
 * Restricts the bodies of one physics engine to the moves that the `Mover` allows. A subclass hooks into its engine's
 * steps.
 */
export abstract class Physics {
  protected mover?: Mover;
  private trails = new WeakMap<Actor, Point[]>();
  /** The hero that the mover last asked about. The points in the mover's `trail` belong to this hero. */
  private moving?: Actor;

  constructor(protected readonly bodies: Bodies) {}

  /** Makes a stage the one that bodies collide with. */
  follow(stage: Stage): void {
    this.trails = new WeakMap();
    this.mover = new Mover(stage, (actor) => {
      if (!this.bodies.heroes.includes(actor)) return false;
      this.fileTrail();
      this.moving = actor;
      return true;
    });
  }

  /**
   * Deals with what has happened outside the engine's steps: positions that the game has set, and obstacles that have
   * appeared.
   */
  settleAll(): void {
    this.forEachBody((actor, box) => shift(actor, box, this.mover!.settle(actor, box, this.wasShoved?.(actor, box))));
    this.mover!.forgetChanges();
  }

  /** Accepts a body's current position as a teleport, without checking the path to it. */
  restart(actor: Actor): void {
    this.mover?.forget(actor);
  }

  isInsideObstacle(actor: Actor): boolean {
    const box = this.boxOf(actor);
    return !!box && this.mover!.isInside(actor, box);
  }

  /** The points that a hero's body has passed since the last call. */
  takeTrail(hero: Actor): Point[] {
    this.fileTrail();
    return this.trails.get(hero)?.splice(0) ?? [];
  }

  /** Sets a body up as a player's. */
  abstract adopt(hero: Actor, collides: boolean): void;

  /** Removes whatever still refers to a stage's layers. */
  forget?(stage: Stage): void;

  abstract destroy(): void;

  /** The box, in pixels, that must stay clear of obstacles, or `undefined` for an actor whose body does not collide. */
  protected abstract boxOf(actor: Actor): Box | undefined;

  /** Whether the engine has pushed a body since its last step. */
  protected wasShoved?(actor: Actor, box: Box): boolean;

  protected forEachBody(visit: (actor: Actor, box: Box) => void): void {
    for (const actor of this.bodies.colliding()) {
      const box = this.boxOf(actor);
      if (box) this.bodies.guard(() => visit(actor, box));
      else this.mover!.forget(actor);
    }
  }

  private fileTrail(): void {
    const { moving, trails } = this;
    const { trail } = this.mover!;
    if (moving && trail.length > 0) trails.set(moving, [...(trails.get(moving) ?? []), ...trail.splice(0)]);
  }
}

/** Moves an actor by the offset from `from` to `to`. */
export function shift(actor: Actor, from: Point, to: Point): void {
  if (from.x === to.x && from.y === to.y) return;
  moveActor(actor, { x: actor.x + (to.x - from.x), y: actor.y + (to.y - from.y) });
}

/**
 * The direction in which a body is steered, scaled to the length of its move. The force is used if there is one,
 * because a body that a force pushes against a wall builds up no velocity.
 */
export function intentOf(move: Point, force: Point): Point {
  const scale = Math.hypot(move.x, move.y) / Math.hypot(force.x, force.y);
  return Number.isFinite(scale) ? { x: force.x * scale, y: force.y * scale } : move;
}
