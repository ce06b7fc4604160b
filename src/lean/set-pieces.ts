import { setPieces as bare } from '../core/passes/set-pieces';
import { solver } from '../core/pipeline/play';
import { dressed } from '../themes/built-in/dressing';
import { featuresFor } from '../themes/feature-terrains';

/** The part behind the option `setPieces`, with the art of traps and breakables. */
export const setPieces = { ...bare, needs: [solver], dress: dressed, configFor: featuresFor };
