export type { WorldContext } from './atlas';
export type { WorldChange } from './changes';
export type { Address, FloorConfig, PlacePlan, Plan } from './plan';
export type { Position, SavedWorld, WorldData } from './saved-world';
export { createWorld, type World } from './world';
