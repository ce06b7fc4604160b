import type { Cell } from '../core/base/geometry';
import type { Json, NewEntity } from '../core/model/entity';
import { kindNamed } from '../files/pieces';
import type { MapObject } from './references';

/** What an object is: its class, or else its name. Our own kinds may be written in any letter case. */
export function kindOf({ type, name, properties }: MapObject): string {
  return kindNamed((type || name).trim(), 'switch' in properties);
}

/**
 * `variant`, `solid` and `mounted` are the entity's own. The other properties are its data, and so are a name beside a
 * class and the words of a text, with their style.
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
