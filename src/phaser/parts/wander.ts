import { Wander } from '../stage/wander';

/** The part that the option `wander` needs. */
export const wander = { name: 'wander', Wander };
