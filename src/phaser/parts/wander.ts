import { Wander } from '../stage/wander';

/** The part behind the option `wander`. */
export const wander = { name: 'wander', Wander };
