import * as Phaser from 'phaser';
import type { AsyncOptions, Cell, Entity, Generator, GeneratorChoice, Plan, World } from '../core';
import { parseFields } from '../core/base/check';
import { DungeonError, quote } from '../core/base/errors';
import { finish } from '../core/base/steps';
import { Level } from '../core/model/level';
import { stepsFor } from '../core/pipeline/generate';
import type { CheckedPlan } from '../core/world/checked-plan';
import type { SaveSlot } from '../store';
import type { ThemeChoice } from '../themes';
import type { DungeonEvents } from './events';
import type { Minimap, MinimapOptions } from './minimap';
import { type PlayOptions, STAGE_CHECKS, type StageOptions, type TrackOptions } from './options';
import { type Outfit, outfitOf, partOf, type PluginSpec } from './outfit';
import type { Actor, Point } from './actor';
import type { HourOptions } from './people/daily-life';
import { registerGenerator, toolsOf } from './registry';
import type { SavedGame } from './saved-game';
import { type Colliding, Session } from './session';
import type { CollideOptions, Hit, RayOptions } from './shots/options';
import type { WalkOptions } from './walking/walk-to';
import { splitConfig, type StageConfig } from './stage-config';
import { checkFactory, type SpriteFactory } from './stage/factories';
import type { Stage } from './stage/stage';

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the only way to add to Phaser's types
  namespace Phaser {
    interface Scene {
      /** The `DungeonPlugin`, when it is installed with `mapping: 'dungeon'`. */
      dungeon: Dungeon;
    }
  }
}

type Listener<Name extends keyof DungeonEvents> = (...args: DungeonEvents[Name]) => void;

/**
 * The plugin, which is `this.dungeon` in a scene. It generates and shows levels. Listeners, tracked players and
 * colliders carry over from one stage to the next, and are removed when the scene shuts down.
 */
export class Dungeon extends Phaser.Plugins.ScenePlugin {
  /** @internal Each class from `createPlugin` has its own. */
  protected readonly outfit!: Outfit;
  private running?: Session;
  /**
   * The session that has just ended. It is kept briefly so that the game's own shutdown listeners can still call
   * `save`.
   */
  private ending?: Session;

  /** The stage that shows the current level. */
  get stage(): Stage | undefined {
    return this.running?.stage;
  }

  /** The world that `play` started. It is undefined again once another level is generated or shown. */
  get world(): World | undefined {
    return this.running?.journey?.world;
  }

  /**
   * The name of the save slot that `playAndSave` is using. It differs from the slot that was passed only if that slot
   * could not be used.
   */
  get slotName(): string | undefined {
    return this.running?.journey?.saving?.slotName;
  }

  /**
   * The tracked game objects, in the order in which they were tracked. The array is a snapshot, which later changes do
   * not affect.
   */
  get players(): readonly Actor[] {
    return this.running?.heroes ?? [];
  }

  /**
   * The keys that the players hold and share: the colour of each key picked up and not yet used. A game may change the
   * array.
   */
  get keys(): string[] {
    return this.session.keys;
  }

  /** The hour of the day that NPC schedules follow, if the game has set one. It is saved. */
  get hour(): number | undefined {
    return (this.world ?? this.running)?.hour;
  }

  override boot(): void {
    this.outfit.ensureHero?.(this.systems!, this.outfit.themes);
    // `load.scenePlugin` creates a plugin at each restart, and the base class would leave each one listening for a
    // `boot` that has already happened.
    this.systems!.events.off('boot', this.boot, this);
  }

  /**
   * Generates a level and shows it in place of the current one. It also empties `keys`.
   *
   * @throws DungeonError for a config that is invalid or impossible. The old stage then stays as it was.
   */
  generate<Choice extends GeneratorChoice = 'rooms'>(config?: StageConfig<Choice>): Stage {
    const [core, options] = splitConfig(config as StageConfig, this.outfit);
    return this.session.present(finish(stepsFor(core, toolsOf(this.game, this.outfit))), options, { keys: [] });
  }

  /**
   * Like `generate`, but spread over frames at about 4 ms each, while the old stage keeps running. It rejects with an
   * `AbortError` if the scene shuts down or another stage is requested first.
   */
  async generateAsync<Choice extends GeneratorChoice = 'rooms'>(
    config?: StageConfig<Choice>,
    options: AsyncOptions = {},
  ): Promise<Stage> {
    return partOf(this.outfit, 'slices').generateAsync(this.session, config as StageConfig, options);
  }

