export * from './common';
export { DungeonPlugin } from './presets';
