import { defineGenerator } from '../../kit';
import { shapedRooms } from './shaped';
import { streamRooms } from './stream';

// The forms are apart so that a lean game pays only for the one that it uses.
export const rooms = defineGenerator({ ...shapedRooms, stream: streamRooms });
