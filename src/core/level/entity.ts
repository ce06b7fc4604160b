import { DungeonError, quote } from '../errors';
import type { Box, Cell } from '../space/geometry';

/** What a save can hold. */
export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json | undefined };

/** A built-in kind, or one of the game's own. */
export type EntityKind = 'door' | 'npc' | 'exit' | 'chest' | 'key' | 'monster' | 'prop' | (string & {});

/** What an entity carries. A game may add any JSON of its own, and a save keeps it. */
export interface EntityData {
  /** An NPC's name. */
  name?: string;
  /** An NPC's role, such as `'innkeeper'`. */
  role?: string;
  /** What an NPC has to say. */
  lines?: readonly string[];
  /** The cell that an NPC stays near. */
  home?: { x: number; y: number };
  /** How many cells wide a door is. It stands on the first of them. */
  span?: number;
  /** The way a door spans: `'x'` in a wall that runs from left to right, `'y'` in one that runs down the map. */
  axis?: 'x' | 'y';
  /** True once a door has swung open. */
  open?: boolean;
  /** Shared by a locked door and its key. It is also the name of their colour. */
  lock?: string;
  /** Where an exit of a world leads. */
  to?: { place: string; depth: number };
  [key: string]: Json | undefined;
}

/** Something that stands on a cell. Change it through its level's `move` and `update`. */
export interface Entity extends Cell {
  /** Unique in its level, and the same after a save. */
  readonly id: string;
  readonly kind: EntityKind;
  /** Which one of its kind: a `'down'` exit, a `'locked'` door, a `'slime'` monster. Empty for the plain one. */
  readonly variant: string;
  /** Whether it blocks its cell for good, as a chest or a table does. */
  readonly solid: boolean;
  readonly data: EntityData;
}

/** An entity to be added. Only chests and props are solid unless told otherwise. */
export interface NewEntity extends Cell {
  kind: EntityKind;
  variant?: string;
  solid?: boolean;
  data?: EntityData;
}

export function createEntity(id: string, spec: NewEntity): Entity {
  const { kind, variant = '', x, y, solid = isSolidByDefault(kind), data = {} } = spec;
  if (typeof kind !== 'string' || kind === '')
    throw new DungeonError(`An entity needs a "kind", but got ${quote(kind)}.`);
  if (typeof variant !== 'string' || typeof solid !== 'boolean') {
    throw new DungeonError(`A ${kind} needs text as its "variant" and true or false as "solid".`);
  }
  checkData(kind, data);
  return { id, kind, variant, x: x | 0, y: y | 0, solid, data };
}

export const WIDEST_DOOR = 8;

export function checkData(kind: EntityKind, data: EntityData): void {
  if (!isObject(data)) throw new DungeonError(`A ${kind} needs an object as "data", but got ${quote(data)}.`);
  const { span = 1 } = data;
  if (kind !== 'door' || (Number.isInteger(span) && span >= 1 && span <= WIDEST_DOOR)) return;
  throw new DungeonError(`A door's "span" must be a whole number from 1 to ${WIDEST_DOOR}, but got ${quote(span)}.`);
}

/** Whether a value has named fields, which a list does not. */
export function isObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isSolidByDefault(kind: EntityKind): boolean {
  return kind === 'chest' || kind === 'prop';
}

/** The cells that an entity covers: its own, or a door's whole doorway. */
export function footprintOf({ kind, x, y, data }: Entity): Box {
  const span = kind === 'door' ? (data.span ?? 1) : 1;
  return data.axis === 'y' ? { x, y, width: 1, height: span } : { x, y, width: span, height: 1 };
}

export function isStairsDown({ kind, variant }: Entity): boolean {
  return kind === 'exit' && variant === 'down';
}

/** Whether an entity is a door that still blocks sight. */
export function isClosedDoor(entity: Entity): boolean {
  return entity.kind === 'door' && !entity.data.open;
}
