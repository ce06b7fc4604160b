import type { Prefab } from '../core/kit/prefab/prefab';
import { sheetsOf } from '../core/kit/prefab/sheets-of';
import { getThing, type Loadable, type LoadingScene, loadThing } from '../files/loading';
import { readPrefab, type TiledPrefabOptions } from './prefab-from-tiled';

const PIECE: Loadable<Prefab> = {
  noun: 'Prefab',
  loader: 'loadPrefab',
  imagesOf: sheetsOf,
};

/**
 * Queues a Tiled map on a scene's loader, and after it the tilesets, templates and images that it refers to. Call it
 * in `preload`, and `getPrefab` in `create`. Each image is loaded under its tileset's name, unless that key is taken.
 */
export function loadPrefab(
  scene: LoadingScene,
  key: string,
  url: string,
  options: Omit<TiledPrefabOptions, 'readFile'> = {},
): void {
  const path = (scene.load.path + url).split(/[?#]/)[0];
  loadThing(scene, PIECE, key, url, (text, readFile) => readPrefab(text, { name: key, ...options, readFile }, path));
}

/** A prefab that `loadPrefab` loaded in any scene of the game. If it failed, this throws the reason. */
export function getPrefab(scene: Pick<LoadingScene, 'cache' | 'textures'>, key: string): Prefab {
  return getThing(scene, PIECE, key);
}
