import { includes as bare } from '../core/passes/include';
import { solver } from '../core/pipeline/play';

/** The part behind the option `include`. */
export const includes = { ...bare, needs: [solver] };
