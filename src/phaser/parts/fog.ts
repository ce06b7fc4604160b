import { Fog } from '../stage/fog';

/** The part behind the option `fog`. */
export const fog = { name: 'fog', Fog };
