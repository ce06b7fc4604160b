import { secrets as bare } from '../core/passes/secrets';
import { solver } from '../core/pipeline/play';
import { tidying } from '../core/pipeline/tidying';
import { hiddenRooms } from '../phaser/parts/hidden-rooms';

/** The part behind the option `secrets`. */
export const secrets = { ...bare, needs: [solver, hiddenRooms, tidying] };
