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
export { cave as streamedCave } from '../core/generators/cave';
export { cavern } from '../core/generators/cavern';
export { field } from '../core/generators/field';
export { flow } from './flow';
export { makeFlow } from '../core/generators/flow/make-flow';
export { halls } from '../core/generators/halls';
export { maze } from '../core/generators/maze';
export { mixed } from '../core/generators/mixed';
export { overworld } from '../core/generators/overworld';
export { prefab } from './prefab';
export { rooms } from './rooms';
export { rooms as streamedRooms } from '../core/generators/rooms';
export { town } from '../core/generators/town';

export type { BuiltInTheme } from '../themes/theme';
export { castle } from '../themes/built-in/themes/castle';
export { caveTheme } from '../themes/built-in/themes/cave';
export { forest } from '../themes/built-in/themes/forest';
export { townTheme } from '../themes/built-in/themes/town';

export { includes } from './includes';
export { locks } from './locks';
export { secrets } from './secrets';
export { solver } from '../core/pipeline/play';
export { streaming } from '../core/pipeline/stream/stream-level';
export * from '../phaser/parts';
