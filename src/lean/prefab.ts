import { prefab as bare } from '../core/generators/prefab';
import { solver } from '../core/pipeline/play';
import { tidying } from '../core/pipeline/tidying';
import { painted } from '../phaser/parts/painted';
import { hiddenRooms } from '../phaser/parts/hidden-rooms';

/** The generator `prefab`. */
export const prefab = { ...bare, needs: [solver, hiddenRooms, tidying, painted] };
