import type { Box, Entity } from '../../core';
import type { Actor } from '../actor';
import type { Emit } from '../events';
import type { TrackOptions } from '../options';
import type { Stage } from '../stage/stage';

/** A player, at the moment of meeting something. */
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

/** Takes an entity off the level. Its sprite outlives it just long enough for the listeners. */
export function takeAway(entity: Entity, event: 'door' | 'pickup' | 'break', { stage, emit, hero }: Breaker): void {
  const sprite = stage.spriteOf(entity);
  stage.entitySprites.release(entity);
  stage.level.remove(entity);
  emit(event, entity, sprite, hero);
  sprite?.destroy();
}
