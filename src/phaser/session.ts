import * as Phaser from 'phaser';
import { DungeonError, type Level } from '../core';
import { contains } from '../core/space/geometry';
import type { Emit } from './events';
import type { StageOptions, TrackOptions } from './options';
import type { Actor, Point } from './physics/actor';
import { ArcadePhysics } from './physics/arcade';
import { MatterPhysics } from './physics/matter';
import type { Physics } from './physics/physics';
import { confine, targetOf, viewAround, viewOf } from './player/camera';
import { Player } from './player/player';
import type { SpriteFactory } from './stage/entity-sprites';
import { Stage } from './stage/stage';
import { Wander } from './stage/wander';

/** All that the plugin holds for one run of its scene, and the work that it does each frame. */
export class Session {
  readonly events = new Phaser.Events.EventEmitter();
  readonly factories = new Map<string, SpriteFactory>();
  readonly colliders = new Set<Actor | Phaser.GameObjects.Group>();
  readonly keys: string[] = [];
  stage?: Stage;
  trackOptions: TrackOptions = {};
  private tracked?: Actor;
  private onStage?: Player;
  private physics?: Physics;
  private wander?: Wander;
  /** Stages replaced during this frame, when a physics step may still be reading their layers. */
  private readonly closed: Stage[] = [];
  private isMidFrame = false;
  private sortedUnder = 0;

  constructor(readonly scene: Phaser.Scene) {}

  readonly emit: Emit = (name, ...args) => this.events.emit(name, ...args);

  /** The tracked game object, unless the game has destroyed it. */
  get hero(): Actor | undefined {
    return this.tracked?.scene && this.tracked;
  }

  get player(): Player | undefined {
    return this.hero && this.onStage;
  }

  private get camera(): Phaser.Cameras.Scene2D.Camera {
    return this.scene.sys.cameras.main;
  }

  /** Builds a stage out of sight, yielding its progress. Whatever stops it early leaves nothing behind. */
  *build(level: Level, options: StageOptions, at?: Point): Generator<number, Stage, void> {
    const stage = new Stage(this.scene, level, options, this.factories);
    let isBuilt = false;
    try {
      yield* stage.build(stage.toCells(viewAround(this.camera, at ?? stage.spawn)));
      this.stage?.cast.saveStates();
      stage.open();
      isBuilt = true;
      return stage;
    } finally {
      if (!isBuilt) this.discard(stage);
    }
  }

  /** Replaces the current stage with one that is built, and moves the hero onto it. */
  enter(stage: Stage, at?: Point): void {
    if (this.stage) this.discard(this.stage);
    else this.listen();
    this.stage = stage;
    this.wander = stage.options.wander ? new Wander(stage) : undefined;
    this.onStage = this.hero && new Player(this, stage, this.hero);
    this.player?.place(at ?? stage.spawn);
    this.player?.settle();
    confine(this.camera, stage);
    const { x, y } = at ?? stage.spawn;
    if (this.trackOptions.camera !== false) this.camera.centerOn(x, y);
    this.physics?.follow(stage);
    this.sortActors(stage);
  }

  track(hero: Actor | undefined, options: TrackOptions): void {
    const { camera, stage, hero: last } = this;
    if (hero && last && hero !== last) {
      throw new DungeonError('Only one player can be tracked. Call untrack() first, or give the others to collide().');
    }
    this.tracked = hero;
    this.trackOptions = hero === last ? { ...this.trackOptions, ...options } : options;
    if (hero !== last) this.onStage = hero && stage && new Player(this, stage, hero);
    const follows = hero && this.trackOptions.camera !== false;
    if (!follows && last && targetOf(camera) === last) camera.stopFollow();
    // Left to itself, startFollow would undo the camera's own rounding and easing.
    if (follows && targetOf(camera) !== hero)
      camera.startFollow(hero, camera.roundPixels, camera.lerp.x, camera.lerp.y);
    if (hero) this.physics?.adopt(hero, this.trackOptions.collide !== false);
    if (stage) this.sortActors(stage);
  }

  /** By now the scene's physics world and cameras may be gone. */
  end(): void {
    this.scene.sys.events.off('preupdate', this.beforePhysics, this).off('postupdate', this.afterPhysics, this);
    this.physics?.destroy();
    this.physics = this.tracked = undefined;
    this.events.removeAllListeners();
    if (this.stage) this.discard(this.stage);
    this.destroyClosed();
  }

  /** Starts late, with the first stage, so that these listeners come after those of the scene's physics. */
  private listen(): void {
    const { sys, physics, matter } = this.scene;
    const colliding = (): Actor[] => this.actors(this.trackOptions.collide !== false);
    if (physics?.world) this.physics = new ArcadePhysics(physics.world, colliding);
    else if (matter?.world) this.physics = new MatterPhysics(matter, colliding);
    if (this.hero) this.physics?.adopt(this.hero, this.trackOptions.collide !== false);
    sys.events.on('preupdate', this.beforePhysics, this).on('postupdate', this.afterPhysics, this);
  }

  /** The game objects given to `collide`, each once, and if asked the hero. */
  private actors(withHero = true): Actor[] {
    const actors = new Set<Actor>(withHero && this.hero ? [this.hero] : []);
    for (const each of this.colliders) {
      if (!each.scene) this.colliders.delete(each);
      else for (const actor of 'getChildren' in each ? each.getChildren() : [each]) actors.add(actor as Actor);
    }
    return [...actors];
  }

  private beforePhysics(_time: number, delta: number): void {
    this.isMidFrame = true;
    this.followView(this.stage!);
    this.wander?.update(delta, this.player?.cell);
    this.player?.update(delta);
    this.physics?.follow(this.stage!);
  }

  private afterPhysics(time: number): void {
    this.isMidFrame = false;
    this.destroyClosed();
    this.followView(this.stage!);
    this.sortActors(this.stage!);
    this.stage!.animate(time);
  }

  private followView(stage: Stage): void {
    const { camera, hero } = this;
    const cell = this.player?.cell;
    stage.cast.readBack();
    // After a teleport an easing camera would cross ground that has no tiles.
    if (stage.slides && hero && targetOf(camera) === hero && !camera.panEffect.isRunning) {
      if (!contains(viewOf(camera), hero.x, hero.y)) camera.centerOn(hero.x, hero.y);
    }
    stage.cover(stage.toCells(viewOf(camera)), cell);
    if (cell) stage.liftRoofAt(cell);
  }

  private sortActors(stage: Stage): void {
    // grid-engine renumbers the layers.
    if (this.sortedUnder !== stage.layers.overhead.depth) stage.cast.sortAll();
    this.sortedUnder = stage.layers.overhead.depth;
    for (const actor of this.actors()) stage.sort(actor);
  }

  private discard(stage: Stage): void {
    stage.close();
    this.closed.push(stage);
    if (!this.isMidFrame) this.destroyClosed();
  }

  private destroyClosed(): void {
    for (const stage of this.closed.splice(0)) {
      this.physics?.forget?.(stage);
      stage.map.destroy();
    }
  }
}
