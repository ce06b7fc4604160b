export { DungeonError } from './errors';
export * from './level';
export * from './space';
export { hashAt, noiseAt } from './random/noise';
export { Random, type Range } from './random/random';
