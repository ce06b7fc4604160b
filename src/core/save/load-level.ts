import * as v from 'valibot';
import { DungeonError, leftOut, quote } from '../base/errors';
import { contains, grow } from '../base/geometry';
import type { GenerateContext } from '../kit/config';
import type { Request } from '../kit/generator';
import { BiomeCells, checkBiomes, OLD_BIOME, unpackBiomes } from '../model/biome-cells';
import type { Json } from '../model/entity';
import { Level } from '../model/level';
import { saveLevel } from '../model/record/pack-level';
import { boundsOf, LONGEST_SIDE } from '../model/limits';
import type { LevelConfig, LevelParts } from '../model/parts';
import { checkGrid, unpackGrid } from '../model/record/cells';
import { unpackEntities } from '../model/record/contents';
import { unpackRooms } from '../model/record/rooms';
import { unpackData } from '../model/record/data';
import { unpackDiscovery } from '../model/record/discovered';
import { anyObject, checkSave, copyJson, malformed, openSave, wholeNumber } from '../model/record/envelope';
import { levelRecord, type LevelRecord } from '../model/record/schema';
import { Palette, restoreTerrain } from '../model/terrain';
import { TileEdits } from '../model/tile-edits';
import { streamingOf } from '../pipeline/generate';
import { resolveConfig, withoutUnknownOptions } from '../pipeline/resolve';
import type { Toolset } from '../pipeline/toolset';

/** What a streamed level needs in order to generate more chunks after it is loaded. A finite level needs none of it. */
export interface LoadContext extends GenerateContext {
  /** The config that made the level. Only what JSON cannot hold is taken from it, such as rules with functions. */
  config?: object;
}

export function openLevel(saved: unknown, tools: Toolset, config?: object): Level {
  return unpackLevel(openSave(saved, 'level').level, tools, (options, omitted) => [
    withOmitted(options, omitted, config),
  ]);
}

/** The configs that a streamed level could resume with, best first, given the options that were saved. */
export type ConfigsFor = (options: Record<string, unknown>, omitted: readonly string[]) => Record<string, unknown>[];

const side = wholeNumber(1, LONGEST_SIDE);
const thickness = wholeNumber(1, 3);
/** The options that are read after a level is made. */
const sharedFields = {
  seed: v.string(),
  generator: v.optional(v.string()),
  depth: v.optional(wholeNumber(1)),
  passageWidth: v.optional(thickness),
  minWall: v.optional(v.object({ width: thickness, height: thickness })),
};
const finiteConfig = v.object({ ...sharedFields, width: side, height: side });
const streamedConfig = v.object({
  ...sharedFields,
  generator: v.string(),
  width: v.nullable(v.number()),
  height: v.nullable(v.number()),
  stream: anyObject(),
});

/** Opens the `level` field of a save. */
export function unpackLevel(value: unknown, tools: Toolset, configsFor: ConfigsFor): Level {
  const record = checkSave(levelRecord, value, 'level');
  const level = assemble(record, tools, configsFor);
  level.restoreRoomData(new Map(record.roomData?.map(([id, data]) => [id, unpackData(data)])));
  if (record.seals) {
    if (!level.seals) throw leftOut('This save has a sealed room, and sealing', 'sealing', 'parts');
    level.seals.restore(record.seals);
  }
  return level;
}

function assemble(record: LevelRecord, tools: Toolset, configsFor: ConfigsFor): Level {
  const palette = new Palette(record.terrains.map(restoreTerrain));
  if (new Set(palette.terrains.map(({ name }) => name)).size < palette.terrains.length) {
    throw malformed('"terrains" has a name twice');
  }
  const options = copyJson(record.config, 'A saved config');
  if (record.stream) {
    const { width, height } = checkSave(streamedConfig, options, 'level.config');
    const sized = { ...options, width: width ?? Infinity, height: height ?? Infinity };
    const request = firstThatStreams(configsFor(sized, record.stream.omitted), tools);
    return streamingOf(tools, request).resume(request, unpackParts(record, request.settings), palette, record.stream);
  }
  if (!record.grid) throw malformed('"level.grid" is missing');
  const config = { ...options, ...checkSave(finiteConfig, options, 'level.config') };
  checkGrid(record.grid, config, palette);
  const Seals = tools.parts.find((part) => part.Seals)?.Seals;
  const [{ biomes }, bounds] = [record.grid, boundsOf(config)];
  if (biomes) checkBiomes(biomes, bounds);
  const grid = unpackGrid(record.grid, config, palette);
  if (biomes) grid.biomes = unpackBiomes(biomes, bounds);
  else if (config.generator === 'overworld') grid.biomes = new BiomeCells(bounds, [OLD_BIOME]);
  return new Level({ saveLevel, Seals, ...unpackParts(record, config), grid });
}

/** The saved options, with the game's config for what JSON could not hold. */
function withOmitted(options: object, omitted: readonly string[], config: object = {}): Record<string, unknown> {
  const given = config as Record<string, unknown>;
  // A generator is saved as its name, which `generators` can look up.
  const lost = omitted.filter((name) => name !== 'generator' || given.generator !== undefined);
  const lacking = lost.find((name) => given[name] === undefined);
  if (lacking === undefined) return { ...options, ...Object.fromEntries(lost.map((name) => [name, given[name]])) };
  throw new DungeonError(
    `The save could not hold option ${quote(lacking)}, which is not plain JSON. Give it again: loadLevel(saved, { config }).`,
  );
}

/** Each config goes through the same checks as a caller's, less any option that its generator no longer has. */
function firstThatStreams([config, ...others]: Record<string, unknown>[], tools: Toolset): Request {
  try {
    const request = resolveConfig(withoutUnknownOptions(config, tools), tools);
    streamingOf(tools, request);
    return request;
  } catch (cause) {
    if (!(cause instanceof DungeonError)) throw cause;
    if (others.length > 0) return firstThatStreams(others, tools);
    throw new DungeonError(
      `The save is malformed, or needs a generator or terrain that the game has not given. ${cause.message}`,
    );
  }
}

function unpackParts(record: LevelRecord, config: LevelConfig): Omit<LevelParts, 'grid'> {
  const bounds = boundsOf(config);
  const [x, y] = record.start;
  if (!contains(bounds, x, y)) throw malformed('"start" is off the map');
  const entities = unpackEntities(record.entities, bounds);
  const { look, idsUsed } = record;
  if (entities.some(({ id }) => /^e\d+$/.test(id) && Number(id.slice(1)) >= idsUsed))
    throw malformed('"idsUsed" is too low');
  const rooms = unpackRooms(record.rooms, grow(bounds, 3));
  const roomsById = new Map(rooms.map((room) => [room.id, room]));
  const mainPath = record.mainPath.map((id) => {
    const room = roomsById.get(id);
    if (!room) throw malformed(`"mainPath" has the unknown room ${quote(id)}`);
    return room;
  });
  const discovery = unpackDiscovery(record.discovered, bounds);
  const tileEdits = new TileEdits(
    (record.tiles ?? []).map(([x, y, tiles]) => ({ x, y, tiles: copyJson(tiles as Json, 'A tile') })),
  );
  return { config, look, start: { x, y }, entities, rooms, mainPath, idsUsed, discovery, tileEdits };
}
