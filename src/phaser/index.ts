export type { DungeonEvents } from './events';
export type { FogOptions, StageOptions, TrackOptions } from './options';
export type { Actor, Point } from './physics/actor';
export { DungeonPlugin } from './plugin';
export type { StageConfig } from './stage-config';
export { DEPTH } from './stage/depth';
export type { EntitySprite, SpriteFactory } from './stage/entity-sprites';
export type { Stage } from './stage/stage';
