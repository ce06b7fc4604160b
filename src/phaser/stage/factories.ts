import * as Phaser from 'phaser';
import type { Entity, EntityData } from '../../core';
import { DungeonError, quote } from '../../core/base/errors';
import { callGame } from '../../core/base/faults';
import type { Actor, Point } from '../actor';
import type { Outfit } from '../outfit';
import type { Stage } from './stage';

/**
 * The position of an entity's sprite in pixels, and the theme's texture and frame for it. These are the arguments of a
 * Sprite's constructor.
 */
export interface Placement extends Point {
  readonly texture: string;
  readonly frame?: string | number;
}

export interface Stateful {
  /** Merged into `entity.data` before the object is destroyed and before a save. */
  saveState?(): EntityData;
}

/** Creates the game's own object for an entity. It may return nothing, and the theme's sprite is then used. */
export type SpriteFactory = (
  entity: Entity,
  at: Placement,
  stage: Stage,
) => (Actor & Stateful) | null | undefined | void;

/** By `'kind.variant'` or `'kind'`. */
export type Factories = ReadonlyMap<string, SpriteFactory>;

/** What a stage needs of the plugin. */
export interface Host {
  readonly outfit: Outfit;
  readonly factories: Factories;
  /** Runs work that has no caller to throw to, and reports what fails in it. */
  guard(work: () => void): void;
}

/** The names that an entity's factory may be registered under, most specific first. */
export function namesOf({ kind, variant }: Entity): string[] {
  return [`${kind}.${variant}`, kind];
}

export function factoryFor(factories: Factories, entity: Entity): SpriteFactory | undefined {
  return factories.size > 0
    ? namesOf(entity)
        .map((name) => factories.get(name))
        .find(Boolean)
    : undefined;
}

/** Calls the game's factory for an entity. If it throws, the theme's sprite is used. */
export function callFactory(factory: SpriteFactory, ...args: Parameters<SpriteFactory>): ReturnType<SpriteFactory> {
  return callGame(() => {
    const made = factory(...args);
    if (!made || made instanceof Phaser.GameObjects.GameObject) return made;
    throw new DungeonError(`The factory for "${args[0].kind}" must return a game object, but gave ${quote(made)}.`);
  });
}

export function checkFactory(name: string, factory: SpriteFactory): void {
  if (typeof name !== 'string' || typeof factory !== 'function') {
    throw new DungeonError(`spawnWith needs a kind and a function, but got ${quote(name)} and ${quote(factory)}.`);
  }
  if (factory.prototype instanceof Phaser.GameObjects.GameObject) {
    throw new DungeonError(`spawnWith needs a function, not a class: (entity, at) => new ${factory.name}(...).`);
  }
}

/** Keeps an object's state in its entity's data. Where the game has also changed the data itself, the later change wins. */
export class StateKeeper {
  private seen = new Map<string, string>();
  /**
   * Values from the object that a later change to the data has overridden. Each is ignored for as long as the object
   * keeps reporting it.
   */
  private readonly outdated = new Map<string, string>();

  constructor(
    private readonly object: Stateful,
    private readonly data: EntityData,
  ) {
    this.look();
  }

  /** Notes what the game has changed in the data. */
  compare(state = this.read()): void {
    for (const [key, value] of Object.entries(state)) {
      if (JSON.stringify(this.data[key]) !== this.seen.get(key)) this.outdated.set(key, JSON.stringify(value));
    }
    this.look();
  }

  save(): void {
    const state = this.read();
    this.compare(state);
    for (const [key, value] of Object.entries(state)) {
      if (this.outdated.has(key) && this.outdated.get(key) === JSON.stringify(value)) continue;
      this.outdated.delete(key);
      this.data[key] = value;
    }
    this.look();
  }

  private read(): EntityData {
    return callGame(() => this.object.saveState?.()) ?? {};
  }

  private look(): void {
    this.seen = new Map(Object.entries(this.data).map(([key, value]) => [key, JSON.stringify(value)]));
  }
}
