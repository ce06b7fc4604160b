import type { Entity } from '../../core';
import { isBreakable } from '../../core/model/entity';
import { type Breaker, takeAway, type Visitor } from './visitor';

/** Whether a trap goes off under the next step. */
export function isSet({ data }: Entity): boolean {
  return data.springs === 'always' || !data.sprung;
}

/** Sets a trap off. What it does to the hero is the game's. */
export function spring(trap: Entity, { stage, emit, hero }: Visitor): void {
  if (!trap.data.sprung) stage.level.update(trap, { sprung: true });
  emit('trap', trap, stage.spriteOf(trap), hero);
}

/** Breaks a breakable, and says whether there was one to break. */
export function smash(entity: Entity, breaker: Breaker): boolean {
  if (!entity || breaker.stage.level.entity(entity.id) !== entity || !isBreakable(entity)) return false;
  takeAway(entity, 'break', breaker);
  return true;
}