  /** Shows any level in place of the current one, and moves the tracked players to its start. */
  show(level: Level, options: StageOptions = {}): Stage {
    if (!(level instanceof Level)) throw new DungeonError(`show needs a Level, but got ${quote(level)}.`);
    const journey = level === this.stage?.level ? this.session.journey : undefined;
    return this.session.present(level, parseFields(options, 'stage', STAGE_CHECKS), {}, journey);
  }

  /**
   * Plays a world from its start or, given what `save` returned, from where it was saved. Exits then lead where the
   * plan says.
   *
   * @throws DungeonError for an invalid plan or save. The running game is then unchanged.
   */
  play<const Given extends Plan>(
    plan: Given & NoInfer<CheckedPlan<Given>>,
    saved?: unknown,
    options: PlayOptions = {},
  ): Stage {
    return partOf(this.outfit, 'worlds').Journey.start(this.session, plan, saved, options);
  }

  /**
   * Loads and plays the world saved in a slot, or a new one, and autosaves to that slot. Storage errors go to the
   * `error` event, and the game continues. It rejects for an invalid plan, and with an `AbortError` in the same cases
   * as `generateAsync`.
   */
  async playAndSave<const Given extends Plan>(
    plan: Given & NoInfer<CheckedPlan<Given>>,
    slot: SaveSlot,
    options: PlayOptions = {},
  ): Promise<Stage> {
    return partOf(this.outfit, 'worlds').Saving.start(this.session, plan, slot, options);
  }

  /** Saves the game that `playAndSave` started, as it is now. Resolves to whether it was stored. */
  async saveNow(): Promise<boolean> {
    return partOf(this.outfit, 'worlds').Saving.saveNow(this.session);
  }

  /**
   * Teleports the players to any floor of the world, and returns its stage. It returns undefined if a `travel` listener
   * vetoed the trip or threw, or if the trip must wait for `world.loaded`.
   */
  goTo(place: string, depth = 1): Stage | undefined {
    return partOf(this.outfit, 'worlds').Journey.goTo(this.session, { place, depth });
  }

  /**
   * Returns a save game as plain JSON, for `play` or `resume`: the world, or else the level, with the players'
   * positions and keys.
   */
  save(): SavedGame {
    return partOf(this.outfit, 'saves').saveGame(this.running?.stage ? this.running : this.ending);
  }

  /**
   * Loads and shows a single saved level, with the players where they stood. Pass the level's original config to supply
   * what a save cannot hold: the theme, the stage options and spawn rules that have functions.
   *
   * @throws DungeonError for an invalid save. The running game is then unchanged.
   */
  resume<Choice extends GeneratorChoice = 'rooms'>(saved: unknown, config?: StageConfig<Choice>): Stage {
    return partOf(this.outfit, 'saves').resume(this.session, saved, config as StageConfig);
  }

  /**
   * Shows a test level with every tile arrangement that a theme draws, labelled with tile indexes. Drag to look around.
   */
  preview(theme: ThemeChoice): Stage {
    return partOf(this.outfit, 'preview').showPreview(this.session, theme);
  }

  /** Adds a minimap of the discovered cells, with the player and the exits. */
  addMinimap(options: MinimapOptions = {}): Minimap {
    return partOf(this.outfit, 'minimap').addMinimap(this.session, options);
  }

  /**
   * Hides every stage from a camera, such as a HUD camera: the layers, fog and sprites, the players, and everything
   * given to `collide`.
   */
  hideFrom(camera: Phaser.Cameras.Scene2D.Camera): this {
    if (!this.scene!.sys.cameras.cameras.includes(camera)) {
      throw new DungeonError(`hideFrom needs one of this scene's cameras, but got ${quote(camera)}.`);
    }
    this.session.blindCameras.add(camera);
    this.session.hideFromCameras();
    return this;
  }

  /** Registers a generator, so that a config in any scene of the game can refer to it by name. */
  register(generator: Generator): this {
    registerGenerator(this.game, generator);
    return this;
  }

  /**
   * Tracks game objects as players, with or without physics bodies. Call it again to add more players, or to change a
   * player's options.
   */
  track(heroes: Actor | readonly Actor[], options: TrackOptions = {}): this {
    partOf(this.outfit, 'tracking').track(this.session, heroes, options);
    return this;
  }

  /** Stops tracking some players, or by default all of them. */
  untrack(heroes?: Actor | readonly Actor[]): this {
    if (this.running) partOf(this.outfit, 'tracking').untrack(this.running, heroes);
    return this;
  }

