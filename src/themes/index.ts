export * from './common';
export { Painter, previewOf } from './presets';
