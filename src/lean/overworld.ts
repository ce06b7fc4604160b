import { overworld as bare } from '../core/generators/overworld';
import { biomes } from '../core/passes/biomes';

/** The generator `overworld`. */
export const overworld = { ...bare, needs: [biomes] };
