import { type Box, cellKey, grow, overlaps } from '../core/base/geometry';
import { boundsOf } from '../themes/stamps/stamp';
import type { NewObject } from './entity-objects';

/** The objects of one entity or sorted stamp. */
export interface Drawn {
  readonly objects: readonly NewObject[];
  readonly tint?: number;
}

/** The side of the squares by which objects are looked up, in pixels. */
const SQUARE = 64;

/** An object that only adds to the picture. */
export function copyOf(object: NewObject): NewObject {
  return { ...object, name: '', type: '', properties: [] };
}

/** Tinted copies and further parts lie on layers over the rest, so what stands in front of them must be drawn again. */
export function objectsInFront(fromBack: readonly Drawn[]): NewObject[] {
  const raised = new Map<number, Box[]>();
  return fromBack.flatMap(({ objects, tint }) => {
    const shown = objects.filter(({ gid, visible }) => gid && visible !== false);
    const isCovered = (box: Box): boolean =>
      squaresOf(box).some((key) => raised.get(key)?.some((each) => overlaps(each, box)));
    const again = tint === undefined && shown.map(boxOf).some(isCovered) ? shown : [];
    for (const box of (tint === undefined && again.length === 0 ? shown.slice(1) : shown).map(boxOf)) {
      for (const key of squaresOf(box)) if (!raised.get(key)?.push(box)) raised.set(key, [box]);
    }
    return again;
  });
}

function boxOf({ x, y, width, height, rotation: angle = 0 }: NewObject): Box {
  const bounds = boundsOf({ x, y: y - height, look: { width, height, angle } });
  return grow(bounds, -0.01);
}

function squaresOf({ x, y, width, height }: Box): number[] {
  const keys: number[] = [];
  for (let row = Math.floor(y / SQUARE); row * SQUARE < y + height; row++) {
    for (let column = Math.floor(x / SQUARE); column * SQUARE < x + width; column++) keys.push(cellKey(column, row));
  }
  return keys;
}
