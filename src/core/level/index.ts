export type { Entity, EntityData, EntityKind, Json, NewEntity } from './entity';
export { levelFromAscii } from './from-ascii';
export { Level, type LevelConfig, type LevelEvents } from './level';
export type { PaintedTile, PaintSheet } from './paint';
export type { Room } from './room';
export { defineTerrain, type Terrain, type TerrainName } from './terrain';
