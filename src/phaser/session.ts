import type * as Phaser from 'phaser';
import type { Box, Cell, Level } from '../core';
import { grow, isSameBox } from '../core/base/geometry';
import { finish } from '../core/base/steps';
import { BlindCameras } from './blind-cameras';
import type { Emit } from './events';
import type { Journey } from './journey';
import { Listeners } from './listeners';
import type { StageOptions, TrackOptions } from './options';
import { findPart, type Outfit, partOf } from './outfit';
import type { Actor, Point } from './actor';
import type { Physics } from './physics/physics';
import { confine, viewAround, viewOf } from './stage/camera';
import type { Party } from './player/party';
import { Reporter } from './reporter';
import type { SpriteFactory } from './stage/factories';
import { Stage } from './stage/stage';
import type { System, SystemClass } from './system';

/**
 * Chunks up to this many cells beyond the window are generated in advance, one per frame, so that no frame has to
 * generate several.
 */
const LOOK_AHEAD = 24;

export type Colliding = Actor | Phaser.GameObjects.Group;

/** Where the players are placed on a new stage. */
export interface Arrival {
  /** By default the level's start. */
  readonly cell?: Cell;
  /** The exact position stored in a save, in cells with fractions. */
  readonly stood?: Point;
  /** The same for each player after the first. */
  readonly partners?: readonly Point[];
  /** Replaces the keys that the players hold. */
  readonly keys?: readonly string[];
}

/** The plugin's state from a scene's start to its shutdown, and the work that it does each frame. */
export class Session {
  readonly listeners = new Listeners();
  readonly reporter: Reporter;
  readonly factories = new Map<string, SpriteFactory>();
  readonly colliders = new Set<Colliding>();
  readonly minimaps = new Set<Phaser.GameObjects.GameObject>();
  readonly blindCameras = new BlindCameras();
  readonly keys: string[] = [];
  stage?: Stage;
  journey?: Journey;
  /** The hour that the game has set. In a world, the world's `hour` overrides it. */
  hour?: number;
  /** Stops the `generateAsync` or `playAndSave` that is under way. */
  pending?: AbortController;
  readonly systems = new Map<SystemClass, System>();
  /** Set only if the plugin has the part `tracking`. */
  readonly party?: Party;
  /**
   * Stages that were replaced during this frame. They are destroyed later, because a physics step may still be reading
   * their layers.
   */
  private readonly closed: Stage[] = [];
  private isMidFrame = false;
  private lastWindow?: Box;
  private lastViews: Box[] = [];

  constructor(
    readonly scene: Phaser.Scene,
    readonly outfit: Outfit,
  ) {
    this.reporter = new Reporter(scene.sys.game, (error) => {
      const unheard = this.listeners.has('error') ? this.listeners.call('error', [error]) : [error];
      for (const each of unheard) reportError(each);
    });
    this.party = findPart(outfit, 'tracking')?.createParty(this);
  }

  readonly emit: Emit = (name, ...args) => {
    const faults = this.listeners.call(name, args);
    for (const error of faults) this.report(error);
    return faults.length === 0;
  };

  /**
   * Raises the `error` event. With no listener, it reports the error to the page like an uncaught error. It never
   * throws, and may be called at any time, even after the scene has ended. An error that keeps recurring is reported
   * only once.
   */
  report(error: unknown): void {
    this.reporter.report(error);
  }

  /** Runs work that has no caller to throw to, and reports any error from it. */
  guard(work: () => void): void {
    this.reporter.guard(work);
  }

  /** Returns this session's instance of a system, creating it on first use. */
  use<Made extends System>(Class: SystemClass<Made>): Made {
    if (!this.systems.has(Class)) {
      const system = new Class(this);
      this.systems.set(Class, system);
      if (this.stage) system.enter?.(this.stage);
    }
    return this.systems.get(Class) as Made;
  }

