export { toPng } from './png';
export { type PixelOptions, toPixels } from './to-pixels';
export { tiledImages, type TiledOptions, toTiled } from './to-tiled';
export type { ViewOptions } from './view';
export type { TiledLayer, TiledMap, TiledObject, TiledProperty, TiledTileset } from './written-map';
export { type TiledSheet, tilesetFromTiled } from './tileset-from-tiled';
