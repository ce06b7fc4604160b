import { ArcadePhysics } from '../physics/arcade';
import { tracking } from './tracking';

/** The part that a scene with Arcade physics needs. */
export const arcade = { name: 'arcade', needs: [tracking], ArcadePhysics };