  /** The tracked game objects, in the order in which they were given. */
  get heroes(): readonly Actor[] {
    return this.party?.roster.heroes ?? [];
  }

  /** The first player's options, together with the options that all players share. */
  get trackOptions(): TrackOptions {
    return this.party?.roster.options ?? {};
  }

  get physics(): Physics | undefined {
    return this.party?.physics;
  }

  get camera(): Phaser.Cameras.Scene2D.Camera {
    return this.scene.sys.cameras.main;
  }

  /**
   * Builds a stage while it is hidden, yielding its progress. If it is stopped early, the partly built stage is
   * destroyed.
   */
  *build(
    level: Level,
    options: StageOptions,
    { cell = level.start, stood }: Arrival,
  ): Generator<{ progress: number }, Stage, void> {
    const stage = new Stage(this.scene, level, options, stood ?? { x: cell.x + 0.5, y: cell.y + 0.5 }, this);
    let isBuilt = false;
    try {
      this.stage?.handBack();
      const view = stage.toCells(viewAround(this.camera, stage.spawn));
      yield* stage.build(view);
      stage.open(view);
      isBuilt = true;
      return stage;
    } finally {
      if (!isBuilt) this.discard(stage);
    }
  }

  /**
   * Replaces the current stage with a built one, and moves the players onto it. The current world ends unless its
   * `journey` is passed.
   */
  enter(stage: Stage, arrival: Arrival, journey?: Journey): Stage {
    this.party?.leaveRooms();
    this.pending?.abort();
    this.journey?.halt();
    if (journey !== this.journey) this.journey?.end();
    if (this.stage) this.discard(this.stage);
    else this.listen();
    if (arrival.keys) this.keys.splice(0, Infinity, ...arrival.keys);
    this.stage = stage;
    this.journey = journey;
    confine(this.camera, stage);
    if (this.trackOptions.camera !== false) this.camera.centerOn(stage.spawn.x, stage.spawn.y);
    this.party?.enter(stage, arrival);
    stage.sight.configure(this.trackOptions);
    stage.sortAll(this.actors());
    this.tell((system) => system.enter?.(stage));
    for (const part of this.outfit.parts) this.guard(() => part.onStage?.(this, stage));
    this.hideFromCameras();
    this.emit('stage', stage);
    return stage;
  }

  /** Builds a stage and enters it, in one go. */
  present(level: Level, options: StageOptions, arrival: Arrival, journey?: Journey): Stage {
    return this.enter(finish(this.build(level, options, arrival)), arrival, journey);
  }

  /** Registers a sprite factory. If it throws on the current stage, the previous factory is restored. */
  spawnWith(name: string, factory: SpriteFactory): void {
    const { factories, stage } = this;
    const last = factories.get(name);
    factories.set(name, factory);
    try {
      stage?.entitySprites.respawn(name);
    } catch (error) {
      if (last) factories.set(name, last);
      else factories.delete(name);
      stage?.entitySprites.respawn(name);
      throw error;
    }
  }

  hideFromCameras(): void {
    const { stage, blindCameras } = this;
    if (stage)
      blindCameras.ignore(() => [...Object.values(stage.layers), ...stage.entitySprites.all, ...this.actors()]);
  }

  colliding(): Actor[] {
    return this.party?.colliding() ?? [];
  }

  /** By now the scene's physics world and cameras may be gone. */
  end(): void {
    this.scene.sys.events
      .off('preupdate', this.beforePhysics, this)
      .off('postupdate', this.afterPhysics, this)
      .off('prerender', this.beforeRender, this);
    this.pending?.abort();
    this.journey?.end();
    this.tell((system) => system.end?.());
    this.party?.end();
    this.isMidFrame = false;
    for (const minimap of this.minimaps) minimap.destroy();
    if (this.stage) this.discard(this.stage);
    this.listeners.clear();
    this.reporter.destroy();
  }

