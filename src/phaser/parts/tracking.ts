import { Player } from '../player/player';

/** The part behind `track`. It comes with `arcade` and with `matter`. */
export const tracking = { name: 'tracking', Player };
