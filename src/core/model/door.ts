import { type Check, parseBoolean, parseChoice, parseFields } from '../base/check';
import { DungeonError, quote } from '../base/errors';
import { type Direction, DIRECTIONS, type Entity, isDoor } from './entity';

/**
 * What opens a door.
 *
 * - `touch`: anyone who walks into it.
 * - `key`: a key with the door's `data.lock`, which is then spent.
 * - `switch`: a switch with the door's `data.switch`.
 * - `search`: the player, by pushing on what looks like wall.
 * - `game`: only the game, with `level.update(door, { open: true })`.
 */
export type Opener = (typeof OPENERS)[number];

const OPENERS = ['touch', 'key', 'switch', 'search', 'game'] as const;

/** How the doors of one variant behave. */
export interface DoorKind {
  readonly variant: string;
  /** What opens it: `'touch'` by default. */
  readonly opener: Opener;
  /** Whether it is passed only in the direction of its `data.toward`: always, or until it has been opened. */
  readonly oneWay: boolean | 'untilOpen';
  /** Whether it blocks sight while it is shut: true by default. */
  readonly opaque: boolean;
}

const PLAIN: DoorKind = { variant: '', opener: 'touch', oneWay: false, opaque: true };

const BUILT_IN: readonly DoorKind[] = [
  { variant: 'locked', opener: 'key', oneWay: false, opaque: true },
  { variant: 'secret', opener: 'search', oneWay: false, opaque: true },
  { variant: 'cracked', opener: 'search', oneWay: false, opaque: true },
  { variant: 'gate', opener: 'switch', oneWay: false, opaque: false },
  { variant: 'oneWay', opener: 'touch', oneWay: true, opaque: true },
  { variant: 'shortcut', opener: 'touch', oneWay: 'untilOpen', opaque: true },
];

const defined = new Map<string, DoorKind>();

const CHECKS: Record<keyof DoorKind, Check> = {
  variant: () => {},
  opener: (value, name) => parseChoice(value, name, OPENERS),
  oneWay: (value, name) => value === 'untilOpen' || parseBoolean(value, name),
  opaque: parseBoolean,
};

/** Defines how the doors of a variant behave. Pathfinding, field of view, the stage and the solver all follow it. */
export function defineDoor(spec: Pick<DoorKind, 'variant'> & Partial<DoorKind>): DoorKind {
  const variant = spec?.variant;
  if (typeof variant !== 'string' || ['', 'locked', 'secret'].includes(variant))
    throw new DungeonError(`A kind of door needs a "variant" of its own, but got ${quote(variant)}.`);
  const { opener = 'touch', oneWay = false, opaque = true } = parseFields(spec, variant, CHECKS);
  const kind = { variant, opener, oneWay, opaque };
  defined.set(variant, kind);
  return kind;
}

/**
 * How a door behaves. It is a plain door if its variant is not defined, if it is a gate with no `data.switch`, or if it
 * is cracked but not `fragile`.
 */
export function doorKindOf({ variant, data }: Pick<Entity, 'variant' | 'data'>): DoorKind {
  if (variant === '') return PLAIN;
  const isMeant = variant === 'gate' ? data.switch : variant !== 'cracked' || data.fragile;
  const builtIn = isMeant ? BUILT_IN.find((kind) => kind.variant === variant) : undefined;
  return defined.get(variant) ?? builtIn ?? PLAIN;
}

/**
 * What it takes to pass a door now: `'nothing'` if it stands open, its opener, or `'barred'` if it cannot be passed.
 * `heading` is the direction in which the actor is moving. Without it, the actor is assumed to come from the side that
 * works.
 */
export function toPass(door: Entity, heading?: Direction): Opener | 'nothing' | 'barred' {
  const { open, toward, sealedBy } = door.data;
  const { opener, oneWay } = doorKindOf(door);
  const isWrongWay = heading !== undefined && toward !== undefined && heading !== toward;
  if (sealedBy?.length || (isWrongWay && (oneWay === true || (oneWay && !open)))) return 'barred';
  return open ? 'nothing' : opener;
}

/** Whether an entity is a door that is shut, and so stops bodies. */
export function isClosedDoor(entity: Entity): boolean {
  return isDoor(entity) && toPass(entity) !== 'nothing';
}

/** Whether an entity is a door that looks like wall. */
export function isHiddenDoor(entity: Entity): boolean {
  return isDoor(entity) && !entity.data.open && doorKindOf(entity).opener === 'search';
}

/** The variant of the temporary gates that close a sealed room's openings where there is no door. */
export const SEAL_GATE = 'seal';

export function isSealGate(entity: Entity): boolean {
  return isDoor(entity) && entity.variant === SEAL_GATE;
}

/** Whether an entity is a door that hides what is behind it. */
export function blocksSight(entity: Entity): boolean {
  return isDoor(entity) && !entity.data.open && doorKindOf(entity).opaque;
}

/** Whether an entity stops a walker who has no key: it is solid, or a door that a touch will not open. */
export function barsWay(entity: Entity, heading?: Direction): boolean {
  return entity.solid || (isDoor(entity) && !['nothing', 'touch'].includes(toPass(entity, heading)));
}

/** Whether an entity is a door that is passed only one way now. */
export function isOneWay(entity: Entity): boolean {
  if (entity.data.toward === undefined || !isDoor(entity)) return false;
  return DIRECTIONS.some((heading) => toPass(entity, heading) === 'barred');
}

/** Whether an entity is a door that cannot simply be walked through in both directions. */
export function isSpecialDoor(entity: Entity): boolean {
  return isDoor(entity) && doorKindOf(entity) !== PLAIN && DIRECTIONS.some((heading) => barsWay(entity, heading));
}

/** Whether an entity is a switch that opens doors. One with no `data.switch` is left for the game to handle. */
export function isSwitch({ kind, data }: Entity): boolean {
  return kind === 'switch' && data.switch !== undefined;
}
