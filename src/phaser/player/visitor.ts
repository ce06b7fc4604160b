import type { Box, Entity } from '../../core';
import type { Actor } from '../actor';
import type { Emit } from '../events';
import type { TrackOptions } from '../options';
import type { Stage } from '../stage/stage';

/** A player, at the moment of touching an entity. */
export interface Visitor {
  readonly stage: Stage;
  readonly hero: Actor;
  /** The cells that they stand on. */
  readonly cells: Box;
  readonly options: TrackOptions;
  readonly keys: string[];
  readonly emit: Emit;
}

/** Whoever breaks something. It need not be a player. */
export type Breaker = Pick<Visitor, 'stage' | 'emit'> & { readonly hero?: Actor };

/** Removes an entity from the level and raises an event. Its sprite is destroyed only after the listeners have run. */
export function takeAway(entity: Entity, event: 'door' | 'pickup' | 'break', { stage, emit, hero }: Breaker): void {
  const sprite = stage.spriteOf(entity);
  stage.entitySprites.release(entity);
  stage.level.remove(entity);
  emit(event, entity, sprite, hero);
  sprite?.destroy();
}
