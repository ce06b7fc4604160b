import * as v from 'valibot';
import { DungeonError, quote } from '../errors';
import type { GenerateContext } from '../generation/config';
import { type Request, resolveConfig } from '../generation/resolve';
import { Level } from '../level/level';
import { boundsOf, LONGEST_SIDE } from '../level/limits';
import type { LevelConfig, LevelParts } from '../level/parts';
import { Palette } from '../level/terrain';
import { TileEdits } from '../level/tile-edits';
import { contains, grow } from '../space/geometry';
import { resumeLevel } from '../stream/stream-level';
import { checkGrid, unpackGrid } from './cells';
import { unpackEntities, unpackRooms } from './contents';
import { unpackDiscovery } from './discovered';
import { anyObject, checkSave, copyJson, malformed, openSave, wholeNumber } from './envelope';
import { type LevelRecord, levelRecord } from './record';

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
export function loadLevel(saved: unknown, context?: LoadContext): Level {
  return unpackLevel(openSave(saved, 'level').level, context);
}

/** Opens the `level` field of a save. */
export function unpackLevel(value: unknown, context: LoadContext = {}): Level {
  const record = checkSave(levelRecord, value, 'level');
  const palette = new Palette(record.terrains);
  if (new Set(palette.terrains.map(({ name }) => name)).size < palette.terrains.length) {
    throw malformed('"terrains" has a name twice');
  }
  const options = copyJson(record.config, 'A saved config');
  if (record.stream) {
    const request = resolveSaved(options, record.stream.omitted, context);
    return resumeLevel(request, unpackParts(record, request.settings), palette, record.stream);
  }
  if (!record.grid) throw malformed('"level.grid" is missing');
  const side = wholeNumber(1, LONGEST_SIDE);
  const basics = checkSave(v.object({ seed: v.string(), width: side, height: side }), options, 'level.config');
  const config = { ...options, ...basics };
  checkGrid(record.grid, config, palette);
  return new Level({ ...unpackParts(record, config), grid: unpackGrid(record.grid, config, palette) });
}

/** The saved options go through the same checks as a caller's, with the game's config for what JSON could not hold. */
function resolveSaved(options: LevelRecord['config'], omitted: readonly string[], context: LoadContext): Request {
  const given = (context.config ?? {}) as Record<string, unknown>;
  // A generator is saved as its name, which `generators` can look up.
  const lost = omitted.filter((name) => name !== 'generator' || given.generator !== undefined);
  const lacking = lost.find((name) => given[name] === undefined);
  if (lacking !== undefined) {
    throw new DungeonError(
      `The save could not hold option ${quote(lacking)}, which is not plain JSON. Give it again: loadLevel(saved, { config }).`,
    );
  }
  const side = v.nullable(v.number());
  const schema = v.object({ generator: v.string(), seed: v.string(), width: side, height: side, stream: anyObject() });
  const { width, height } = checkSave(schema, options, 'level.config');
  const restored = Object.fromEntries(lost.map((name) => [name, given[name]]));
  try {
    return resolveConfig({ ...options, width: width ?? Infinity, height: height ?? Infinity, ...restored }, context);
  } catch (cause) {
    if (!(cause instanceof DungeonError)) throw cause;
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
