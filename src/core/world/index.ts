export type { Address, FloorConfig, PlacePlan, Plan } from './plan';
export type { Position, SavedWorld } from './saved-world';
export { createWorld, type World, type WorldContext } from './world';
