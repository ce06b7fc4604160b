import { shapedRooms as whole } from '../core/generators/rooms/shaped';
import { finite } from './finite';

/** The generator `rooms` with all its shapes, for finite levels. */
export const shapedRooms = finite(whole, 'streamedRooms');
