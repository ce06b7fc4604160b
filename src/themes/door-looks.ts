import { doorKindOf } from '../core/model/door';
import type { Entity } from '../core/model/entity';
import type { SpriteArt } from './entity-art';

/** Whether a door is one that the player can see through or cannot open by hand, such as a gate. */
export function isBarred(door: Entity): boolean {
  const { opener, opaque } = doorKindOf(door);
  return opener !== 'key' && (!opaque || opener !== 'touch');
}

/** For a pack with one picture of a door: the colour of its lock, yellow if it is one-way, and blue for a shortcut. */
export function doorTintOf(door: Entity): SpriteArt['tint'] {
  const { oneWay } = doorKindOf(door);
  if (oneWay === true) return 0xffe85a;
  return oneWay && !door.data.open ? 0x6a9bff : 'lock';
}
