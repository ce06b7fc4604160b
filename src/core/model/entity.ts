import { DungeonError, quote } from '../base/errors';
import type { Box, Cell } from '../base/geometry';

/** What a save can hold. */
export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json | undefined };

/** In the order of `STEPS`. */
export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** A built-in kind, or one of the game's own. */
export type EntityKind =
  | 'door'
  | 'npc'
  | 'exit'
  | 'chest'
  | 'key'
  | 'switch'
  | 'monster'
  | 'prop'
  | 'trap'
  | 'breakable'
  | 'fixture'
  | (string & {});

/** Something inside an entity, such as the loot in a chest. */
export type HeldThing = { kind: string; variant: string; count: number; data?: EntityData };

/**
 * One stop in an NPC's daily schedule: where it is from the hour `from` until its next stop. `storey` is a storey of
 * `building`, and 0 by default.
 */
export type Stop = { from: number; doing: string; x: number; y: number; building?: string; storey?: number };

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
  /** The ids of the buildings that an NPC lives and works in. */
  livesIn?: string;
  worksIn?: string;
  /** An NPC's daily schedule. It is followed once the game has set the hour. */
  day?: readonly Stop[];
  /** What an NPC is doing now: the `doing` of its current stop, or `'walk'` on the way there. */
  doing?: string;
  /** While this is true, an NPC ignores its schedule, and your game can move it. */
  busy?: boolean;
  /** On the stairs of a building: the people who are out of sight on its other storeys. */
  beyond?: readonly { [Field in keyof Entity]: Entity[Field] }[];
  /** How many cells wide a door is. It stands on the first of them. */
  span?: number;
  /**
   * The axis that a door spans: `'x'` in a wall that runs from left to right, and `'y'` in one that runs down the map.
   */
  axis?: 'x' | 'y';
  /** True once a door has swung open. */
  open?: boolean;
  /** Shared by a locked door and its key. It is also the name of their colour. */
  lock?: string;
  /** Shared by a switch and the doors that it opens. */
  switch?: string;
  /** True once a switch has been pulled. */
  pulled?: boolean;
  /** The direction in which a one-way door is passed, or a shortcut is first opened. */
  toward?: Direction;
  /** The ids of the sealed rooms that keep a door shut. Nobody can pass it while there are any. */
  sealedBy?: readonly string[];
  /** Whether a trap goes off only at the first step onto it, or at every step. */
  springs?: 'once' | 'always';
  /** True once a trap has gone off. */
  sprung?: boolean;
  /** Makes a `'breakable'`, or a door of the variant `'cracked'`, break when the player pushes on it. */
  fragile?: boolean;
  /** The light that a torch, a brazier or the like gives: a colour as `0xrrggbb`, and a radius in cells. */
  light?: { colour: number; radius: number };
  /** The loot in a chest or on a monster, from a spawn rule's `holds`. */
  holds?: readonly HeldThing[];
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
  /** Whether it blocks its cell, as a chest or a table does. */
  readonly solid: boolean;
  /** True if it hangs on a blocking cell, as a wall torch does. It is removed if that cell becomes walkable. */
  readonly mounted?: boolean;
  readonly data: EntityData;
}

/** An entity to be added. Only chests and props are solid unless told otherwise. */
export interface NewEntity extends Cell {
  kind: EntityKind;
  variant?: string;
  solid?: boolean;
  mounted?: boolean;
  data?: EntityData;
}

/** A new entity that is not mounted, with all its defaults filled in. */
export type StandingEntity = Required<Omit<NewEntity, 'mounted'>>;

export function createEntity(id: string, spec: NewEntity): Entity {
  const { kind, variant = '', x, y, mounted = false, solid = !mounted && isSolidByDefault(kind), data = {} } = spec;
  if (typeof kind !== 'string' || kind === '')
    throw new DungeonError(`An entity needs a "kind", but got ${quote(kind)}.`);
  if (typeof variant !== 'string' || typeof solid !== 'boolean' || typeof mounted !== 'boolean') {
    throw new DungeonError(`A ${kind} needs text as its "variant" and true or false as "solid" and "mounted".`);
  }
  checkData(kind, data);
  const entity = { id, kind, variant, x: x | 0, y: y | 0, solid, data };
  return mounted ? mount(entity) : entity;
}

/** Marks a new entity as one that hangs on its cell. */
export function mount(entity: Entity): Entity {
  (entity as { mounted?: boolean }).mounted = true;
  return entity;
}

/** Gives a brazier its light, whichever rule, prefab or room theme has placed it. */
export function kindle(kind: EntityKind, variant: string, data: EntityData = {}): EntityData {
  if (variant === 'brazier' && kind === 'prop') data.light ??= { colour: 0xff9a48, radius: 6 };
  return data;
}

export const WIDEST_DOOR = 8;

export function checkData(kind: EntityKind, data: EntityData): void {
  if (!isObject(data)) throw new DungeonError(`A ${kind} needs an object as "data", but got ${quote(data)}.`);
  const { span = 1 } = data;
  if (!isDoor({ kind }) || (Number.isInteger(span) && span >= 1 && span <= WIDEST_DOOR)) return;
  throw new DungeonError(`A door's "span" must be a whole number from 1 to ${WIDEST_DOOR}, but got ${quote(span)}.`);
}

/** Whether a value is an object other than an array. */
export function isObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isSolidByDefault(kind: EntityKind): boolean {
  return kind === 'chest' || kind === 'prop';
}

/** The cells that an entity covers: its own, or a door's whole doorway. */
export function footprintOf(entity: Entity): Box {
  const { x, y, data } = entity;
  const span = isDoor(entity) ? (data.span ?? 1) : 1;
  return data.axis === 'y' ? { x, y, width: 1, height: span } : { x, y, width: span, height: 1 };
}

export function isDoor({ kind }: Pick<Entity, 'kind'>): boolean {
  return kind === 'door';
}

/** Whether an entity is a trap. One with no `data.springs` is left for the game to handle. */
export function isTrap({ kind, data }: Entity): boolean {
  return kind === 'trap' && (data.springs === 'once' || data.springs === 'always');
}

/**
 * Whether an entity can be broken, as an urn or a cracked wall can. One without `data.fragile` is left for the game to
 * handle.
 */
export function isBreakable({ kind, variant, data }: Entity): boolean {
  const isWeakWall = kind === 'door' && variant === 'cracked' && !data.open && !data.sealedBy?.length;
  return data.fragile === true && (kind === 'breakable' || isWeakWall);
}

/** Whether a player has to be able to get to a kind of entity, however wide they are. */
export function mustBeReached(kind: string): boolean {
  return kind === 'key' || kind === 'switch' || kind === 'exit';
}

export function isStairsDown({ kind, variant }: Entity): boolean {
  return kind === 'exit' && variant === 'down';
}

/** The stairs down of a streamed level have this id, so that a world can tell them from any that the game adds. */
export const STREAMED_STAIRS_ID = 'down';
