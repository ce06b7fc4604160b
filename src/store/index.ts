export type { SlotSummary } from './database';
export { SaveError, type SaveFault } from './save-error';
export { type SaveSlot, SaveStore } from './save-store';
