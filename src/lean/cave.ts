import { finiteCave } from '../core/generators/cave/finite';
import { tidying } from '../core/pipeline/tidying';
import { finite } from './finite';

/** The generator `cave`, for finite levels. To stream it too, list `streamedCave` in its place. */
export const cave = { ...finite(finiteCave, 'streamedCave'), needs: [tidying] };
