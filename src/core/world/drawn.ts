import { parseRecord, refuse } from '../base/check';
import { DungeonError, quote } from '../base/errors';
import type { Entrance } from '../kit/generator';
import { Prefab } from '../kit/prefab/prefab';
import { parseBiome } from '../model/biome';
import { type Entity, isDoor, isObject } from '../model/entity';
import { levelFromAscii } from '../model/from-ascii';
import { Level } from '../model/level';
import { saveLevel } from '../model/record/pack-level';
import { Code } from '../model/terrain';
import { parseSeed } from '../pipeline/shared-options';
import type { Toolset } from '../pipeline/toolset';
import type { Link } from './blueprint';
import type { FloorConfig } from './plan';

/** A whole hand-drawn level: the text that `levelFromAscii` takes, or a prefab from any reader. */
export type DrawnMap = string | Prefab;

/** Besides its own options, a drawn place is passed some by its world and its theme. */
const OPTIONS = ['map', 'theme', 'seed', 'biome', 'depth', 'stairsUp', 'stairsDown', 'minWall', 'featureTerrains'];

/** A cache, because the plan is read often and parsing a large map is slow. */
const entrances = new Map<DrawnMap, Entrance>();
const MOST_REMEMBERED = 256;

/** Refuses an option that could have no effect on a map that is drawn. */
export function checkDrawnOptions(config: FloorConfig): void {
  parseRecord(config, 'a place with a "map"', OPTIONS);
}

/** A map with a gate is a town, one with town or dungeon exits is an overworld, and any other is a dungeon. */
export function entranceOfMap(map: DrawnMap): Entrance {
  if (!entrances.has(map)) {
    if (entrances.size === MOST_REMEMBERED) entrances.clear();
    const drawn = typeof map === 'string' ? read(map).entities : checked(map).entities;
    const has = (...variants: string[]): boolean =>
      drawn.some((entity) => entity.kind === 'exit' && variants.includes(variantOf(entity)));
    entrances.set(map, has('gate') ? 'gate' : has('town', 'dungeon') ? 'roads' : 'stairs');
  }
  return entrances.get(map)!;
}

/** The level of a drawn place, exactly as drawn. An exit whose `to` is the name of a linked place leads there. */
export function drawLevel(config: FloorConfig, links: readonly Link[], { parts }: Toolset): Level {
  const map = typeof config.map === 'string' ? config.map : checked(config.map as Prefab);
  const drawn = read(map);
  const { grid, width, height, look, rooms, idsUsed } = drawn;
  const marker = drawn.entities.find(({ kind }) => /^start$/i.test(kind));
  const entities = drawn.entities
    .filter((entity) => entity !== marker)
    .map((entity) => (entity.kind === 'exit' ? exitOf(entity, links) : entity));
  // In a prefab a doorway is wall until it is opened, and no generator is here to open it.
  for (const { x, y } of typeof map === 'string' ? [] : [...map.doorways, ...entities.filter(isDoor)])
    grid.setCode(x, y, Code.Floor);
  if (typeof map !== 'string') for (const door of entities.filter(isDoor)) hang(door, map, drawn);
  const { seed, depth, biome } = config;
  return new Level({
    config: { seed: parseSeed(seed), width, height, depth, ...(!!biome && { biome: parseBiome(biome, 'biome') }) },
    start: { x: (marker ?? drawn.start).x, y: (marker ?? drawn.start).y },
    Seals: parts.find((part) => part.Seals)?.Seals,
    ...{ saveLevel, look, grid, entities, rooms, idsUsed },
  });
}

function read(map: DrawnMap): Level {
  return typeof map === 'string' ? levelFromAscii(map) : checked(map).toLevel();
}

function checked(map: Prefab): Prefab {
  // The JSON of a prefab works wherever the prefab does.
  if (isObject(map)) return map instanceof Prefab ? map : new Prefab(map);
  throw refuse('map', 'text drawn in ASCII, or a prefab such as prefabFromTiled gives', map);
}

/** An exit that is not stairs is a gate. */
function variantOf({ variant, data }: Entity): string {
  return variant || (data.to ? 'down' : 'gate');
}

function exitOf(exit: Entity, links: readonly Link[]): Entity {
  const name: unknown = exit.data.to;
  if (typeof name !== 'string') return { ...exit, variant: variantOf(exit) };
  const link = links.find(({ to }) => to.place === name);
  if (link) return { ...exit, variant: link.variant, data: { ...exit.data, to: { ...link.to } } };
  throw new DungeonError(`An exit of its map leads to ${quote(name)}, so list that in its "exits".`);
}

/** Spans a door across the doorway that it was drawn over. */
function hang({ x, y, data }: Entity, { doorways }: Prefab, level: Level): void {
  const isDoorway = (dx: number, dy: number): boolean => doorways.some((at) => at.x === x + dx && at.y === y + dy);
  const isBare = (dx: number, dy: number): boolean =>
    isDoorway(dx, dy) && !level.entities.some((other) => isDoor(other) && other.x === x + dx && other.y === y + dy);
  data.axis ??= level.isWalkable(x - 1, y) && !isDoorway(-1, 0) ? 'y' : 'x';
  if (data.span) return;
  for (data.span = 1; data.axis === 'x' ? isBare(data.span, 0) : isBare(0, data.span);) data.span++;
}
