import type { Entity } from '../../core';
import { isSwitch } from '../../core/model/door';
import { isBreakable, isDoor, isTrap } from '../../core/model/entity';
import { encounterWithDoor, pull, tryDoor } from './doors';
import { isSet, smash, spring } from './hazards';
import { takeAway, type Visitor } from './visitor';

const PICKUPS = ['key', 'chest', 'item'];

/**
 * In the order in which `interact` prefers them, when several entities are within reach. `interact` never triggers a
 * trap.
 */
export const ENCOUNTERS = ['talk', 'door', 'switch', 'pickup', 'exit', 'break', 'touch', 'barred'] as const;

export type Encounter = (typeof ENCOUNTERS)[number] | 'trap';

/** What happens when the player touches an entity, if anything. */
export function encounterWith(entity: Entity, visitor: Visitor): Encounter | undefined {
  const { kind } = entity;
  const { doors, exits, breakables, pickups = true } = visitor.options;
  if (isDoor(entity) && !isBreakable(entity)) return encounterWithDoor(entity, visitor);
  if (kind === 'exit') return exits === false ? undefined : 'exit';
  const kinds = pickups === true ? ['defaults'] : pickups || [];
  if (kinds.includes(kind) || (kinds.includes('defaults') && PICKUPS.includes(kind))) return 'pickup';
  if (isBreakable(entity)) return breakables === false ? 'touch' : 'break';
  if (isTrap(entity)) return isSet(entity) ? 'trap' : undefined;
  if (isSwitch(entity) && doors !== false) return entity.data.pulled ? undefined : 'switch';
  return kind === 'npc' ? 'talk' : 'touch';
}

/** Carries out an encounter. The level is changed before the event is raised, so a listener may save it. */
export function meet(entity: Entity, visitor: Visitor): void {
  const { stage, keys, emit, hero } = visitor;
  const encounter = encounterWith(entity, visitor);
  if (!encounter || stage.level.entity(entity.id) !== entity) return;
  if (encounter === 'door' || encounter === 'barred') return tryDoor(entity, visitor);
  if (encounter === 'switch') return pull(entity, visitor);
  if (encounter === 'trap') return spring(entity, visitor);
  if (encounter === 'break') return void smash(entity, visitor);
  if (encounter !== 'pickup') return void emit(encounter, entity, stage.spriteOf(entity), hero);
  if (entity.kind === 'key' && entity.data.lock) keys.push(entity.data.lock);
  takeAway(entity, encounter, visitor);
}
