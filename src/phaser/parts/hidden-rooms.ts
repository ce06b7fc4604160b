import { findHiddenRooms } from '../../themes/hidden-rooms';

/** The part that draws what lies behind a secret door as wall. It comes with whatever makes such doors. */
export const hiddenRooms = { name: 'hiddenRooms', findHiddenRooms };
