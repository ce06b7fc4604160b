import { prefab as bare } from '../core/generators/prefab';
import { solver } from '../core/pipeline/play';

/** The generator `prefab`. */
export const prefab = { ...bare, needs: [solver] };
