export type { View } from './discovery';
export type { Entity, EntityData, EntityKind, Json, NewEntity } from './entity';
export { levelFromAscii } from './from-ascii';
export { Level, type LevelEvents } from './level';
export type { PaintedTile, PaintSheet } from './paint';
export type { LevelConfig } from './parts';
export type { Room, RoomRole } from './room';
export { defineTerrain, type Terrain, type TerrainName } from './terrain';
