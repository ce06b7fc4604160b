import { prefab as bare } from '../core/generators/prefab';
import { solver } from '../core/pipeline/play';
import { tidying } from '../core/pipeline/tidying';

/** The generator `prefab`. */
export const prefab = { ...bare, needs: [solver, tidying] };
