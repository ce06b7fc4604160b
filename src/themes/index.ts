export * from './common';
export { configFor, Painter, previewOf } from './presets';
