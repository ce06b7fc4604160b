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

/** Puts levels in a scene. Listeners, tracking and colliders outlive each stage, and end when the scene shuts down. */
export class Dungeon extends Phaser.Plugins.ScenePlugin {
  /** @internal Each class from `createPlugin` has its own. */
  protected readonly outfit!: Outfit;
  private running?: Session;
  /** The run that has just ended, kept for the moment in which the game's own shutdown listeners may save it. */
  private ending?: Session;

  /** The level that is in the scene now. */
  get stage(): Stage | undefined {
    return this.running?.stage;
  }

  /** The world that `play` began, until another level is generated or shown. */
  get world(): World | undefined {
    return this.running?.journey?.world;
  }

  /** The name of the slot that `playAndSave` saves in: the one that it was given, unless that one could not be used. */
  get slotName(): string | undefined {
    return this.running?.journey?.saving?.slotName;
  }

  /** The tracked game objects, in the order in which they were given. Later changes leave this array alone. */
  get players(): readonly Actor[] {
    return this.running?.heroes ?? [];
  }

  /** The key ring, which all players share: the colour of each key picked up and not yet used. A game may change it. */
  get keys(): string[] {
    return this.session.keys;
  }

  /** The hour that people keep, if the game has set one. A save keeps it. */
  get hour(): number | undefined {
    return (this.world ?? this.running)?.hour;
  }

  override boot(): void {
    this.outfit.ensureHero?.(this.systems!, this.outfit.themes);
    // `load.scenePlugin` makes a plugin at each restart, and the base class would have each wait for a boot that is past.
    this.systems!.events.off('boot', this.boot, this);
  }

  /**
   * Makes a level and shows it in place of the current one, with an empty key ring.
   *
   * @throws DungeonError for a request that cannot be met. The old stage then stays as it was.
   */
  generate<Choice extends GeneratorChoice = 'rooms'>(config?: StageConfig<Choice>): Stage {
    const [core, options] = splitConfig(config as StageConfig, this.outfit);
    return this.session.present(finish(stepsFor(core, toolsOf(this.game, this.outfit))), options, { keys: [] });
  }

  /**
   * `generate` in slices of about 4 ms a frame, while the old stage plays on. It rejects with an `AbortError` if the scene
   * shuts down or another stage is asked for first.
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
   * Plays a world: from its start or, given what `save` returned, from where that was made. Exits then lead where the plan says.
   *
   * @throws DungeonError for a faulty plan or save. The running game is then untouched.
   */
  play<const Given extends Plan>(
    plan: Given & NoInfer<CheckedPlan<Given>>,
    saved?: unknown,
    options: PlayOptions = {},
  ): Stage {
    return partOf(this.outfit, 'worlds').Journey.start(this.session, plan, saved, options);
  }

  /**
   * Plays the world that is saved in a slot, or a new one, and keeps it saved there. Faults of the storage go to the `error`
   * event, and play goes on. It rejects for a faulty plan, and with an `AbortError` as `generateAsync` does.
   */
  async playAndSave<const Given extends Plan>(
    plan: Given & NoInfer<CheckedPlan<Given>>,
    slot: SaveSlot,
    options: PlayOptions = {},
  ): Promise<Stage> {
    return partOf(this.outfit, 'worlds').Saving.start(this.session, plan, slot, options);
  }

  /** Saves the game of `playAndSave` as it is at this moment. Resolves to whether it was stored. */
  async saveNow(): Promise<boolean> {
    return partOf(this.outfit, 'worlds').Saving.saveNow(this.session);
  }

  /**
   * Goes straight to any floor of the world, and returns its stage. It returns nothing if a `travel` listener vetoed or
   * threw, or if the trip must wait for `world.loaded`.
   */
  goTo(place: string, depth = 1): Stage | undefined {
    return partOf(this.outfit, 'worlds').Journey.goTo(this.session, { place, depth });
  }

  /** The world, or else the level, with the players' places and keys, as plain JSON for `play` or `resume`. */
  save(): SavedGame {
    return partOf(this.outfit, 'saves').saveGame(this.running?.stage ? this.running : this.ending);
  }

  /**
   * Shows a single level that was saved, with the players where they stood. Give the config that made it for what a save
   * cannot hold: the theme, the stage's options and rules with functions.
   *
   * @throws DungeonError for a bad save. The running game is then untouched.
   */
  resume<Choice extends GeneratorChoice = 'rooms'>(saved: unknown, config?: StageConfig<Choice>): Stage {
    return partOf(this.outfit, 'saves').resume(this.session, saved, config as StageConfig);
  }

  /** Shows every case that a theme draws, each with its indexes. Drag to look around. */
  preview(theme: ThemeChoice): Stage {
    return partOf(this.outfit, 'preview').showPreview(this.session, theme);
  }

