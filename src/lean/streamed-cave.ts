import { cave as bare } from '../core/generators/cave';
import { tidying } from '../core/pipeline/tidying';

/** The generator `cave`, finite or streamed. */
export const streamedCave = { ...bare, needs: [tidying] };
