import { cavern as bare } from '../core/generators/cavern';
import { tidying } from '../core/pipeline/tidying';

/** The generator `cavern`. */
export const cavern = { ...bare, needs: [tidying] };
