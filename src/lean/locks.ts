import { locks as bare } from '../core/passes/locks';
import { solver } from '../core/pipeline/play';
import { tidying } from '../core/pipeline/tidying';

/** The part behind the option `locks`. */
export const locks = { ...bare, needs: [solver, tidying] };
