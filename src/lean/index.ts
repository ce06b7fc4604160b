// The entry phaser-dungeon/lean: a plugin made of only what a game names.

export * from '../core/common';
export * from '../phaser/common';
export * from '../store';
export * from '../themes/common';

export { createPlugin, type PluginClass } from '../phaser/plugin';
export type { Part, PluginSpec } from '../phaser/outfit';
// The names of the built-in generators, for the types of a config.
export type {} from '../core/presets';

export { cave } from './cave';
export { streamedCave } from './streamed-cave';
export { cavern } from './cavern';
export { field } from '../core/generators/field';
export { flow } from './flow';
export { makeFlow } from '../core/generators/flow/make-flow';
export { halls } from './halls';
export { maze } from './maze';
export { mixed } from './mixed';
export { overworld } from './overworld';
export { prefab } from './prefab';
export { rooms } from './rooms';
export { shapedRooms } from './shaped-rooms';
export { streamedRooms } from './streamed-rooms';
export { town } from './town';

export type { BuiltInTheme } from '../themes/theme';
export * from './themes';

export type { CastMember } from '../core/generators/town/people';
export { placePeople, stepPeople } from '../core/world/people/calls';

export { biomes } from '../core/passes/biomes';
export { features } from './features';
export { includes } from './includes';
export { locks } from './locks';
export { pointsOfInterest } from './points-of-interest';
export { roomThemes } from './room-themes';
export { builtInRoomThemes } from '../core/passes/room-themes/built-in';
export { secrets } from './secrets';
export { setPieces } from './set-pieces';
export {
  defineStamps,
  dualGrid,
  dungeonTilesetII,
  rpgMaker,
  spriteAtlas,
  stamped,
  tall,
  tinyDungeon,
} from './stamping';
export { thickness } from './thickness';
export { tables } from '../core/passes/population/tables';
export { solver } from '../core/pipeline/play';
export { streaming } from '../core/pipeline/stream/stream-level';
export { tidying } from '../core/pipeline/tidying';
export * from '../phaser/parts';
