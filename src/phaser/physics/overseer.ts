import type * as Phaser from 'phaser';
import type { Box, Cell, Level } from '../../core';
import type { Actor, Point } from '../actor';
import type { Axis, Ground, Outcome } from './sweep';

/** Records what one object collides with, for its `onHit`. */
export interface HitLog {
  /** Moves a box along a straight line. It stops at a new contact, and slides along an old one. */
  sweep(ground: Ground, box: Box, move: Point): Outcome;
  /** Records that a box has been stopped against something. Returns whether that is a new contact. */
  strike(ground: Ground, box: Box, axis: Axis, way: number): boolean;
  /** Records that a box is inside something. Returns whether that is new. */
  embed(ground: Ground, box: Box): boolean;
  /** Records that a box has left the sliding window. */
  stray(box: Box): void;
  /** Ends the contacts that a box has moved away from. The box must not be inside anything. */
  review(ground: Ground, box: Box): void;
  /** Whether there is any contact to review. */
  readonly isTouching: boolean;
  /** Whether `onHit` is about to be called. */
  readonly hasNews: boolean;
}

/** How one object collides, as set by the options of `collide`. */
export interface Manner {
  readonly flies: boolean;
  readonly hits?: HitLog;
}

/** The interface between physics and the part `shots`. A scene has one only once its game has used that part. */
export interface Overseer {
  /** Applies each group's options to its current members. */
  refresh(): void;
  mannerOf(actor: Actor): Manner | undefined;
  /** Called when a body has moved in a straight line from one place to another. */
  onPass?: (actor: Actor, from: Box, to: Box) => void;
  /**
   * Calls `onHit` for the hits that have been recorded. The game's handlers may change anything, including the stage.
   */
  deliver(): void;
}

export const overseers = /* @__PURE__ */ new WeakMap<Phaser.Scene, Overseer>();

export function mannerOf(actor: Actor): Manner | undefined {
  return overseers.get(actor.scene)?.mannerOf(actor);
}

export function isFlier(actor: Actor): boolean {
  return mannerOf(actor)?.flies === true;
}

/** Whether an actor can stand on a cell's terrain, or fly over it. */
export function canBeOn(actor: Actor, level: Level, { x, y }: Cell): boolean {
  return level.traitsAt(x, y)[isFlier(actor) ? 'flyable' : 'walkable'];
}
