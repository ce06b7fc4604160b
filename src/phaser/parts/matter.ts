import { MatterPhysics } from '../physics/matter';
import { tracking } from './tracking';

/** The part that a scene with Matter physics needs. */
export const matter = { name: 'matter', needs: [tracking], MatterPhysics };
