import { defineGenerator } from '../../kit';
import { finiteCave } from './finite';
import { streamCave } from './stream';

// The finite and streamed forms are separate values, so that a lean game bundles only the one that it uses.
export const cave = defineGenerator({ ...finiteCave, stream: streamCave });
