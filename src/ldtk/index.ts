export type { LoadingScene, NamedImage } from '../files/loading';
export type { ReadFile } from '../files/reading';
export type { LdtkValue } from './legend';
export { getLdtkPrefabs, getLdtkTheme, loadLdtk } from './load-ldtk';
export { type LdtkPrefabOptions, prefabsFromLdtk } from './prefabs-from-ldtk';
export { filesOfLdtk, type LdtkFiles } from './project';
export { type LdtkThemeOptions, themeFromLdtk } from './theme-from-ldtk';
