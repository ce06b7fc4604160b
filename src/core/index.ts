export * from './common';
export { createWorld, generate, generateAsync, generateSteps, loadLevel, settingsOf } from './calls';
export { makeFlow } from './generators/flow/make-flow';
export { builtInRoomThemes } from './passes/room-themes/built-in';
export { builtInGenerators, sharedOptions } from './presets';
