import { quote } from '../../base/errors';
import type { Box } from '../../base/geometry';
import { FlatGrid } from '../grid';
import type { Level } from '../level';
import type { LevelConfig } from '../parts';
import { BUILT_IN_TERRAINS } from '../terrain';
import { packGrid } from './cells';
import { packEntities } from './contents';
import { packRooms } from './rooms';
import { packData } from './data';
import { packDiscovery } from './discovered';
import { joinRuns } from './entity-runs';
import { copyJson, headerOf } from './envelope';
import type { ChunkRecord, LevelRecord, SavedLevel } from './schema';

export type HeadSection = Omit<LevelRecord, keyof GroundSection | 'entities' | 'tiles' | 'roomData'>;
export type GroundSection = Pick<LevelRecord, 'grid' | 'rooms' | 'mainPath'>;
export type RoomDataSection = NonNullable<LevelRecord['roomData']>;
export interface AreaSection {
  blocks: LevelRecord['discovered']['blocks'];
  tiles: NonNullable<LevelRecord['tiles']>;
  chunks: ChunkRecord[];
}

/** An option that is nested deeper than this counts as one that JSON cannot hold. */
const DEEPEST_OPTION = 100;

export function saveLevel(level: Level): SavedLevel {
  return { ...headerOf('level'), level: packLevel(level) };
}

/** A whole level. A world packs the same sections one at a time. */
export function packLevel(level: Level): LevelRecord {
  const { blocks, tiles, chunks } = packArea(level, level.bounds);
  const { discovered, stream, ...head } = packHead(level);
  return {
    ...head,
    ...packGround(level),
    roomData: packRoomData(level),
    entities: joinRuns(packEntities(level.entities)),
    discovered: { ...discovered, blocks },
    tiles,
    ...(stream && { stream: { ...stream, chunks } }),
  };
}

/** The few fields that do not grow with the level. */
export function packHead(level: Level): HeadSection {
  const { config, look, grid, start, idsUsed } = level;
  const omitted = omittedOptions(config);
  const kept = Object.fromEntries(Object.entries(config).filter(([name]) => !omitted.includes(name)));
  const seals = level.seals?.pack();
  const generator = config.generator as string | { name: string } | undefined;
  return {
    config: copyJson({ ...kept, generator: typeof generator === 'object' ? generator.name : generator }, 'A config'),
    look,
    start: [start.x, start.y],
    terrains: grid.palette.terrains.slice(BUILT_IN_TERRAINS.length).map((terrain) => copyJson(terrain, 'A terrain')),
    idsUsed,
    ...(seals && { seals }),
    discovered: { walkable: level.discovered, blocks: [] },
    stream: level.packStream?.(),
  };
}

/** The cells and rooms of a finite level. Those of a streamed one are in its chunks. */
export function packGround(level: Level): GroundSection {
  if (!(level.grid instanceof FlatGrid)) return { rooms: [], mainPath: [] };
  return {
    rooms: packRooms(level.rooms, false),
    mainPath: level.mainPath.map(({ id }) => id),
    grid: { ...packGrid(level.grid), ...(level.grid.biomes && { biomes: level.grid.biomes.pack() }) },
  };
}

/**
 * The data of each room that has any. A streamed level also stores data that has been emptied, or the generator's would
 * come back.
 */
export function packRoomData(
  { roomData, isStreamed }: Level,
  ids: Iterable<string> = roomData.keys(),
): RoomDataSection {
  return [...ids]
    .filter((id) => isStreamed || Object.keys(roomData.get(id)!).length > 0)
    .map((id) => [id, packData(roomData.get(id)!, () => `The data of room ${quote(id)}`)]);
}

/** The changes that play has made in a box. The box's corner must be that of a chunk. */
export function packArea(level: Level, box: Box): AreaSection {
  return {
    blocks: packDiscovery(level.discovery, box),
    tiles: level.tileEdits.within(box).map(({ x, y, tiles }) => [x, y, copyJson(tiles, 'A tile')]),
    chunks: level.packStream?.(box).chunks ?? [],
  };
}

/** The options whose values JSON cannot hold, such as functions and prefabs. An endless side is written as null. */
export function omittedOptions(config: LevelConfig): string[] {
  return Object.keys(config).filter((name) => name !== 'width' && name !== 'height' && !isJson(config[name], []));
}

function isJson(value: unknown, holders: unknown[]): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null) return typeof value !== 'function' && typeof value !== 'bigint';
  const prototype = Object.getPrototypeOf(value);
  const isPlain = Array.isArray(value) || !prototype || !Object.getPrototypeOf(prototype);
  if (!isPlain || holders.length === DEEPEST_OPTION || holders.includes(value)) return false;
  return Object.values(value).every((item) => isJson(item, [...holders, value]));
}
