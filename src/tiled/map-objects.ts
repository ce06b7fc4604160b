import type { Cell } from '../core/base/geometry';
import type { Json, NewEntity } from '../core/model/entity';
import type { MapObject } from './references';

const BUILT_IN_KINDS = ['door', 'npc', 'exit', 'chest', 'key', 'monster', 'prop', 'doorway', 'slot'];

/** What an object is: its class, or else its name. Our own kinds may be written in any letter case. */
export function kindOf({ type, name, properties }: MapObject): string {
  const kind = (type || name).trim();
  const ours = kind.toLowerCase();
  // A switch that names no gate is the game's own.
  return BUILT_IN_KINDS.includes(ours) || (ours === 'switch' && 'switch' in properties) ? ours : kind;
}

export function isBuiltInKind(kind: string): boolean {
  return BUILT_IN_KINDS.includes(kind);
}

/**
 * `variant`, `solid` and `mounted` are the entity's own. The other properties are its data, and so are a name beside a
 * class and the words of a text.
 */
export function entityOf(object: MapObject, properties: Record<string, Json>, { x, y }: Cell): NewEntity {
  const { variant = '', solid, mounted, ...data } = properties;
  const { type, name, text } = object;
  return {
    x,
    y,
    kind: kindOf(object) || 'object',
    variant: String(variant),
    solid: solid === undefined ? undefined : String(solid) === 'true',
    ...(String(mounted) === 'true' && { mounted: true }),
    data: { ...(type && name && { name }), ...text, ...data },
  };
}

/** For messages. */
export function nameOfObject({ id, name }: MapObject): string {
  return name ? `object ${JSON.stringify(name)}` : `object ${id}`;
}
