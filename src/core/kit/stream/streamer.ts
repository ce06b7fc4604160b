import type { Box, Cell } from '../../base/geometry';
import type { Random } from '../../base/random';
import type { Steps } from '../../base/steps';
import type { NewEntity } from '../../model/entity';
import type { SharedSettings } from '../config';
import type { ChunkDraft, Draft } from '../draft';
import type { Generator, GeneratorSpec } from '../generator';
import type { Options } from '../option';
import type { Chunking } from './chunking';

/** What a generator is told, once, about a level that it is to stream. */
export interface StreamSetup extends SharedSettings {
  /** Every cell of the level: the container, or millions of cells each way. */
  readonly bounds: Box;
  /**
   * The level's random number generator. Take salts from it at once, or fork it by position. Never draw from it while
   * carving.
   */
  readonly random: Random;
  /** Where the chunks and their joins lie. */
  readonly chunking: Chunking;
  /** In a level from a save, its exits that came with the terrain. An earlier release may have put them anywhere. */
  readonly savedExits: readonly (Cell & { variant: string })[];
}

/** Carves an endless level so that no border shows. */
export interface Streamer {
  /**
   * Carves the whole draft: a chunk, and a margin that overlaps its neighbours. What a cell gets must depend only on
   * its position in the level, which is its position in the draft plus `draft.origin`.
   */
  carve(draft: ChunkDraft): Steps | void;
  /** Replaces the generator's `furnish`. An entity that would block a route when it is discovered is left out. */
  furnish?(draft: ChunkDraft): Steps | void;
  /**
   * The player starts on the nearest cell to this that has space around it. The default is the origin, or a container's
   * middle.
   */
  start?: Cell;
  /** Exits and the like, in the level's cells, that are known from the outset. They are added to each draft for you. */
  landmarks?: readonly NewEntity[];
  /** The biomes that its `carve` gives to `layBiomes`, if it does. */
  biomes?: readonly string[];
  /**
   * How wide the tunnels that connect a chunk's separate areas are, if they are to be wider than `passageWidth`. At
   * most 6.
   */
  tunnelWidth?: number;
  /**
   * False leaves the joins undug, so that lakes and mountains may be wider than a chunk. The areas within each chunk
   * are still connected, but the generator must then make sure that no island is out of reach.
   */
  joins?: boolean;
  /**
   * False digs no tunnels within a chunk either, and only fills tiny pockets. The generator must connect everything
   * that it carves.
   */
  tunnels?: boolean;
}

/**
 * How a generator streams. With `true`, its own `carve` makes each chunk as if it were a small level, which works for
 * any generator but may show the chunk borders. A function is called once for each level, and returns a `Streamer`.
 */
export type StreamSpec<Values> = true | { make(options: Values, setup: StreamSetup): Streamer }['make'];

/** A chunk's draft, as the `carve` and `furnish` of a generator with a `stream` function see it. */
export interface StreamedDraft extends ChunkDraft {
  readonly streamer: Streamer;
  /** Called once the streamer has carved. Later changes may differ between the drafts of neighbouring chunks. */
  noteCarved(): void;
}

/** For each `stream` function that `defineGenerator` has made, the `carve` that it made with it. */
const routed = new WeakMap<object, unknown>();

export function isCarveWrapped({ stream, carve }: Generator): boolean {
  return typeof stream === 'function' && routed.get(stream) !== carve;
}

/**
 * Has a generator's `carve` and `furnish` hand a chunk to its streamer. A game that wraps either of them, as in
 * `{ ...rooms, furnish }`, then changes streamed levels just as it does finite ones.
 */
export function throughStreamer<Declared extends Options>(
  spec: GeneratorSpec<Declared>,
): Partial<GeneratorSpec<Declared>> {
  const { stream } = spec;
  if (typeof stream !== 'function' || routed.has(stream)) return {};
  const own: typeof stream = (options, setup) => stream(options, setup);
  const isStreamed = (draft: Draft): draft is StreamedDraft => (draft as StreamedDraft).streamer !== undefined;
  const carve: typeof spec.carve = (draft, options, layout) => {
    if (!isStreamed(draft)) return spec.carve(draft, options, layout);
    const steps = draft.streamer.carve(draft);
    return steps ? carveAndNote(draft, steps) : draft.noteCarved();
  };
  const furnish: typeof spec.furnish = (draft, options) =>
    isStreamed(draft) && draft.streamer.furnish ? draft.streamer.furnish(draft) : spec.furnish?.(draft, options);
  routed.set(own, carve);
  return { stream: own, carve, furnish };
}

function* carveAndNote(draft: StreamedDraft, steps: Steps): Steps {
  yield* steps;
  draft.noteCarved();
}
