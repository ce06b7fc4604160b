import { parseBoolean, parseNames, parseNumber, parseRange, parseRecord, refuse } from '../../base/check';
import { DungeonError, quote } from '../../base/errors';
import { type Cell, centreOf, checkCell, contains, type Size } from '../../base/geometry';
import { Random, type Range } from '../../base/random';
import { ENTITY_GLYPHS, glyphOf } from '../../model/ascii';
import { createEntity, type Entity, isObject, type NewEntity } from '../../model/entity';
import { FlatGrid } from '../../model/grid';
import { Level } from '../../model/level';
import { saveLevel } from '../../model/record/pack-level';
import type { PaintedTile } from '../../model/paint';
import { copyData } from '../../model/record/data';
import type { RoomData } from '../../model/room';
import { Code, Palette, type TerrainName } from '../../model/terrain';
import { MOST_WEIGHT } from '../tables/table';
import { type Link, parseLinks, writeLinks } from './links';
import { parseSlotRules, type Slot, type SlotRule } from './slots';

/** The longest side of a prefab, in cells. */
export const LONGEST_PIECE = 256;

/** Stands for "no limit" in a range, since JSON cannot hold `Infinity`. */
const UNLIMITED = 1_000_000_000;

/** The entities that a drawing may hold without a legend. */
export const PIECE_GLYPHS = ENTITY_GLYPHS.filter(({ glyph }) => '$mn&>+'.includes(glyph));

/** The options of a prefab. `prefabFromAscii` and the Tiled and LDtk readers all take these. */
export interface PrefabOptions {
  /** Shown in errors, and given to each room made from it. */
  name?: string;
  /** How likely it is, relative to the other prefabs: 1 by default. */
  weight?: number;
  /** Given to each room made from it. The generator's `tags` option chooses prefabs by them. */
  tags?: string | readonly string[];
  /** How many a floor has: exactly, or `[least, most]`. Any number by default. */
  count?: number | Range;
  /** The floors that it appears on: one, or `[first, last]`. All by default. */
  depth?: number | Range;
  /** Whether it may be rotated in steps of 90 degrees: true by default. A painted prefab never is. */
  rotate?: boolean;
  /** Whether it may be flipped from left to right: true by default. A painted prefab never is. */
  mirror?: boolean;
  /** What its slots hold, in place of the generator's `slotRules`. */
  slotRules?: readonly SlotRule[];
  /** Your own JSON. Each room made from it gets a copy as its `data`. */
  data?: RoomData;
}

export const PREFAB_OPTIONS = ['name', 'weight', 'tags', 'count', 'depth', 'rotate', 'mirror', 'slotRules', 'data'];

/** What a reader found. Lists of cells run row after row. */
export interface PrefabDrawing extends Size {
  /** `null` is outside the prefab. */
  terrain: readonly (TerrainName | null)[];
  doorways?: readonly Cell[];
  slots?: readonly Slot[];
  entities?: readonly NewEntity[];
  /** The places where an entity's data refers to another entity. */
  links?: readonly Link[];
  /** The tiles of each cell, from the bottom layer up. Leave it out for a prefab that the theme draws. */
  paint?: readonly (readonly PaintedTile[] | null)[];
}

/** A hand-made room, as a designer drew it. It is plain data, so its JSON can be used in its place. */
export class Prefab {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** The terrain of each cell, row after row. `null` is outside the prefab. */
  readonly terrain: PrefabDrawing['terrain'];
  /** The cells that may be opened as doorways. Those that are not opened are wall. */
  readonly doorways: readonly Cell[];
  readonly slots: readonly Slot[];
  readonly entities: readonly Entity[];
  readonly links?: readonly Link[];
  readonly paint: PrefabDrawing['paint'];
  readonly weight: number;
  readonly tags: readonly string[];
  readonly count: Range;
  readonly depth: Range;
  readonly rotate: boolean;
  readonly mirror: boolean;
  readonly slotRules?: readonly SlotRule[];
  readonly data?: RoomData;

