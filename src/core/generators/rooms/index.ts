import { defineGenerator } from '../../kit';
import { shapedRooms } from './shaped';
import { streamRooms } from './stream';

// The finite and streamed forms are separate values, so that a lean game bundles only the one that it uses.
export const rooms = defineGenerator({ ...shapedRooms, stream: streamRooms });
