import type { Cell, Entity, Room, TerrainName } from '../core';
import type { Actor } from './actor';
import type { Trip } from './journey';
import type { Refusal } from './player/doors';
import type { EntitySprite } from './stage/entity-sprites';
import type { Stage } from './stage/stage';

/** The sprite is undefined if the theme draws none for the entity, as for a secret door. */
type Met = [entity: Entity, sprite: EntitySprite | undefined];
type EntityEvent = [...Met, player: Actor];

/** The plugin's events, each with its arguments. An event about a player has that player as its last argument. */
export interface DungeonEvents {
  /** A new stage is in the scene, with the players on it. */
  stage: [stage: Stage];
  /** The player has opened a door. */
  door: EntityEvent;
  /** The player is trying a locked door. `attempt.opens` starts true if the key is held; set it to decide. */
  locked: [...Met, attempt: { opens: boolean }, player: Actor];
  /**
   * The player has pushed a door that did not open: it needs a switch or the game's code, is sealed, or is one-way in
   * the other direction.
   */
  barred: [...Met, reason: Refusal, player: Actor];
  /** The player has pulled a switch. Its gates are open, and each raises `door` next. */
  switch: [...Met, gates: readonly Entity[], player: Actor];
  /** The player has stepped onto a trap and triggered it. The game decides what the trap does to them. */
  trap: EntityEvent;
  /** The player, or `smash`, has broken an urn, a cracked wall or the like. It has been removed from the level. */
  break: [...Met, player: Actor | undefined];
  /** The player has walked into an NPC, or called `interact` beside one. */
  talk: EntityEvent;
  /** The player has picked up a key, a chest or an item. It has been removed from the level. */
  pickup: EntityEvent;
  /** The player has stepped onto an exit. */
  exit: EntityEvent;
  /** The player has walked into any other entity, such as a monster. */
  touch: EntityEvent;
  /** The player has entered a room or a building. */
  room: [room: Room, player: Actor];
  /** The player is wholly in a room and clear of its doorways, for the first time since entering it. */
  inside: [room: Room, player: Actor];
  /** The player has walked out of a room, is about to leave the room's stage, or is no longer tracked. */
  leave: [room: Room, player: Actor];
  /** An actor has moved onto a different terrain. */
  terrain: [terrain: TerrainName, actor: Actor];
  /** The player has entered a cell. */
  cell: [cell: Cell, player: Actor];
  /** The players are about to leave for another floor of the world, unless a listener calls `veto`. */
  travel: [trip: Trip & { veto(): void }, player: Actor | undefined];
  /** The players have arrived on a floor of the world. The trip has no `from` when play begins. */
  arrive: [trip: Partial<Trip> & Pick<Trip, 'to'>, stage: Stage];
  /** Something has failed inside a frame, or a listener has thrown. The game goes on. */
  error: [error: unknown];
}

export const EVENT_NAMES =
  'stage door locked barred switch trap break talk pickup exit touch room inside leave terrain cell travel arrive error'.split(
    ' ',
  );

/** Raises an event. Returns false if a listener threw. */
export type Emit = <Name extends keyof DungeonEvents>(name: Name, ...args: DungeonEvents[Name]) => boolean;
