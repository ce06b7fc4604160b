import * as Phaser from 'phaser';
import type { Cell, Entity } from '../../core';
import { type Check, checkThat, parseBoolean, parseFields, parseNumber } from '../../core/base/check';
import { DungeonError, quote } from '../../core/base/errors';
import { deferFaults } from '../../core/base/faults';
import { checkCell } from '../../core/base/geometry';
import { type Actor, checkActor } from '../actor';
import { checkKinds, flagOr, type TrackOptions, wholeNumber } from '../options';
import { partOf } from '../outfit';
import type { Colliding, Session } from '../session';
import type { CollideOptions } from '../shots/options';
import { checkFog } from '../stage/fog-options';
import { smash } from './hazards';
import type { Player } from './player';

// The implementations of the plugin's methods for players and colliders.

function checksFor({ scene }: Session): Record<keyof TrackOptions, Check> {
  const isCamera = (value: unknown): boolean => scene.sys.cameras.cameras.some((camera) => camera === value);
  const flagOrWord = (word: string): Check => flagOr(checkThat((value) => value === word, `true, false or "${word}"`));
  return {
    collide: parseBoolean,
    doors: flagOrWord('open'),
    breakables: parseBoolean,
    exits: flagOrWord('all'),
    pickups: flagOr(checkKinds),
    camera: flagOr(
      checkThat((value) => value === 'room' || isCamera(value), `true, false, "room" or one of this scene's cameras`),
    ),
    maxZoomOut: (value, name) => parseNumber(value, name, 1, 8),
    roomCamera: (value, name) =>
      parseFields(value, name, {
        duration: wholeNumber(0, 60_000),
        dim: flagOr((share, label) => parseNumber(share, label, 0, 1)),
        waitForAll: parseBoolean,
      }),
    stream: parseBoolean,
    fog: checkFog,
  };
}

export function track(session: Session, given: Actor | readonly Actor[], options: TrackOptions): void {
  const heroes = [given].flat();
  for (const hero of heroes) checkActor(hero, 'track');
  session.party!.track(heroes, parseFields(options, 'track', checksFor(session)));
}

export function untrack(session: Session, given: Actor | readonly Actor[] | undefined): void {
  const heroes = [given].flat().map((hero) => heroIn(hero, 'untrack'));
  if (heroes.every((hero) => hero !== undefined)) session.party!.untrack(heroes);
  else session.party!.untrackAll();
}

export function collide(session: Session, objects: Colliding | readonly Colliding[], options?: CollideOptions): void {
  const list = [objects].flat();
  for (const each of list) if (!(each instanceof Phaser.GameObjects.Group)) checkActor(each, 'collide');
  if (options) partOf(session.outfit, 'shots').setCollideOptions(session, list, options);
  for (const each of list) session.colliders.add(each);
}

export function interact(session: Session, hero: Actor | undefined): Entity | undefined {
  const player = playerIn(session, hero, 'interact');
  return deferFaults(() => player?.interact());
}

export function bump(session: Session, cell: Cell, hero: Actor | undefined): boolean {
  checkCell(cell, 'bump');
  const player = playerIn(session, hero, 'bump');
  return deferFaults(() => player?.bump(cell) ?? false);
}

export function smashFor({ stage, emit }: Session, entity: Entity, given: Actor | undefined): boolean {
  const hero = heroIn(given, 'smash');
  return !!stage && deferFaults(() => smash(entity, { stage, emit, hero }));
}

/**
 * A method that is used directly as a key or event listener is passed the event object. That is treated as no player.
 */
function heroIn(given: unknown, caller: string): Actor | undefined {
  if (given instanceof Phaser.GameObjects.GameObject) return given as Actor;
  if (given === undefined || (typeof given === 'object' && given !== null)) return undefined;
  throw new DungeonError(`${caller} needs a player's game object, but got ${quote(given)}.`);
}

/** The given player, or by default the first. Returns undefined for one that the game has destroyed. */
function playerIn({ party, heroes }: Session, given: Actor | undefined, caller: string): Player | undefined {
  const hero = heroIn(given, caller) ?? heroes[0];
  if (hero?.scene && !heroes.includes(hero))
    throw new DungeonError(`${caller} needs a player: give it to track first.`);
  return party!.playerOf(hero);
}
