export { DungeonError } from './errors';
export * from './level';
export * from './space';
export { hashAt, noiseAt } from './random/noise';
export { Random, type Range } from './random/random';
export * from './generation';
export { builtInGenerators } from './generators';
export type { Place } from './passes/places';
export type { PopulateRule } from './passes/rules';
