import type { Box, Entity } from '../../core';
import type { Emit } from '../events';
import type { TrackOptions } from '../options';
import type { Stage } from '../stage/stage';

/** The player, at the moment of meeting something. */
export interface Visitor {
  readonly stage: Stage;
  /** The cells that they stand on. */
  readonly cells: Box;
  readonly options: TrackOptions;
  readonly keys: string[];
  readonly emit: Emit;
}

/** Takes an entity off the level. Its sprite outlives it just long enough for the listeners. */
export function takeAway(
  entity: Entity,
  event: 'door' | 'pickup' | 'break',
  { stage, emit }: Pick<Visitor, 'stage' | 'emit'>,
): void {
  const sprite = stage.spriteOf(entity);
  stage.entitySprites.release(entity);
  stage.level.remove(entity);
  emit(event, entity, sprite);
  sprite?.destroy();
}
