import { canSee, raycast } from '../shots/rays';
import { setCollideOptions } from '../shots/shots';
import { Underfoot } from '../shots/underfoot';
import { tracking } from './tracking';

/** The part needed by the options of `collide`, by `raycast` and `canSee`, and by the event `terrain`. */
export const shots = { name: 'shots', needs: [tracking], setCollideOptions, raycast, canSee, Underfoot };
