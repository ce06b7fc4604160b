import type { Cell } from '../core/base/geometry';
import { isObject, type Json } from '../core/model/entity';
import type { FieldFile, LevelFile } from './schema';

/** Called for a reference to the entity `iid`. `path` leads to the reference within the values. */
type OnReference = (iid: string, path: (string | number)[]) => void;

/**
 * The values of fields by name. A colour becomes `0xrrggbb`, a reference becomes its entity's iid, and a point becomes
 * cells relative to `origin`.
 */
export function valuesOf(
  fields: readonly FieldFile[],
  origin: Cell,
  scale = 1,
  onReference?: OnReference,
): Record<string, Json> {
  const valueOf = (value: unknown, type: string, path: (string | number)[]): Json => {
    const { cx, cy, entityIid } = (isObject(value) ? value : {}) as Record<string, unknown>;
    if (type === 'Color' && typeof value === 'string' && /^#[\da-f]{6}$/i.test(value))
      return parseInt(value.slice(1), 16);
    if (type === 'Point' && typeof cx === 'number' && typeof cy === 'number') {
      return { x: Math.floor((cx + 0.5) * scale) - origin.x, y: Math.floor((cy + 0.5) * scale) - origin.y };
    }
    if (type !== 'EntityRef' || typeof entityIid !== 'string') return (value ?? null) as Json;
    onReference?.(entityIid, path);
    return entityIid;
  };
  return Object.fromEntries(
    fields.map(({ __identifier: name, __type, __value: value }) => {
      const type = __type.replace(/^Array<(.*)>$/, '$1');
      return [
        name,
        Array.isArray(value) ? value.map((one, at) => valueOf(one, type, [name, at])) : valueOf(value, type, [name]),
      ];
    }),
  );
}

/** Whether any field names a cell, which would be the wrong one if the prefab were turned. */
export function hasPoints(level: LevelFile): boolean {
  return [level, ...level.layerInstances.flatMap((layer) => layer.entityInstances)].some(({ fieldInstances }) =>
    fieldInstances.some(({ __type, __value }) => /^(Array<)?Point>?$/.test(__type) && [__value].flat().some(isObject)),
  );
}
