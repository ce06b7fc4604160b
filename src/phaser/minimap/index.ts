export { Minimap } from './minimap';
export type { MapIcon, MinimapOptions } from './options';
