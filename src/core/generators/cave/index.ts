import { defineGenerator } from '../../kit';
import { finiteCave } from './finite';
import { streamCave } from './stream';

// The two forms are apart so that a lean game pays only for the one that it uses.
export const cave = defineGenerator({ ...finiteCave, stream: streamCave });
