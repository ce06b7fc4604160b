import * as v from 'valibot';
import { DungeonError, quote } from '../errors';
import type { GenerateContext } from '../generation/config';
import { type Request, resolveConfig, withoutUnknownOptions } from '../generation/resolve';
import { Level } from '../level/level';
import { boundsOf, LONGEST_SIDE } from '../level/limits';
import type { LevelConfig, LevelParts } from '../level/parts';
import { Palette } from '../level/terrain';
import { TileEdits } from '../level/tile-edits';
import { contains, grow } from '../space/geometry';
import { checkStreamable, resumeLevel } from '../stream/stream-level';
import { checkGrid, unpackGrid } from './cells';
import { unpackEntities, unpackRooms } from './contents';
import { unpackDiscovery } from './discovered';
import { anyObject, checkSave, copyJson, malformed, openSave, wholeNumber } from './envelope';
import { levelRecord, type LevelRecord } from './record';

/** What a streamed level needs in order to go on growing. A finite level needs neither. */
export interface LoadContext extends GenerateContext {
  /** The config that made the level. Only what JSON cannot hold is taken from it, such as rules with functions. */
  config?: object;
}

/**
 * Opens what `level.save()` gave, as text or parsed.
 *
 * @throws DungeonError saying whether the save is truncated, malformed, foreign or from a newer release.
 */
export function loadLevel(saved: unknown, context: LoadContext = {}): Level {
  return unpackLevel(openSave(saved, 'level').level, context, (options, omitted) => [
    withOmitted(options, omitted, context.config),
  ]);
}

/** The configs that a streamed level might go on with, the best first, given the options that were saved. */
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
export function unpackLevel(value: unknown, context: GenerateContext, configsFor: ConfigsFor): Level {
  const record = checkSave(levelRecord, value, 'level');
  const palette = new Palette(record.terrains);
  if (new Set(palette.terrains.map(({ name }) => name)).size < palette.terrains.length) {
    throw malformed('"terrains" has a name twice');
  }
  const options = copyJson(record.config, 'A saved config');
  if (record.stream) {
    const { width, height } = checkSave(streamedConfig, options, 'level.config');
    const sized = { ...options, width: width ?? Infinity, height: height ?? Infinity };
    const request = firstThatStreams(configsFor(sized, record.stream.omitted), context);
    return resumeLevel(request, unpackParts(record, request.settings), palette, record.stream);
  }
  if (!record.grid) throw malformed('"level.grid" is missing');
  const config = { ...options, ...checkSave(finiteConfig, options, 'level.config') };
  checkGrid(record.grid, config, palette);
  return new Level({ ...unpackParts(record, config), grid: unpackGrid(record.grid, config, palette) });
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
function firstThatStreams([config, ...others]: Record<string, unknown>[], context: GenerateContext): Request {
  try {
    const request = resolveConfig(withoutUnknownOptions(config, context), context);
    checkStreamable(request);
    return request;
  } catch (cause) {
    if (!(cause instanceof DungeonError)) throw cause;
    if (others.length > 0) return firstThatStreams(others, context);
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
  const tileEdits = new TileEdits(copyJson(record.tiles ?? [], 'A tile').map(([x, y, tiles]) => ({ x, y, tiles })));
  return { config, look, start: { x, y }, entities, rooms, mainPath, idsUsed, discovery, tileEdits };
}
