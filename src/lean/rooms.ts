import { finiteRooms } from '../core/generators/rooms/finite';
import { finite } from './finite';

/** The generator `rooms`, for finite levels. To stream it too, list `streamedRooms` in its place. */
export const rooms = finite(finiteRooms, 'streamedRooms');
