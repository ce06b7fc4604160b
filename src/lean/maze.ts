import { maze as bare } from '../core/generators/maze';
import { tidying } from '../core/pipeline/tidying';

/** The generator `maze`. */
export const maze = { ...bare, needs: [tidying] };
