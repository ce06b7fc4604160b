import { rooms as bare } from '../core/generators/rooms';
import { tidying } from '../core/pipeline/tidying';

/** The generator `rooms`, finite or streamed. */
export const streamedRooms = { ...bare, needs: [tidying] };
