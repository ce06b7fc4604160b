import { isClosedDoor, isSwitch } from '../core/model/door';
import { type Entity, isDoor, isTrap } from '../core/model/entity';

/** Whether an entity's sprite is drawn under every actor, wherever the actor stands. */
export function liesFlat(entity: Entity): boolean {
  const { kind, solid } = entity;
  return (
    kind === 'exit' ||
    isTrap(entity) ||
    (isSwitch(entity) && entity.variant === 'plate') ||
    (kind === 'prop' && !solid) ||
    (isDoor(entity) && !isClosedDoor(entity))
  );
}
