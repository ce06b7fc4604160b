import { canSee, raycast } from '../shots/rays';
import { setCollideOptions } from '../shots/shots';
import { Underfoot } from '../shots/underfoot';
import { tracking } from './tracking';

/** The part behind the options of `collide`, `raycast`, `canSee` and the event `terrain`. */
export const shots = { name: 'shots', needs: [tracking], setCollideOptions, raycast, canSee, Underfoot };
