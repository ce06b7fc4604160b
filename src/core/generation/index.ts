export type { Step } from './build';
export type { Config, GenerateContext, GeneratorChoice, SharedOptions, SharedSettings } from './config';
export type { Draft, NewRoom } from './draft';
export { generate, generateSteps } from './generate';
export { type AsyncOptions, generateAsync } from './generate-async';
export { defineGenerator, type Generator, type GeneratorSpec, sizesOf } from './generator';
export { option, type Option } from './options';
export { sharedOptions } from './shared-options';
export { repeat, type Steps } from './steps';
