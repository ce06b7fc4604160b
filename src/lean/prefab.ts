import { prefab as bare } from '../core/generators/prefab';
import { solver } from '../core/pipeline/play';
import { painted } from '../phaser/parts/painted';

/** The generator `prefab`. */
export const prefab = { ...bare, needs: [solver, painted] };
