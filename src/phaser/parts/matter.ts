import { MatterPhysics } from '../physics/matter';

/** The part that a scene with Matter physics needs. Arcade needs none. */
export const matter = { name: 'matter', MatterPhysics };
