import { isObject, type Json } from '../core/model/entity';
import type { Level } from '../core/model/level';
import type { CellTest } from '../core/base/cells';
import type { Box, Cell } from '../core/base/geometry';
import { mirroredThenTurned, NO_TILE } from './tile';
import type { Tileset } from './tilesets';

/** What a game has changed by hand in one tile. A cell's edits are kept as an object of these, by the name of the layer. */
export type TileEdit = {
  /** The key of the tile's sheet, or null for a tile that was removed. Without it, the theme chooses the tile. */
  sheet?: string | null;
  /** Counted from the first tile of that sheet, so it does not depend on the theme's other sheets. */
  index?: number;
  flipX?: boolean;
  flipY?: boolean;
  /** In radians. */
  rotation?: number;
  alpha?: number;
  tint?: number;
  visible?: boolean;
  /** The edit applies only while the cell shows this terrain. */
  terrain?: string;
  /** On `walls`: the terrain that the tile was put on. It is still drawn underneath, and comes back if the tile is removed. */
  under?: string;
};

/** An edit that currently applies. */
export interface PlacedEdit extends Cell {
  readonly layer: string;
  readonly edit: TileEdit;
  /** The tile with its flips, or `NO_TILE`. It is missing where the theme chooses, as it does if the sheet is not there. */
  readonly id?: number;
}

export type EditSheet = Pick<Tileset, 'key' | 'firstId' | 'count'>;

const FIELD_TYPES: Record<keyof TileEdit, string> = {
  sheet: 'string',
  index: 'number',
  flipX: 'boolean',
  flipY: 'boolean',
  rotation: 'number',
  alpha: 'number',
  tint: 'number',
  visible: 'boolean',
  terrain: 'string',
  under: 'string',
};

function isTileEdit(edit: Record<string, unknown>): boolean {
  const fits = ([name, type]: [string, string]): boolean =>
    edit[name] === undefined ||
    (type === 'number' ? Number.isFinite(edit[name]) : typeof edit[name] === type) ||
    (name === 'sheet' && edit.sheet === null);
  return isObject(edit) && Object.entries(FIELD_TYPES).every(fits);
}

/** A cell's edits by layer, without any that are malformed. */
export function readEdits(json: Json | undefined): Record<string, TileEdit> {
  return Object.fromEntries(Object.entries(isObject(json) ? json! : {}).filter(([, edit]) => isTileEdit(edit)));
}

/** A built-in sheet is the same sheet at any size. */
export function nameOfSheet(key: string): string {
  return key.replace(/@\d+x\d+$/, '');
}

/** The edits that apply in a box. A cell that is disguised as wall shows only the edits that were made to that wall. */
export function editsIn(level: Level, box: Box, sheets: readonly EditSheet[], isDisguised: CellTest): PlacedEdit[] {
  return level.tileEdits.within(box).flatMap(({ x, y, tiles }) => {
    const isWall = isDisguised(x, y);
    const terrain = level.terrainAt(x, y);
    return Object.entries(readEdits(tiles)).flatMap(([layer, edit]) => {
      if (isWall ? edit.terrain !== 'wall' : (edit.terrain ?? terrain) !== terrain) return [];
      const id = idOf(edit, sheets);
      // The walls layer has a tile exactly where the cell looks blocking, whatever a save says.
      const disagrees = layer === 'walls' && (id === NO_TILE || (!isWall && level.isWalkable(x, y)));
      return { x, y, layer, edit, id: disagrees ? undefined : id };
    });
  });
}

function idOf(edit: TileEdit, sheets: readonly EditSheet[]): number | undefined {
  const { sheet: name, index = -1, flipX = false, flipY = false, rotation = 0 } = edit;
  if (name === null) return NO_TILE;
  const sheet = sheets.find(({ key }) => nameOfSheet(key) === name);
  if (!sheet || !Number.isInteger(index) || index < 0 || index >= sheet.count) return undefined;
  return (sheet.firstId + index) | mirroredThenTurned(flipX, flipY, (rotation * 180) / Math.PI);
}
