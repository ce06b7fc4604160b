export * from './common';
export { createWorld, generate, generateAsync, generateSteps, loadLevel } from './calls';
export { makeFlow } from './generators/flow/make-flow';
export { builtInGenerators, sharedOptions } from './presets';