  /** Checks that the data is well formed. Whether the prefab suits a floor is checked as that floor is asked for. */
  constructor(spec: PrefabDrawing & PrefabOptions) {
    const drawn = ['width', 'height', 'terrain', 'doorways', 'slots', 'entities', 'links', 'paint'];
    const { width, height, terrain, doorways = [], slots = [], entities = [], paint, tags = [] } = spec;
    const { weight = 1, count = [0, Infinity], depth = [1, Infinity], rotate = true, mirror = true } = spec;
    try {
      parseRecord(spec, 'prefab', [...PREFAB_OPTIONS, ...drawn]);
      checkPieceSize(spec);
      const isGrid = (list: unknown): boolean => Array.isArray(list) && list.length === width * height;
      if (!isGrid(terrain) || !isGrid(paint ?? terrain) || ![doorways, slots, entities].every(Array.isArray)) {
        throw new DungeonError('It is not a whole prefab; make one with prefabFromAscii or prefabFromTiled.');
      }
      const palette = new Palette();
      for (const name of terrain) if (name !== null) palette.codeOf(name);
      for (const cell of [...doorways, ...slots, ...entities]) {
        checkCell(cell, 'A doorway, slot or entity');
        if (!contains({ x: 0, y: 0, width, height }, cell.x, cell.y)) {
          throw new DungeonError(`Something lies off it, at ${placeOf(cell)}.`);
        }
      }
      this.name =
        spec.name ??
        `${width}x${height}-${(new Random(JSON.stringify([terrain, doorways, slots, entities])).salt() >>> 0).toString(36)}`;
      if (typeof this.name !== 'string') throw refuse('name', 'text', this.name);
      this.width = width;
      this.height = height;
      this.terrain = terrain;
      this.doorways = doorways;
      this.slots = slots;
      this.entities = entities.map((entity, index) => createEntity(`e${index}`, entity));
      this.links = spec.links && parseLinks(spec.links, this.entities, spec.data);
      this.paint = paint?.some((tiles) => tiles?.length) ? paint : undefined;
      this.weight = parseNumber(weight, 'weight', 0, MOST_WEIGHT);
      this.tags = parseNames(tags, 'tags');
      this.count = parseOpenRange(count, 'count', 0);
      this.depth = parseOpenRange(depth, 'depth', 1);
      this.rotate = parseBoolean(rotate, 'rotate') && !this.paint;
      this.mirror = parseBoolean(mirror, 'mirror') && !this.paint;
      this.slotRules = spec.slotRules === undefined ? undefined : parseSlotRules(spec.slotRules, 'slotRules');
      if (spec.data !== undefined && !isObject(spec.data)) throw refuse('data', 'an object', spec.data);
      this.data = spec.data;
    } catch (error) {
      throw aboutPiece(spec.name, error);
    }
  }

  /** The prefab as text, in the characters of `prefabFromAscii`. An entity of the game's own kind is `*`. */
  toAscii(): string {
    const palette = new Palette();
    const glyphs = this.terrain.map((name) => (name === null ? ' ' : palette.terrains[palette.codeOf(name)].glyph));
    const { width, height } = this;
    for (const { x, y } of this.doorways) glyphs[y * width + x] = '+';
    for (const { x, y } of this.slots) glyphs[y * width + x] = '?';
    for (const entity of this.entities) glyphs[entity.y * width + entity.x] = glyphOf(entity, PIECE_GLYPHS);
    const row = (_: unknown, y: number): string => glyphs.slice(y * width, (y + 1) * width).join('');
    return Array.from({ length: height }, row).join('\n').replace(/ +$/gm, '');
  }

  /** A level of just this prefab, exactly as drawn and without the guarantees of a generated level. */
  toLevel(): Level {
    const { width, height } = this;
    const grid = new FlatGrid(width, height, new Palette());
    this.terrain.forEach((name, index) => {
      grid.codes[index] = name === null ? Code.Wall : grid.palette.codeOf(name);
      if (this.paint?.[index]?.length) grid.paint.set(index, this.paint[index]);
    });
    const taken = new Set(this.entities.map(({ x, y }) => y * width + x));
    const free = grid.codes.findIndex((code, index) => grid.palette.walkable[code] === 1 && !taken.has(index));
    const entities = this.entities.map((entity) => ({
      ...entity,
      data: copyData(entity.data, 'The data in a prefab'),
    }));
    writeLinks(this.links, entities);
    return new Level({
      saveLevel,
      config: { seed: '', width, height },
      look: 'castle',
      grid,
      start: free < 0 ? centreOf({ x: 0, y: 0, width, height }) : { x: free % width, y: Math.floor(free / width) },
      entities,
      rooms: [],
      idsUsed: this.entities.length,
    });
  }
}

/** Refuses a prefab past the size limit. A reader calls it before it unpacks any cells. */
export function checkPieceSize({ width, height }: Size): void {
  if ([width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= LONGEST_PIECE)) return;
  throw new DungeonError(`It is ${quote(width)} x ${quote(height)} cells; a side must be from 1 to ${LONGEST_PIECE}.`);
}

/** Puts the name of the prefab before a `DungeonError`'s message. */
export function aboutPiece(name: unknown, error: unknown): unknown {
  if (!(error instanceof DungeonError)) return error;
  return new DungeonError(`${name === undefined ? 'Unnamed prefab' : `Prefab ${quote(name)}`}: ${error.message}`);
}

/** A cell of a drawing, counted as an editor does. */
export function placeOf({ x, y }: Cell): string {
  return `row ${y + 1}, column ${x + 1}`;
}

function parseOpenRange(value: unknown, name: string, min: number): Range {
  const ends = Array.isArray(value) ? value.map((end) => (end === Infinity ? UNLIMITED : end)) : value;
  return parseRange(ends, name, min, UNLIMITED);
}

/** A prefab that a floor must have, whichever generator makes the rest. */
export interface IncludedPiece {
  /** A prefab, or the name of a built-in one. */
  prefab: Prefab | string;
  /** Exactly this many, or a random number from `[least, most]`: 1 by default. */
  count?: number | Range;
  /** Whether it holds the stairs down. By default it does if they are drawn in it. */
  stairs?: boolean;
  /** Whether the player starts in it. */
  start?: boolean;
  /**
   * Whether it goes before the first lock, behind the last, or anywhere. The default is `'first'` with the start,
   * `'last'` with the stairs, and otherwise `'any'`.
   */
  zone?: 'first' | 'last' | 'any';
  /** The most doorways to open: 1 with the stairs, otherwise 2. */
  doorways?: number;
}
