import type { Entity } from '../../core';
import type { Emit } from '../events';
import type { TrackOptions } from '../options';
import type { Stage } from '../stage/stage';

const PICKUPS = ['key', 'chest', 'item'];

export type Encounter = 'talk' | 'door' | 'pickup' | 'exit' | 'touch';

/** What comes of the player meeting an entity, if anything. */
export function encounterWith(entity: Entity, { doors, exits, pickups = true }: TrackOptions): Encounter | undefined {
  const { kind } = entity;
  if (kind === 'door') return doors === false || entity.data.open ? undefined : 'door';
  if (kind === 'exit') return exits === false ? undefined : 'exit';
  const kinds = pickups === true ? ['defaults'] : pickups || [];
  if (kinds.includes(kind) || (kinds.includes('defaults') && PICKUPS.includes(kind))) return 'pickup';
  return kind === 'npc' ? 'talk' : 'touch';
}

/** Carries an encounter out. The level has changed by the time of the event, so a listener may save it. */
export function meet(stage: Stage, entity: Entity, options: TrackOptions, keys: string[], emit: Emit): void {
  const { level } = stage;
  const encounter = encounterWith(entity, options);
  const isThere = (): boolean => level.entity(entity.id) === entity;
  if (!encounter || !isThere()) return;
  const { lock } = entity.data;
  if (encounter === 'door' && entity.variant === 'locked') {
    const attempt = { opens: keys.includes(lock!) };
    emit('locked', entity, stage.spriteOf(entity), attempt);
    if (!attempt.opens || !isThere()) return;
    if (keys.includes(lock!)) keys.splice(keys.indexOf(lock!), 1);
  }
  if (encounter === 'pickup' && entity.kind === 'key' && lock) keys.push(lock);
  if (encounter === 'door' && options.doors === 'open') level.update(entity, { open: true });
  else if (encounter === 'door' || encounter === 'pickup') {
    // The sprite outlives its entity just long enough for the listeners.
    const sprite = stage.spriteOf(entity);
    stage.cast.release(entity);
    level.remove(entity);
    emit(encounter, entity, sprite);
    return sprite?.destroy();
  }
  emit(encounter, entity, stage.spriteOf(entity));
}
