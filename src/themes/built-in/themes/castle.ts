import { defineLook } from '../look';
import { COBBLES, EARTH, FLAGSTONES } from '../tiles/surfaces';
import { MASONRY } from '../tiles/walls';
import { WOODLAND } from './woodland';

/** The built-in theme `castle`: masonry and flagstones. */
export const castle = defineLook('castle', {
  ...WOODLAND,
  ground: FLAGSTONES,
  on: 'floor',
  crumblesTo: EARTH,
  paving: COBBLES,
  wall: MASONRY,
});
