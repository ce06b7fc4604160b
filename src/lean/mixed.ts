import { mixed as bare } from '../core/generators/mixed';
import { tidying } from '../core/pipeline/tidying';

/** The generator `mixed`. */
export const mixed = { ...bare, needs: [tidying] };
