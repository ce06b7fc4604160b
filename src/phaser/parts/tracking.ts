import { smash } from '../player/hazards';
import { Player } from '../player/player';

/** The part behind `track` and `smash`. It comes with `arcade` and with `matter`. */
export const tracking = { name: 'tracking', Player, smash };
