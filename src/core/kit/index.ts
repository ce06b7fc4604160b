// The entry phaser-dungeon/kit: all that the built-in generators are made of. They may import nothing else.

export { defineGenerator, type Generator, lookOf, type Request, type Settings, sizesOf } from './generator';
export { definePass, type Pass } from './pass';
export { check, option, type Option, type OptionContext, type Values } from './option';
export type { KnownGenerators, SharedSettings, WithGenerator } from './config';
export type { ChunkDraft, Draft, NewRoom } from './draft';
export type { Streamer, StreamSetup } from './stream/streamer';
export { listOf, type PopulateRule } from './placement/rules';
export { DIRECTIONS, type Entity, type NewEntity } from '../model/entity';
export { findTerrain, type TerrainName } from '../model/terrain';
export { Scratch } from '../base/scratch';
export { DungeonError, quote, unknownName } from '../base/errors';

// Random numbers, and work that pauses
export { freshSeed, Random, type Range } from '../base/random';
export { hashAt, noiseAt } from '../base/noise';
export { finish, repeat, type Steps } from '../base/steps';
export { keepRecent } from '../base/recent';

// Cells and boxes
export {
  around,
  type Box,
  type Cell,
  centreOf,
  clamp,
  contains,
  grow,
  intersect,
  moved,
  movedBox,
  overlaps,
  type Size,
  stepped,
  STEPS,
  stepsBetween,
  union,
} from '../base/geometry';
export { type CellTest, everyCell, findCell, forEachCell, randomCellIn } from '../base/cells';
export { squareFits } from './stays-joined';

// Rooms, corridors and walls
export { cellsOfRoom, isInRoom, type Room, type RoomData, type RoomRole } from '../model/room';
export { type Block, Lattice, type LatticeGround, Owner } from './lattice';
export { defineShape, type Shape, type ShapeBox } from './shapes/shape';
export type { Approach, Gauge, Outline } from './shapes/outline';
export { RECTANGLE, Shaper } from './shapes/shaper';
export { NO_WAY, type RoutePlan, Router } from './router';
export { DisjointSets } from '../base/disjoint-sets';
export { BucketQueue } from '../base/bucket-queue';
export { Graph } from '../base/graph';
export { defineFeature, type Feature } from './feature/feature';
export { isDoorway } from './terrain/doorways';
export { replaceThinWalls } from './terrain/thin-walls';
export { copyData } from '../model/record/data';
export { findTravelledSquares } from './placement/exits';
export { isReservedRoom } from './placement/spots';
export { furnishRooms } from './furnish-rooms';
export { furnishRoom } from './furnish-room';
export { blankDraft } from './blank-draft';
export { defineRoomTheme, type RoomTheme } from './room-theme';
export { carveRegion, type Region, settingsFor } from './region';

// What people say
export { compassPoint, fillBlanks, hasBlanks, quarterOf, type Question, signpostText } from './speech';

// Land
export { type Biome, type BiomeName, biomeOf, BUILT_IN_BIOMES, parseBiome } from '../model/biome';
export { layBiomes } from './biomes';
export { type PointsOfInterest, pointsOfInterestOption } from './scatter/option';
export { type Plot, Scatter, type Scattered } from './scatter/scatter';

// Prefabs
export type { Prefab } from './prefab/prefab';
export { builtInPrefabs, parsePrefab, prefabOf } from './prefab/shipped';
export { type Piece, type PieceGround, piecesOf } from './prefab/piece';
export { type Doorway, sweptBy, withJambs } from './prefab/doorways';
export { openDoorway, type PlacedPiece, placePiece, stampPiece } from './prefab/stamp';
export { defaultSlotRules, parseSlotRules, type SlotRule } from './prefab/slots';
