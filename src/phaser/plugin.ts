import * as Phaser from 'phaser';
import { type Cell, type Entity, generate, type Generator, type GeneratorChoice, Level } from '../core';
import { DungeonError, quote, unknownName } from '../core/errors';
import { finish } from '../core/generation/steps';
import { checkCell } from '../core/space/geometry';
import { type DungeonEvents, EVENT_NAMES } from './events';
import { checkOptions, STAGE_CHECKS, type StageOptions, TRACK_CHECKS, type TrackOptions } from './options';
import type { Actor } from './physics/actor';
import { Session } from './session';
import { splitConfig, type StageConfig } from './stage-config';
import type { SpriteFactory } from './stage/entity-sprites';
import type { Stage } from './stage/stage';

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the only way to add to Phaser's types
  namespace Phaser {
    interface Scene {
      /** The `DungeonPlugin`, when it is installed with `mapping: 'dungeon'`. */
      dungeon: DungeonPlugin;
    }
  }
}

type Listener<Name extends keyof DungeonEvents> = (...args: DungeonEvents[Name]) => void;

const generatorsByGame = new WeakMap<Phaser.Game, Map<string, Generator>>();

/** Puts levels in a scene. Listeners, tracking and colliders outlive each stage, and end when the scene shuts down. */
export class DungeonPlugin extends Phaser.Plugins.ScenePlugin {
  private running?: Session;

  /** The level that is in the scene now. */
  get stage(): Stage | undefined {
    return this.running?.stage;
  }

  /** The key ring: the colour of each key picked up and not yet used. A game may change it. */
  get keys(): string[] {
    return this.session.keys;
  }

  /**
   * Makes a level and shows it in place of the current one, with an empty key ring.
   *
   * @throws DungeonError for a request that cannot be met. The old stage then stays as it was.
   */
  generate<Choice extends GeneratorChoice = 'rooms'>(config?: StageConfig<Choice>): Stage {
    const [core, options] = splitConfig(config as StageConfig);
    return this.present(generate(core, { generators: [...this.generators.values()] }), options, []);
  }

  /** Shows any level in place of the current one, and moves the tracked player to its start. */
  show(level: Level, options: StageOptions = {}): Stage {
    if (!(level instanceof Level)) throw new DungeonError(`show needs a Level, but got ${quote(level)}.`);
    return this.present(level, checkOptions(options, 'stage', STAGE_CHECKS), [...this.keys]);
  }

  /** Lets every scene of the game name this generator in a config. */
  register(generator: Generator): this {
    if (typeof generator?.name !== 'string' || !generator.options) {
      throw new DungeonError(`register needs a value from defineGenerator, but got ${quote(generator)}.`);
    }
    this.generators.set(generator.name, generator);
    return this;
  }

  /** Makes a game object the player, with or without a body. Call it again with the same one to change options. */
  track(hero: Actor, options: TrackOptions = {}): this {
    checkObject(hero, 'track');
    this.session.track(hero, checkOptions(options, 'track', TRACK_CHECKS));
    return this;
  }

  /** Lets go of the player. */
  untrack(): this {
    this.running?.track(undefined, {});
    return this;
  }

  /** Stops game objects, or a group's members, at walls, closed doors and solid entities, and sorts them by depth. */
  collide(objects: Actor | Phaser.GameObjects.Group | readonly (Actor | Phaser.GameObjects.Group)[]): this {
    const list = [objects].flat();
    for (const each of list) if (!(each instanceof Phaser.GameObjects.Group)) checkObject(each, 'collide');
    for (const each of list) this.session.colliders.add(each);
    return this;
  }

  /** Has the game make its own objects for one kind of entity, on this stage and later ones. */
  spawnWith(kind: string, factory: SpriteFactory): this {
    if (typeof kind !== 'string' || typeof factory !== 'function') {
      throw new DungeonError(`spawnWith needs a kind and a function, but got ${quote(kind)} and ${quote(factory)}.`);
    }
    this.session.factories.set(kind, factory);
    this.stage?.cast.respawn(kind);
    return this;
  }

  /** Has the player use what is beside them, an NPC before all else, as if by walking into it. Returns that entity. */
  interact(): Entity | undefined {
    return this.running?.player?.interact();
  }

  /** For a turn-based game: has the player walk into whatever stands in a cell, and says whether they may now step there. */
  bump(cell: Cell): boolean {
    checkCell(cell, 'bump');
    return this.running?.player?.bump(cell) ?? false;
  }

  on<Name extends keyof DungeonEvents>(name: Name, listener: Listener<Name>, context?: unknown): this {
    this.eventsFor(name).on(name, listener, context);
    return this;
  }

  once<Name extends keyof DungeonEvents>(name: Name, listener: Listener<Name>, context?: unknown): this {
    this.eventsFor(name).once(name, listener, context);
    return this;
  }

  /** With no listener, removes all of that event's. */
  off<Name extends keyof DungeonEvents>(name: Name, listener?: Listener<Name>, context?: unknown): this {
    if (this.running) this.eventsFor(name).off(name, listener, context);
    return this;
  }

  /** Made on first use, since Phaser also gives the plugin to scenes that never use it, and some after they start. */
  private get session(): Session {
    if (this.running) return this.running;
    const { events, game } = this.scene!.sys;
    if (!game) throw new DungeonError('This scene has been removed from the game.');
    const session = new Session(this.scene!);
    // Removing a scene destroys it with no shutdown.
    const end = (): void => {
      events.off('shutdown', end).off('destroy', end);
      session.end();
      this.running = undefined;
    };
    events.on('shutdown', end).on('destroy', end);
    return (this.running = session);
  }

  private get generators(): Map<string, Generator> {
    if (!generatorsByGame.has(this.game)) generatorsByGame.set(this.game, new Map());
    return generatorsByGame.get(this.game)!;
  }

  private present(level: Level, options: StageOptions, keys: string[]): Stage {
    const { session } = this;
    const stage = finish(session.build(level, options));
    session.keys.splice(0, Infinity, ...keys);
    session.enter(stage);
    session.emit('stage', stage);
    return stage;
  }

  private eventsFor(name: string): Phaser.Events.EventEmitter {
    if (!EVENT_NAMES.includes(name)) throw unknownName('event', name, EVENT_NAMES);
    return this.session.events;
  }
}

function checkObject(actor: Actor, caller: string): void {
  if (actor instanceof Phaser.GameObjects.GameObject && actor.scene && Number.isFinite(actor.x + actor.y)) return;
  throw new DungeonError(`${caller} needs a live game object with a position, but got ${quote(actor)}.`);
}
