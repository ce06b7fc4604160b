import { setPieces as bare } from '../core/passes/set-pieces';
import { solver } from '../core/pipeline/play';
import { tidying } from '../core/pipeline/tidying';
import { dressed } from '../themes/built-in/dressing';
import { featuresFor } from '../themes/feature-terrains';
import { hiddenRooms } from '../phaser/parts/hidden-rooms';

/** The part behind the option `setPieces`, with the art of traps and breakables. */
export const setPieces = { ...bare, needs: [solver, hiddenRooms, tidying], dress: dressed, configFor: featuresFor };
