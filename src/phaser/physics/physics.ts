import type { Box } from '../../core';
import { grow, intersect } from '../../core/base/geometry';
import type { Stage } from '../stage/stage';
import type { Actor } from './actor';

/** Whom a `Physics` stops at walls. */
export interface Bodies {
  readonly hero: Actor | undefined;
  colliding(): readonly Actor[];
}

/** What differs between Arcade and Matter. */
export interface Physics {
  /** Makes the stage the one that bodies collide with. Called when it is shown, and again each frame. */
  follow(stage: Stage): void;
  /** Sets a body up as the player's. */
  adopt(hero: Actor, collides: boolean): void;
  /** Removes whatever still refers to a stage's layers. */
  forget?(stage: Stage): void;
  destroy(): void;
}

/** Whether a body is at or past the window's edge, where there are no walls to stop it. */
export function isAdrift(stage: Stage, pixels: Box): boolean {
  if (!stage.slides) return false;
  const near = intersect(grow(stage.toCells(pixels), 1), stage.level.bounds);
  const held = intersect(near, stage.window);
  return held.width * held.height < near.width * near.height;
}
