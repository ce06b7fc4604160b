import { layOutPreview } from '../../themes/preview';
import { annotate } from '../preview';

/** The part behind `preview`. */
export const preview = { name: 'preview', layOutPreview, annotate };
