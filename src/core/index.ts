export * from './common';
export { createWorld, generate, generateAsync, generateSteps, loadLevel, settingsOf } from './calls';
export { makeFlow } from './generators/flow/make-flow';
export type { CastMember } from './generators/town/people';
export { builtInRoomThemes } from './passes/room-themes/built-in';
export { placePeople, stepPeople } from './world/people/calls';
export { builtInGenerators, sharedOptions } from './presets';
