export type { Address, FloorConfig, PlacePlan, Plan } from './plan';
export { createWorld, type Position, type World, type WorldContext } from './world';