  /** Called with the first stage and not earlier, so that these listeners run after those of the scene's physics. */
  private listen(): void {
    const { sys, physics, matter } = this.scene;
    // Throws if the physics part is missing. Either part includes `tracking`, whose party starts the physics.
    if (physics?.world || matter?.world) partOf(this.outfit, physics?.world ? 'arcade' : 'matter');
    sys.events
      .on('preupdate', this.beforePhysics, this)
      .on('postupdate', this.afterPhysics, this)
      .on('prerender', this.beforeRender, this);
  }

  /** The game objects given to `collide`, each listed once, and the players too if `withHeroes` is true. */
  actors(withHeroes = true): Actor[] {
    return this.party?.actors(withHeroes ? this.heroes : []) ?? [];
  }

  // Any step of a frame may raise an event that replaces the stage, so each reads `this.stage` afresh.
  private beforePhysics(_time: number, delta: number): void {
    this.isMidFrame = true;
    this.guard(() => this.stage!.catchUp());
    this.guard(() => this.party?.settle());
    this.guard(() => this.followView());
    this.guard(() => this.stage!.wander?.update(delta, this.heroes));
    this.tell((system) => system.beforePhysics?.(delta));
    this.party?.update(delta);
  }

  private afterPhysics(time: number, delta: number): void {
    this.isMidFrame = false;
    this.destroyClosed();
    this.guard(() => this.journey?.update(delta));
    this.guard(() => this.stage!.catchUp());
    this.party?.afterPhysics(delta);
    this.tell((system) => system.afterPhysics?.(time, delta));
    this.guard(() => this.followView());
    this.guard(() => this.finishFrame(time, delta));
  }

  /** This runs even while the scene is paused. */
  private beforeRender(): void {
    this.guard(() => this.stage!.redraw());
    this.guard(() => this.followLateCameras());
    this.tell((system) => system.beforeRender?.());
    this.hideFromCameras();
  }

  private tell(call: (system: System) => void): void {
    for (const system of this.systems.values()) this.guard(() => call(system));
  }

  private finishFrame(time: number, delta: number): void {
    const { level, window, tiles, sight, entitySprites, animateTiles } = this.stage!;
    this.stage!.sortAll(this.actors());
    sight.fog?.hide(this.actors(false));
    animateTiles(time);
    entitySprites.animate(time, delta);
    // Generating chunks in advance is skipped in a frame in which the window moved, since that frame has done enough
    // work.
    if (window === this.lastWindow) tiles.windows.every(({ box }) => level.prepare(grow(box, LOOK_AHEAD)));
    this.lastWindow = window;
  }

  /** A game may move a camera after the scene's update, or while the scene is paused. */
  private followLateCameras(): void {
    const views = [...this.views().values()];
    const { lastViews } = this;
    if (views.length === lastViews.length && views.every((view, at) => isSameBox(view, lastViews[at]))) return;
    this.followView();
    this.stage!.fog?.hide(this.actors(false));
    this.scene.sys.depthSort();
  }

  /** The cells in view of each camera that shows the stage. */
  private views(): Map<Phaser.Cameras.Scene2D.Camera, Box> {
    const stage = this.stage!;
    const showing = this.scene.sys.cameras.cameras.filter((each) => each.visible && stage.tiles.isShownBy(each));
    return new Map(showing.map((each) => [each, stage.toCells(viewOf(each))]));
  }

  private followView(): void {
    const { camera, party } = this;
    const stage = this.stage!;
    party?.cameras.keepUp(stage);
    const views = this.views();
    this.lastViews = [...views.values()];
    if (party?.lookAround(stage, views)) return;
    const view = views.get(camera) ?? stage.toCells(viewOf(camera));
    stage.cover(view, views);
    if (stage.isOpen) stage.sight.update([{ camera, view, stream: this.trackOptions.stream }]);
  }

  private discard(stage: Stage): void {
    this.guard(() => stage.close());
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
