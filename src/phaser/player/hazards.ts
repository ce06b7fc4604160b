import type { Entity } from '../../core';
import { isBreakable } from '../../core/model/entity';
import { type Breaker, takeAway, type Visitor } from './visitor';

/** Whether a trap will trigger the next time it is stepped on. */
export function isSet({ data }: Entity): boolean {
  return data.springs === 'always' || !data.sprung;
}

/** Triggers a trap. The game decides what it does to the hero. */
export function spring(trap: Entity, { stage, emit, hero }: Visitor): void {
  if (!trap.data.sprung) stage.level.update(trap, { sprung: true });
  emit('trap', trap, stage.spriteOf(trap), hero);
}

/** Breaks a breakable entity, and returns whether it did. */
export function smash(entity: Entity, breaker: Breaker): boolean {
  if (!entity || breaker.stage.level.entity(entity.id) !== entity || !isBreakable(entity)) return false;
  takeAway(entity, 'break', breaker);
  return true;
}
