import { showPreview } from '../preview';

/** The part behind `preview`. */
export const preview = { name: 'preview', showPreview };
