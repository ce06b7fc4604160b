import { flow as bare } from '../core/generators/flow';
import { solver } from '../core/pipeline/play';
import { tidying } from '../core/pipeline/tidying';
import { painted } from '../phaser/parts/painted';
import { hiddenRooms } from '../phaser/parts/hidden-rooms';

/** The generator `flow`. */
export const flow = { ...bare, needs: [solver, hiddenRooms, tidying, painted] };
