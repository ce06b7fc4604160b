import { Fog } from '../stage/fog';
import { checkFog } from '../stage/fog-options';

/** The part that the option `fog` needs. */
export const fog = { name: 'fog', Fog, checkFog };