  /**
   * Makes game objects, or a group's members, collide with walls, closed doors and solid entities, and sorts them by
   * depth.
   */
  collide(objects: Colliding | readonly Colliding[], options?: CollideOptions): this {
    partOf(this.outfit, 'tracking').collide(this.session, objects, options);
    return this;
  }

  /** Casts a ray between two points in pixels, and returns the first thing that it hits, if any. */
  raycast(from: Point, to: Point, options?: RayOptions): Hit | undefined {
    return partOf(this.outfit, 'shots').raycast(this.session, from, to, options);
  }

  /** Whether there is a line of sight between two points in pixels, such as two sprites. */
  canSee(from: Point, to: Point): boolean {
    return partOf(this.outfit, 'shots').canSee(this.session, from, to);
  }

  /** Finds a path to a cell and walks an actor along it. Resolves to whether the actor arrived. */
  walkTo(actor: Actor, cell: Cell, options?: WalkOptions): Promise<boolean> {
    return partOf(this.outfit, 'walking').walkTo(this.session, actor, cell, options);
  }

  /**
   * Sets the hour of the day, modulo 24. NPCs walk to where their schedules put them at that hour. The first call
   * teleports them there.
   */
  setHour(hour: number, options?: HourOptions): this {
    partOf(this.outfit, 'people').setHour(this.session, hour, options);
    return this;
  }

  /**
   * Registers a factory that creates your own game objects for a `'kind'` or a `'kind.variant'` of entity, on this
   * stage and later ones.
   */
  spawnWith(kind: string, factory: SpriteFactory): this {
    checkFactory(kind, factory);
    this.session.spawnWith(kind, factory);
    return this;
  }

  /**
   * Makes a player, by default the first, interact with an entity beside them or across a counter. NPCs take priority.
   * Returns that entity.
   */
  interact(player?: Actor): Entity | undefined {
    return partOf(this.outfit, 'tracking').interact(this.session, player);
  }

  /**
   * For turn-based games: makes a player walk into whatever is in a cell, and returns whether they may now step there.
   */
  bump(cell: Cell, player?: Actor): boolean {
    return partOf(this.outfit, 'tracking').bump(this.session, cell, player);
  }

  /**
   * Breaks a breakable entity as a push would, such as for a sword or a bomb. The `break` event gets `player`, if
   * given. Returns false for any other entity.
   */
  smash(entity: Entity, player?: Actor): boolean {
    return partOf(this.outfit, 'tracking').smash(this.session, entity, player);
  }

  /** Calls `listener` each time the event is raised, on this stage and later ones, until the scene shuts down. */
  on<Name extends keyof DungeonEvents>(name: Name, listener: Listener<Name>, context?: unknown): this {
    return this.listen({ name, listener, context, isOnce: false });
  }

  /** Calls `listener` only the next time the event is raised. */
  once<Name extends keyof DungeonEvents>(name: Name, listener: Listener<Name>, context?: unknown): this {
    return this.listen({ name, listener, context, isOnce: true });
  }

  /** Removes a listener. With no `listener`, removes all listeners of that event. */
  off<Name extends keyof DungeonEvents>(name: Name, listener?: Listener<Name>, context?: unknown): this {
    this.running?.listeners.remove(name, listener, context);
    return this;
  }

  /**
   * Created on first use, because Phaser also adds the plugin to scenes that never use it, and to some scenes after
   * they have started.
   */
  private get session(): Session {
    if (this.running) return this.running;
    const { events, game } = this.scene!.sys;
    if (!game) throw new DungeonError('This scene has been removed from the game.');
    const session = new Session(this.scene!, this.outfit);
    // Removing a scene raises `destroy` without `shutdown`.
    const end = (): void => {
      events.off('shutdown', end).off('destroy', end);
      session.end();
      [this.running, this.ending] = [undefined, session];
      queueMicrotask(() => (this.ending = undefined));
    };
    events.on('shutdown', end).on('destroy', end);
    return (this.running = session);
  }

  private listen(entry: Parameters<Session['listeners']['add']>[0]): this {
    if (entry.name === 'terrain') this.session.use(partOf(this.outfit, 'shots').Underfoot);
    this.session.listeners.add(entry);
    return this;
  }
}

/** The class of a plugin, to be installed in a game's config. */
export type PluginClass = new (...given: ConstructorParameters<typeof Phaser.Plugins.ScenePlugin>) => Dungeon;

/**
 * Creates a plugin class with only the generators, themes and parts that you pass, so that a bundler can leave out the
 * rest.
 */
export function createPlugin(spec: PluginSpec): PluginClass {
  const outfit = outfitOf(spec);
  return class extends Dungeon {
    protected override readonly outfit = outfit;
  };
}
