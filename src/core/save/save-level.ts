import { FlatGrid } from '../level/grid';
import { boundsOf } from '../level/limits';
import type { LevelConfig, LevelParts } from '../level/parts';
import { BUILT_IN_TERRAINS } from '../level/terrain';
import { packGrid } from './cells';
import { packEntities, packRooms } from './contents';
import { packDiscovery } from './discovered';
import { copyJson, headerOf } from './envelope';
import type { SavedLevel } from './record';

/** An option that is nested deeper than this counts as one that JSON cannot hold. */
const DEEPEST_OPTION = 100;

/** All of a finite level, and all of a streamed one but its chunks. */
export function saveLevel(parts: Required<LevelParts>): SavedLevel {
  const { config, grid, start } = parts;
  const omitted = omittedOptions(config);
  const kept = Object.fromEntries(Object.entries(config).filter(([name]) => !omitted.includes(name)));
  const generator = config.generator as string | { name: string } | undefined;
  return {
    ...headerOf('level'),
    level: {
      config: copyJson({ ...kept, generator: typeof generator === 'object' ? generator.name : generator }, 'A config'),
      look: parts.look,
      start: [start.x, start.y],
      terrains: grid.palette.terrains.slice(BUILT_IN_TERRAINS.length).map((terrain) => ({ ...terrain })),
      idsUsed: parts.idsUsed,
      entities: packEntities(parts.entities),
      rooms: packRooms(parts.rooms),
      mainPath: parts.mainPath.map((room) => room.id),
      discovered: packDiscovery(parts.discovery),
      tiles: parts.tileEdits.within(boundsOf(config)).map(({ x, y, tiles }) => [x, y, copyJson(tiles, 'A tile')]),
      ...(grid instanceof FlatGrid && { grid: packGrid(grid) }),
    },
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
