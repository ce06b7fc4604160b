export { getPrefab, type LoadingScene, loadPrefab } from './load-prefab';
export { toPng } from './png';
export { prefabFromTiled, type TiledPrefabOptions } from './prefab-from-tiled';
export type { ReadFile } from './references';
export { type TiledSheet, tilesetFromTiled } from './tileset-from-tiled';
export { type PixelOptions, toPixels } from './to-pixels';
export { tiledImages, type TiledOptions, toTiled } from './to-tiled';
export type { ViewOptions } from './view';
export type { TiledLayer, TiledMap, TiledObject, TiledProperty, TiledTileset } from './written-map';
