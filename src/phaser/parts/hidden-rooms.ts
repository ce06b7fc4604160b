import { findHiddenRooms } from '../../themes/hidden-rooms';

/** The part that draws a secret room as wall until it is found. Anything that makes secret doors includes it. */
export const hiddenRooms = { name: 'hiddenRooms', findHiddenRooms };
