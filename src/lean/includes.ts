import { includes as bare } from '../core/passes/include';
import { solver } from '../core/pipeline/play';
import { tidying } from '../core/pipeline/tidying';
import { painted } from '../phaser/parts/painted';
import { hiddenRooms } from '../phaser/parts/hidden-rooms';

/** The part behind the option `include`. */
export const includes = { ...bare, needs: [solver, hiddenRooms, tidying, painted] };
