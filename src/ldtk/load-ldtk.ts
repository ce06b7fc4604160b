import type { Prefab } from '../core/kit/prefab/prefab';
import { getThing, type Loadable, type LoadingScene, loadThing } from '../files/loading';
import type { ReadFile } from '../files/reading';
import type { Theme } from '../themes/theme';
import { type LdtkPrefabOptions, prefabsOf } from './prefabs-from-ldtk';
import { Project } from './project';
import { type LdtkThemeOptions, themeOf } from './theme-from-ldtk';

type LoadedScene = Pick<LoadingScene, 'cache' | 'textures'>;

const PROJECT: Loadable<{ project: Project; readFile: ReadFile }> = {
  noun: 'Project',
  loader: 'loadLdtk',
  imagesOf: ({ project }) => project.files.images,
};

/**
 * Queues an LDtk project on a scene's loader, and after it the level files and images that it refers to. Call it in
 * `preload`. Each image is loaded under its tileset's identifier, unless that key is taken.
 */
export function loadLdtk(scene: LoadingScene, key: string, url: string): void {
  loadThing(scene, PROJECT, key, url, (text, readFile) => {
    const project = new Project(text);
    // Asking for a file is what makes the loader fetch it.
    project.files.levels.forEach((path) => readFile(path));
    return { project, readFile };
  });
}

/** The theme of a project that `loadLdtk` loaded in any scene of the game. If it failed, this throws the reason. */
export function getLdtkTheme(scene: LoadedScene, key: string, options: LdtkThemeOptions = {}): Theme {
  return themeOf(getThing(scene, PROJECT, key).project, options);
}

/** The levels of a project that `loadLdtk` loaded in any scene of the game. If it failed, this throws the reason. */
export function getLdtkPrefabs(
  scene: LoadedScene,
  key: string,
  options: Omit<LdtkPrefabOptions, 'readFile'> = {},
): Prefab[] {
  const { project, readFile } = getThing(scene, PROJECT, key);
  return prefabsOf(project, { ...options, readFile });
}
