export * from './common';
export { createWorld, generate, generateAsync, generateSteps, loadLevel } from './calls';
export { builtInGenerators, sharedOptions } from './presets';
