export { type AsciiPrefabOptions, type LegendEntry, prefabFromAscii } from './from-ascii';
export type { IncludedPiece } from './include';
export { Prefab, type PrefabDrawing, type PrefabOptions } from './prefab';
export { builtInPrefabs } from './shipped';
export type { Slot, SlotRule } from './slots';
