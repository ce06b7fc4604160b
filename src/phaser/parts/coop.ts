import { Framing } from '../player/framing';
import { mayLeave, placeBeside } from '../player/places';
import { tracking } from './tracking';

/** The part that a game with more than one player needs. */
export const coop = { name: 'coop', needs: [tracking], Framing, mayLeave, placeBeside };
