export type { ChunkDraft } from './chunk-draft';
export { CHUNK_SIDE, type Chunking } from './chunking';
export type { StreamOptions } from './stream-option';
export type { Streamer, StreamSetup } from './streamer';
