export { type AsciiPrefabOptions, type LegendEntry, prefabFromAscii } from './from-ascii';
export { Prefab, type PrefabDrawing, type PrefabOptions, type Slot } from './prefab';
export type { SlotRule } from './slots';
