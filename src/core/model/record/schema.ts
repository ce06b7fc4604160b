import * as v from 'valibot';
import type { EntityData } from '../entity';
import type { RoomData } from '../room';
import { BUILT_IN_TERRAINS, HIGHEST_COST, MOST_TERRAINS, WIDEST_LIGHT } from '../terrain';
import { anyObject, type SaveHeader, wholeNumber } from './envelope';
import { count, flag, position, text } from './fields';
import { paint } from './paint-schema';
import { rooms } from './room-schema';

const entity = v.tupleWithRest([text, count, position, position], anyObject<EntityData>());
const entityWithLoot = v.strictTuple([text, count, position, position, text]);

const kind = v.tupleWithRest([text, text, flag], flag);

/** Entities share a list of their kinds, since most are one of a few. */
const entities = v.object({
  kinds: v.lazy((kinds) => (typeof kinds === 'string' ? text : v.array(kind))),
  list: v.array(
    v.lazy((item) => (typeof item === 'string' ? text : typeof Object(item)[4] === 'string' ? entityWithLoot : entity)),
  ),
});

const terrain = v.object({
  name: text,
  walkable: flag,
  opaque: flag,
  glyph: v.pipe(text, v.length(1)),
  bridge: v.optional(text),
  flyable: v.optional(flag),
  cost: v.optional(v.pipe(v.number(), v.minValue(1), v.maxValue(HIGHEST_COST))),
  light: v.optional(
    v.object({ colour: wholeNumber(0, 0xffffff), radius: v.pipe(v.number(), v.minValue(0), v.maxValue(WIDEST_LIGHT)) }),
  ),
});

const biomes = v.object({ names: v.pipe(v.array(text), v.maxLength(255)), cells: text });

const grid = v.object({
  cells: text,
  biomes: v.optional(biomes),
  styles: v.optional(v.object({ names: v.pipe(v.array(text), v.maxLength(255)), cells: text })),
  paint: v.optional(paint),
});

const chunk = v.object({
  at: v.tuple([position, position]),
  stamp: count,
  cells: text,
  marks: text,
  biomes: v.optional(biomes),
  entities,
  rooms,
});

const stream = v.object({
  omitted: v.array(text),
  hasBegun: flag,
  hasStairs: flag,
  walkable: count,
  chunks: v.array(chunk),
});

/** A sealed room's id and corner, and the kind that keeps it sealed. */
const seal = v.tuple([text, position, position, v.nullable(text)]);

/** The shape of a level in a save. docs/save-format.md says what each field means. */
export const levelRecord = v.object({
  config: anyObject<Record<string, unknown>>(),
  look: text,
  start: v.tuple([position, position]),
  terrains: v.pipe(v.array(terrain), v.maxLength(MOST_TERRAINS - BUILT_IN_TERRAINS.length)),
  // The limit keeps further ids exact as the count goes on.
  idsUsed: wholeNumber(0, 1e15),
  entities,
  rooms,
  roomData: v.optional(v.array(v.tuple([text, anyObject<RoomData>()]))),
  seals: v.optional(v.array(seal)),
  mainPath: v.array(text),
  discovered: v.object({ walkable: count, blocks: v.array(v.tuple([position, position, text])) }),
  tiles: v.optional(v.array(v.tuple([position, position, v.unknown()]))),
  grid: v.optional(grid),
  stream: v.optional(stream),
});

/** A level as plain JSON, without a save's header. */
export type LevelRecord = v.InferOutput<typeof levelRecord>;
export type EntityRecord = v.InferOutput<typeof entity>;
export type KindRecord = v.InferOutput<typeof kind>;
export type SealRecord = v.InferOutput<typeof seal>;
export type BiomeRecord = v.InferOutput<typeof biomes>;
export type GridRecord = v.InferOutput<typeof grid>;
export type ChunkRecord = v.InferOutput<typeof chunk>;
export type StreamRecord = v.InferOutput<typeof stream>;

/** What `level.save()` gives: plain JSON, for `loadLevel`. */
export interface SavedLevel extends SaveHeader<'level'> {
  level: LevelRecord;
}
