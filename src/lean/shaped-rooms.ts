import { shapedRooms as whole } from '../core/generators/rooms/shaped';
import { tidying } from '../core/pipeline/tidying';
import { finite } from './finite';

/** The generator `rooms` with all its shapes, for finite levels. */
export const shapedRooms = { ...finite(whole, 'streamedRooms'), needs: [tidying] };
