import { DungeonError } from '../core/base/errors';
import type { Size } from '../core/base/geometry';
import type { PaintSheet } from '../core/model/paint';

/** The kinds that an editor's file may write in any letter case. */
export const OUR_KINDS = ['door', 'npc', 'exit', 'chest', 'key', 'monster', 'prop', 'doorway', 'slot'];

export const UNFLIPPED = { flipX: false, flipY: false, flipDiagonal: false };

/** The kind that a name stands for. A switch that names no gate is left for the game to handle. */
export function kindNamed(name: string, namesGate: boolean): string {
  const ours = name.toLowerCase();
  return OUR_KINDS.includes(ours) || (ours === 'switch' && namesGate) ? ours : name;
}

/** A sheet with tiles of a cell's size, and no image yet. */
export function bareSheet({ width: tileWidth, height: tileHeight }: Size): PaintSheet {
  return { name: '', image: '', imageWidth: 0, imageHeight: 0, tileWidth, tileHeight, margin: 0, spacing: 0 };
}

export function cannotKeep(what: string): DungeonError {
  return new DungeonError(
    `${what}, which a prefab cannot keep. Change that, hide the layer, or pass "paint: false" to let the theme draw the prefab.`,
  );
}
