import type { Cell } from '../core/base/geometry';
import type { Json, NewEntity } from '../core/model/entity';
import { kindNamed } from '../files/pieces';
import type { MapObject } from './references';

/** An object's kind: its class, or else its name. The built-in kinds may be written in any letter case. */
export function kindOf({ type, name, properties }: MapObject): string {
  return kindNamed((type || name).trim(), 'switch' in properties);
}

/**
 * Makes an entity from an object. `variant`, `solid` and `mounted` set the entity's own fields. The other properties go
 * into its `data`, as do the name of an object that has a class, and the words and style of a text object.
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
