import type { SharedSettings } from '../generation/config';
import type { Steps } from '../generation/steps';
import type { NewEntity } from '../level/entity';
import type { Random } from '../random/random';
import type { Box, Cell } from '../space/geometry';
import type { ChunkDraft } from './chunk-draft';
import type { Chunking } from './chunking';

/** What a generator is told, once, about a level that it is to stream. */
export interface StreamSetup extends SharedSettings {
  /** Every cell of the level: the container, or millions of cells each way. */
  readonly bounds: Box;
  /** The level's dice. Take salts from it at once, or fork it by position; never draw from it while carving. */
  readonly random: Random;
  /** Where the chunks and their joins lie. */
  readonly chunking: Chunking;
  /** In a level from a save, its exits that came with the terrain. An earlier release may have put them anywhere. */
  readonly savedExits: readonly Cell[];
}

/** Carves an endless level so that no border shows. */
export interface Streamer {
  /**
   * Carves the whole draft: a chunk, and a margin that overlaps its neighbours. What a cell gets must depend on its
   * place in the level alone, which is its place in the draft plus `draft.origin`.
   */
  carve(draft: ChunkDraft): Steps | void;
  /** Adds entities with `draft.place` once the terrain is final. One that would block a way when found is left out. */
  furnish?(draft: ChunkDraft): Steps | void;
  /** The player arrives on the nearest roomy cell. By default that is near the origin, or a container's middle. */
  start?: Cell;
  /** Exits and the like, in the level's cells, that are known from the outset. They are added to each draft for you. */
  landmarks?: readonly NewEntity[];
  /** How wide the tunnels that link a chunk's pieces are, if they are to be wider than `passageWidth`. At most 6. */
  tunnelWidth?: number;
  /**
   * False leaves the joins undug, so that lakes and mountains may be wider than a chunk. The pieces of each chunk are
   * still linked, but it is then the generator that must leave no island out of their reach.
   */
  joins?: boolean;
  /** False leaves the pieces unlinked too, and only tiny pockets filled: the generator connects all that it carves. */
  tunnels?: boolean;
}

/**
 * How a generator streams. With `true`, its own `carve` makes each chunk as if it were a small level, which suits any
 * generator but may show the grid. A function is called once for each level, and returns a `Streamer`.
 */
export type StreamSpec<Values> = true | { make(options: Values, setup: StreamSetup): Streamer }['make'];
