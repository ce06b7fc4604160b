// The plugin's exports that import nothing built in. The lean entry exports these too.

export type { DungeonEvents } from './events';
export type { Trip } from './journey';
export type { Light } from './stage/light/light';
export type { Ambience, LightLook, LightOptions, NewLight } from './stage/light/options';
export type { LightSource } from './stage/light/source';
export type { RoomCameraOptions } from './room-camera';
export type { CollideOptions, Hit, RayOptions } from './shots/options';
export type { HourOptions } from './people/daily-life';
export type { WalkOptions } from './walking/walk-to';
export type { MapIcon, Minimap, MinimapOptions } from './minimap';
export type { FogOptions, PlayOptions, StageOptions, TrackOptions } from './options';
export type { Actor, Point } from './actor';
export type { Dungeon } from './plugin';
export type { SavedGame } from './saved-game';
export type { StageConfig } from './stage-config';
export { DEPTH } from './stage/depth';
export type { EntitySprite } from './stage/entity-sprites';
export type { Placement, SpriteFactory } from './stage/factories';
export type { Fog, Visibility } from './stage/fog';
export type { Stage } from './stage/stage';
