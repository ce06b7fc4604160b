import type * as Phaser from 'phaser';
import type { Box } from '../../core';
import type { Stage } from '../stage/stage';
import { type Actor, arcadeBodyOf, boxOf, type Point, press } from '../actor';
import { SKIN } from './mover';
import { isFlier, mannerOf, overseers } from './overseer';
import { type Bodies, intentOf, Physics } from './physics';
import { ROUNDING } from './sweep';

type World = Phaser.Physics.Arcade.World;

/** How far a body has come in the current step. */
interface Progress {
  readonly start: Point;
  /** Where the mover has brought it so far. */
  at: Point;
  readonly hit: { x: number; y: number };
}

/**
 * Sweeps bodies against the current stage after each physics step, so there is no Arcade collider that could go out of
 * date.
 */
export class ArcadePhysics extends Physics {
  private readonly progress = new Map<Actor, Progress>();
  private readonly stock: World['collideSpriteVsTilemapLayer'];

  constructor(
    private readonly world: World,
    bodies: Bodies,
  ) {
    super(bodies);
    world.on('worldstep', this.afterStep, this);
    this.stock = world.collideSpriteVsTilemapLayer;
    world.collideSpriteVsTilemapLayer = (...args) => this.collideWithLayer(...args);
  }

  override follow(stage: Stage): void {
    super.follow(stage);
    this.progress.clear();
    const { x, y, width, height } = stage.toPixels(stage.level.bounds);
    this.world.setBounds(x, y, width, height);
  }

  override settleAll(): void {
    this.progress.clear();
    this.mover!.settleWith(() => super.settleAll());
  }

  adopt(hero: Actor, isStopped: boolean): void {
    if (isStopped) arcadeBodyOf(hero)?.setCollideWorldBounds(true);
  }

  /** A game's own collider on a destroyed layer would throw at the next step. */
  override forget(stage: Stage): void {
    const layers: unknown[] = Object.values(stage.layers);
    for (const collider of [...this.world.colliders.update()] as Phaser.Physics.Arcade.Collider[]) {
      if ([collider.object1, collider.object2].flat().some((object) => layers.includes(object))) collider.destroy();
    }
  }

  destroy(): void {
    this.world.off('worldstep', this.afterStep, this);
    this.world.collideSpriteVsTilemapLayer = this.stock;
  }

  protected boxOf(actor: Actor): Box | undefined {
    return collides(actor) ? boxOf(actor, this.mover!.stage.painter.tileSize) : undefined;
  }

  /** Detects a push from a call of `physics.collide` in a scene's `update`. */
  protected override wasShoved(actor: Actor, box: Box): boolean {
    const body = arcadeBodyOf(actor)!;
    return !body.touching.none && !body.position.equals(body.prev) && isAt(body.position, box);
  }

  /** Handles a game's own collider on the walls layer. Other layers and other maps are left to Arcade. */
  private collideWithLayer(...args: Parameters<World['collideSpriteVsTilemapLayer']>): boolean {
    const { world, mover } = this;
    const [object, layer, , process, context, isOverlap] = args;
    const actor = object as Actor;
    if (!mover || layer !== mover.stage.layers.walls || isOverlap) return this.stock.apply(world, args);
    // Sweep the body to just inside what it hits. The collider's callback then fires at any speed, and the hero is
    // still nudged into gaps.
    const place = collides(actor) && mover.placeOf(actor);
    if (place && !isAt(arcadeBodyOf(actor)!.position, place)) this.bodies.guard(() => this.advance(actor, SKIN));
    if (isFlier(actor)) {
      args[3] = (sprite, tile) =>
        !this.isFlownOver(tile as Phaser.Tilemaps.Tile) && (!process || process.call(context, sprite, tile));
    }
    // Doors and furniture collide as blank tiles, which Arcade would skip.
    const usual = world.tileFilterOptions;
    world.tileFilterOptions = { ...usual, isNotEmpty: false };
    try {
      return this.stock.apply(world, args);
    } finally {
      world.tileFilterOptions = usual;
    }
  }

  private isFlownOver(tile: Phaser.Tilemaps.Tile): boolean {
    const { level, window } = this.mover!.stage;
    const { walkable, flyable } = level.traitsAt(window.x + tile.x, window.y + tile.y);
    return flyable && !walkable;
  }

  private afterStep(): void {
    const overseer = overseers.get(this.world.scene);
    overseer?.refresh();
    for (const actor of this.bodies.colliding()) {
      if (collides(actor)) this.bodies.guard(() => this.finishStep(actor));
      else this.mover!.forget(actor);
    }
    this.progress.clear();
    overseer?.deliver();
  }

  private finishStep(actor: Actor): void {
    const body = arcadeBodyOf(actor)!;
    const hit = this.advance(actor, 0);
    const isBrushing = this.mover!.isBrushing(actor, hit, body.velocity);
    if (!hit.x && !hit.y) return;
    const { velocity, bounce, blocked, position, prevFrame, moves } = body;
    for (const axis of ['x', 'y'] as const) {
      if (hit[axis] * velocity[axis] > 0 && (bounce[axis] > 0 || !isBrushing))
        velocity[axis] = -velocity[axis] * bounce[axis] || 0;
    }
    if (hit.x) blocked[hit.x > 0 ? 'right' : 'left'] = true;
    if (hit.y) blocked[hit.y > 0 ? 'down' : 'up'] = true;
    blocked.none = false;
    if (!moves || !mannerOf(actor)?.hits?.hasNews) return;
    // Arcade moves the game object only at the end of the frame, but `onHit` must find it where it hit.
    actor.x += position.x - prevFrame.x;
    actor.y += position.y - prevFrame.y;
    prevFrame.copy(position);
  }

  /**
   * Sweeps the part of this step's move that has not been swept yet, and returns the directions in which the body hit
   * something. The body ends `depth` pixels inside the obstacle.
   */
  private advance(actor: Actor, depth: number): Point {
    const body = arcadeBodyOf(actor)!;
    const { position, prev, width, height, velocity, acceleration } = body;
    const mover = this.mover!;
    let progress = this.progress.get(actor);
    // If a callback has reset the body, its step starts again.
    const isNew = progress?.start.x !== prev.x || progress.start.y !== prev.y || !mover.placeOf(actor);
    if (!progress || isNew) {
      progress = { start: { x: prev.x, y: prev.y }, at: prev, hit: { x: 0, y: 0 } };
      // Only a game's own collider leaves a step half done.
      if (depth > 0) this.progress.set(actor, progress);
      mover.accept(actor, { x: prev.x, y: prev.y, width, height });
    }
    const move = { x: position.x - progress.at.x, y: position.y - progress.at.y };
    const steering = acceleration.x || acceleration.y ? intentOf(velocity, acceleration) : velocity;
    const intent = isNew ? steering : undefined;
    const { box, hit } = mover.move(actor, move, intent);
    if (intent) press(actor, hit, intent);
    progress.at = box;
    progress.hit.x ||= hit.x;
    progress.hit.y ||= hit.y;
    position.set(box.x + depth * hit.x, box.y + depth * hit.y);
    body.updateCenter();
    return progress.hit;
  }
}

function collides(actor: Actor): boolean {
  const body = arcadeBodyOf(actor);
  return !!body?.enable && !body.checkCollision.none;
}

function isAt(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) <= ROUNDING;
}
