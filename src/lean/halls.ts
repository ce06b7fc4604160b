import { halls as bare } from '../core/generators/halls';
import { tidying } from '../core/pipeline/tidying';

/** The generator `halls`. */
export const halls = { ...bare, needs: [tidying] };
