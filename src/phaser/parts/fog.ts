import { Fog } from '../stage/fog';
import { checkFog } from '../stage/fog-options';

/** The part behind the option `fog`. */
export const fog = { name: 'fog', Fog, checkFog };
