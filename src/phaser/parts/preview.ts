import { showPreview } from '../preview';

/** The part that `preview` needs. */
export const preview = { name: 'preview', showPreview };
