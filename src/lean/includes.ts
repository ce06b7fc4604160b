import { includes as bare } from '../core/passes/include';
import { solver } from '../core/pipeline/play';
import { painted } from '../phaser/parts/painted';

/** The part behind the option `include`. */
export const includes = { ...bare, needs: [solver, painted] };
