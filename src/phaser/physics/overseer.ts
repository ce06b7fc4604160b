import type * as Phaser from 'phaser';
import type { Box, Cell, Level } from '../../core';
import type { Actor, Point } from '../actor';
import type { Axis, Ground, Outcome } from './sweep';

/** Notes what one object runs into, for its `onHit`. */
export interface HitLog {
  /** Moves a box along a straight line. It stops at a new contact, and slides along an old one. */
  sweep(ground: Ground, box: Box, move: Point): Outcome;
  /** A box has been stopped, flush with something. Returns whether that is a new contact. */
  strike(ground: Ground, box: Box, axis: Axis, way: number): boolean;
  /** A box is inside something. Returns whether that is new. */
  embed(ground: Ground, box: Box): boolean;
  /** A box has left the sliding window. */
  stray(box: Box): void;
  /** Ends the contacts that a box, which is inside nothing, has moved away from. */
  review(ground: Ground, box: Box): void;
  /** Whether there is any contact to review. */
  readonly isTouching: boolean;
  /** Whether `onHit` is about to be called. */
  readonly hasNews: boolean;
}

/** What the options of `collide` make of one object. */
export interface Manner {
  readonly flies: boolean;
  readonly hits?: HitLog;
}

/** What physics tells and asks the part `shots`. A scene has one only once its game has used that part. */
export interface Overseer {
  /** Catches up with the members of groups. */
  refresh(): void;
  mannerOf(actor: Actor): Manner | undefined;
  /** A body has gone straight from one place to another. */
  onPass?: (actor: Actor, from: Box, to: Box) => void;
  /** Calls `onHit` for what has been logged. Anything may have changed afterwards, the stage included. */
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
