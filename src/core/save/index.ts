export { type LoadContext, loadLevel } from './load-level';
export type { SavedLevel } from './record';
