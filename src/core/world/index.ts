export type { Address, FloorConfig, PlacePlan, Plan } from './plan';
export type { Position, SavedWorld, WorldData } from './saved-world';
export { createWorld, type World, type WorldContext } from './world';
