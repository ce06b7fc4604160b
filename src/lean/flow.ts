import { flow as bare } from '../core/generators/flow';
import { solver } from '../core/pipeline/play';

/** The generator `flow`. */
export const flow = { ...bare, needs: [solver] };
