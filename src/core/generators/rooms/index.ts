import { defineGenerator } from '../../kit';
import { finiteRooms } from './finite';
import { streamRooms } from './stream';

// The two forms are apart so that a lean game pays only for the one that it uses.
export const rooms = defineGenerator({ ...finiteRooms, stream: streamRooms });
