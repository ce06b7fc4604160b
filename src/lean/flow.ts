import { flow as bare } from '../core/generators/flow';
import { solver } from '../core/pipeline/play';
import { painted } from '../phaser/parts/painted';

/** The generator `flow`. */
export const flow = { ...bare, needs: [solver, painted] };
