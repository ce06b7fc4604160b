// The public names of the core that bring in no built-in. The lean entry has these too.

export { DungeonError } from './base/errors';
export type { Box, Cell, Size } from './base/geometry';
export { hashAt, noiseAt } from './base/noise';
export { Random, type Range } from './base/random';
export type { AsyncOptions } from './base/slices';
export { repeat, type Steps } from './base/steps';

export { type Doorway, doorwaysOf, entitiesInRoom, freeCellsOf } from './model/arena';
export { type Biome, type BiomeName, type BiomeSpec, defineBiome } from './model/biome';
export type { View } from './model/discovery';
export { type DistanceField, distanceField, type FieldOptions } from './model/distance-field';
export { defineDoor, type DoorKind, type Opener, toPass } from './model/door';
export type { Direction, Entity, EntityData, EntityKind, HeldThing, Json, NewEntity, Stop } from './model/entity';
export { fieldOfView, visitFieldOfView } from './model/field-of-view';
export { findPath, type PathOptions } from './model/find-path';
export type { WalkerOptions } from './model/footing';
export { levelFromAscii } from './model/from-ascii';
export { Level, type LevelEvents } from './model/level';
export type { PaintedTile, PaintSheet } from './model/paint';
export type { LevelConfig } from './model/parts';
export type { SavedLevel } from './model/record/schema';
export { cellsOfRoom, type Room, type RoomData, type RoomRole, type Rug } from './model/room';
export type { SealOptions } from './model/seals';
export { defineTerrain, type Terrain, type TerrainLight, type TerrainName, type TerrainSpec } from './model/terrain';

export type {
  Config,
  GenerateContext,
  GeneratorChoice,
  KnownGenerators,
  SharedOptions,
  SharedSettings,
} from './kit/config';
export type { ChunkDraft, Draft, NewRoom } from './kit/draft';
export {
  type BuiltInFeatureName,
  defineFeature,
  type Feature,
  type FeatureChoice,
  type FeatureSpec,
} from './kit/feature/feature';
export { defineGenerator, type Entrance, type Generator, type GeneratorSpec, sizesOf } from './kit/generator';
export { option, type Option } from './kit/option';
export { definePass, type Pass, type Phase } from './kit/pass';
export type { Place } from './kit/placement/places';
export type { PopulateRule } from './kit/placement/rules';
export { type AsciiPrefabOptions, type LegendEntry, prefabFromAscii } from './kit/prefab/from-ascii';
export { type IncludedPiece, Prefab, type PrefabDrawing, type PrefabOptions } from './kit/prefab/prefab';
export {
  type CountedSetPiece,
  defineSetPiece,
  type SetPiece,
  type SetPieceChoice,
  type SetPieceName,
} from './kit/prefab/set-piece';
export { builtInPrefabs } from './kit/prefab/shipped';
export type { PointsOfInterest } from './kit/scatter/option';
export type { TableName } from './kit/tables/built-in';
export type { Holdings, Table, TableRow } from './kit/tables/table';
export type { Slot, SlotRule } from './kit/prefab/slots';
export { defineShape, type Shape, type ShapeBox } from './kit/shapes/shape';
export { defineRoomTheme, type RoomTemplate, type RoomTheme, type RoomThing } from './kit/room-theme';
export { CHUNK_SIDE, type Chunking } from './kit/stream/chunking';
export type { StreamOptions } from './kit/stream/stream-option';
export type { Streamer, StreamSetup } from './kit/stream/streamer';

export type { Step } from './pipeline/build';
export type { Flow, FlowLink, FlowLinkOptions, FlowRoom } from './generators/flow/flow';
export {
  type BuildingRoom,
  type BuildingType,
  defineBuilding,
  innerRoomAt,
  placesIn,
  roomsOfBuilding,
  storeyConfig,
  storeysOf,
} from './generators/town/buildings';
export type { ShapeChoice } from './generators/shared/shapes-option';
export type { MakeFlowOptions } from './generators/flow/make-flow';
export type { LoadContext } from './save/load-level';

export type { WorldContext } from './world/atlas';
export type { WorldChange } from './world/changes';
export { definePlan } from './world/checked-plan';
export type { Address, FloorConfig, PlacePlan, Plan } from './world/plan';
export type { Position, SavedWorld, WorldData } from './world/saved-world';
export type { World } from './world/world';