  /** Adds a map of what is discovered, with the player and the exits. */
  addMinimap(options: MinimapOptions = {}): Minimap {
    return partOf(this.outfit, 'minimap').addMinimap(this.session, options);
  }

  /** Keeps every stage out of a camera, such as a HUD's: its layers, fog and sprites, the player, and all given to `collide`. */
  hideFrom(camera: Phaser.Cameras.Scene2D.Camera): this {
    if (!this.scene!.sys.cameras.cameras.includes(camera)) {
      throw new DungeonError(`hideFrom needs one of this scene's cameras, but got ${quote(camera)}.`);
    }
    this.session.blindCameras.add(camera);
    this.session.hideFromCameras();
    return this;
  }

  /** Lets every scene of the game name this generator in a config. */
  register(generator: Generator): this {
    registerGenerator(this.game, generator);
    return this;
  }

  /** Makes players of game objects, with or without bodies. Call it again to add more, or to change a player's options. */
  track(heroes: Actor | readonly Actor[], options: TrackOptions = {}): this {
    partOf(this.outfit, 'tracking').track(this.session, heroes, options);
    return this;
  }

  /** Lets go of some players, or by default of all. */
  untrack(heroes?: Actor | readonly Actor[]): this {
    if (this.running) partOf(this.outfit, 'tracking').untrack(this.running, heroes);
    return this;
  }

  /** Stops game objects, or a group's members, at walls, closed doors and solid entities, and sorts them by depth. */
  collide(objects: Colliding | readonly Colliding[], options?: CollideOptions): this {
    partOf(this.outfit, 'tracking').collide(this.session, objects, options);
    return this;
  }

  /** The first thing that a line in pixels meets, if any. */
  raycast(from: Point, to: Point, options?: RayOptions): Hit | undefined {
    return partOf(this.outfit, 'shots').raycast(this.session, from, to, options);
  }

  /** Whether nothing blocks sight between two points in pixels, such as two sprites. */
  canSee(from: Point, to: Point): boolean {
    return partOf(this.outfit, 'shots').canSee(this.session, from, to);
  }

  /** Walks an actor to a cell, and resolves to whether it arrived. */
  walkTo(actor: Actor, cell: Cell, options?: WalkOptions): Promise<boolean> {
    return partOf(this.outfit, 'walking').walkTo(this.session, actor, cell, options);
  }

  /** Sets the hour, which is read modulo 24. People walk to where they should be then; the first call puts them there. */
  setHour(hour: number, options?: HourOptions): this {
    partOf(this.outfit, 'people').setHour(this.session, hour, options);
    return this;
  }

  /** Has the game make its own objects for a `'kind'` or a `'kind.variant'` of entity, on this stage and later ones. */
  spawnWith(kind: string, factory: SpriteFactory): this {
    checkFactory(kind, factory);
    this.session.spawnWith(kind, factory);
    return this;
  }

  /** Has a player, by default the first, use what is beside them or across a counter, an NPC before all else. Returns that entity. */
  interact(player?: Actor): Entity | undefined {
    return partOf(this.outfit, 'tracking').interact(this.session, player);
  }

  /** For a turn-based game: has a player walk into whatever stands in a cell, and says whether they may now step there. */
  bump(cell: Cell, player?: Actor): boolean {
    return partOf(this.outfit, 'tracking').bump(this.session, cell, player);
  }

  /** Breaks a breakable as a push would, for a sword or a bomb, in a player's name if given. Returns false for anything else. */
  smash(entity: Entity, player?: Actor): boolean {
    return partOf(this.outfit, 'tracking').smash(this.session, entity, player);
  }

  /** Calls `listener` at each such event, on this stage and later ones, until the scene shuts down. */
  on<Name extends keyof DungeonEvents>(name: Name, listener: Listener<Name>, context?: unknown): this {
    return this.listen({ name, listener, context, isOnce: false });
  }

  /** Calls `listener` at the next such event only. */
  once<Name extends keyof DungeonEvents>(name: Name, listener: Listener<Name>, context?: unknown): this {
    return this.listen({ name, listener, context, isOnce: true });
  }

  /** With no listener, removes all of that event's. */
  off<Name extends keyof DungeonEvents>(name: Name, listener?: Listener<Name>, context?: unknown): this {
    this.running?.listeners.remove(name, listener, context);
    return this;
  }

  /** Made on first use, since Phaser also gives the plugin to scenes that never use it, and some after they start. */
  private get session(): Session {
    if (this.running) return this.running;
    const { events, game } = this.scene!.sys;
    if (!game) throw new DungeonError('This scene has been removed from the game.');
    const session = new Session(this.scene!, this.outfit);
    // Removing a scene destroys it with no shutdown.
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

/** Makes a plugin that has only what it is given, so that a bundler can leave out the rest. */
export function createPlugin(spec: PluginSpec): PluginClass {
  const outfit = outfitOf(spec);
  return class extends Dungeon {
    protected override readonly outfit = outfit;
  };
}
