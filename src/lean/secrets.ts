import { secrets as bare } from '../core/passes/secrets';
import { solver } from '../core/pipeline/play';
import { tidying } from '../core/pipeline/tidying';

/** The part behind the option `secrets`. */
export const secrets = { ...bare, needs: [solver, tidying] };
