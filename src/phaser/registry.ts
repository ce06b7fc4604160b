import type * as Phaser from 'phaser';
import type { Generator } from '../core';
import { DungeonError, quote } from '../core/base/errors';
import type { Toolset } from '../core/pipeline/toolset';
import type { Outfit } from './outfit';

// Each scene has a plugin of its own, and a second Game on the page must not see the first one's generators.
const byGame = new WeakMap<Phaser.Game, readonly Generator[]>();

/** Registers a generator for a game, replacing any other with the same name. */
export function registerGenerator(game: Phaser.Game, generator: Generator): void {
  if (typeof generator?.name !== 'string' || !generator.options) {
    throw new DungeonError(`register needs a value from defineGenerator, but got ${quote(generator)}.`);
  }
  byGame.set(game, [...(byGame.get(game) ?? []).filter(({ name }) => name !== generator.name), generator]);
}

/** The generators and parts that the core may use for a call from a scene of this game. */
export function toolsOf(game: Phaser.Game, { tools }: Outfit): Toolset {
  return { ...tools, generators: byGame.get(game) };
}
