import { DungeonError } from '../../base/errors';
import { around, type Box, type Cell, centreOf, intersect } from '../../base/geometry';
import { Random } from '../../base/random';
import { keepRecent } from '../../base/recent';
import { finish, type Steps } from '../../base/steps';
import type { Request } from '../../kit/generator';
import { Mark } from '../../kit/marks';
import { type Pass, runPhase } from '../../kit/pass';
import { Setback } from '../../kit/setback';
import { Chunking } from '../../kit/stream/chunking';
import { isCarveWrapped, type Streamer, type StreamSetup } from '../../kit/stream/streamer';
import type { Palette } from '../../model/terrain';
import { ownPasses } from '../own-passes';
import { copyInto } from './chunk-border';
import { WorkingChunk } from './working-chunk';

/**
 * How far a chunk's draft reaches into its neighbours. Together with the chunk's side, it limits the length of every
 * detour.
 */
const MARGIN = 12;
const MOST_ATTEMPTS = 40;

/** A chunk's own cells, after the passes and before it settles. */
interface Carving extends Box {
  readonly codes: Uint8Array;
  /** Whether a pass has opened or blocked any of them. */
  readonly isAltered: boolean;
}

/**
 * Has the generator and the passes carve the chunks of one level.
 *
 * A streamer gives each cell the same terrain from whichever chunk it is seen, but a pass need not. So with passes each
 * chunk decides its own cells, and its margin is copied from what its neighbours made of theirs.
 */
export class ChunkCarver {
  readonly chunking: Chunking;
  /** Missing where each chunk is carved by itself, and so knows nothing of its neighbours but the joins. */
  readonly streamer?: Streamer;
  readonly margin: number;
  readonly passes: readonly Pass[];
  private readonly random: Random;
  private readonly carvingOf = keepRecent((at): Carving => this.cutOut(finish(this.carveAlone(at))));

  constructor(
    private readonly request: Request,
    private readonly palette: Palette,
    savedExits: StreamSetup['savedExits'],
  ) {
    const { generator, settings } = request;
    const chunking = (this.chunking = new Chunking(settings));
    const random = (this.random = new Random(settings.seed));
    const builtIn = request.parts?.flatMap(({ streams, passes = [] }) => (streams ? passes : [])) ?? [];
    this.passes = [...builtIn.filter((pass) => pass.when?.(settings) !== false), ...ownPasses(request)];
    this.margin = typeof generator.stream === 'function' ? MARGIN : 1;
    if (typeof generator.stream !== 'function') return;
    const { bounds } = chunking;
    this.streamer = generator.stream(settings, {
      ...settings,
      bounds,
      random: random.fork('stream'),
      chunking,
      savedExits,
    });
    if (typeof this.streamer?.carve !== 'function') {
      throw new DungeonError(`Generator "${generator.name}": its "stream" function must return { carve }.`);
    }
  }

  /** A chunk's draft, with its margin as its neighbours have it. */
  *carve(at: Cell): Steps<WorkingChunk> {
    const draft = yield* this.carveAlone(at);
    if (!this.streamer || !draft.mayBeAltered) return draft;
    this.carvingOf(at, this.cutOut(draft));
    for (const other of this.chunking.chunksIn(draft.window)) {
      if (!this.carvingOf.has(other)) yield void this.carvingOf(other, this.cutOut(yield* this.carveAlone(other)));
      const carving = this.carvingOf(other);
      copyInto(draft, carving);
      if (carving.isAltered) draft.altered.push(carving);
    }
    return draft;
  }

  /** The joins of the chunks that a draft reaches into, in the level's cells. */
  joinsIn(draft: WorkingChunk): Box[] {
    return this.chunking.chunksIn(draft.window).flatMap((chunk) => this.chunking.joinsOf(chunk));
  }

  private *carveAlone(at: Cell): Steps<WorkingChunk> {
    for (let attempt = 1; ; attempt++) {
      try {
        return yield* this.attempt(at, `chunk/${at.x},${at.y}${attempt > 1 ? `/${attempt}` : ''}`);
      } catch (error) {
        if (!(error instanceof Setback) || attempt === MOST_ATTEMPTS) throw error;
      }
    }
  }

  private *attempt(at: Cell, forkName: string): Steps<WorkingChunk> {
    const { chunking, streamer, palette, passes } = this;
    const { generator, settings } = this.request;
    const { passageWidth, minWall, depth } = settings;
    const setup = { passageWidth, minWall, depth, palette, random: this.random.fork(forkName) };
    const draft = new WorkingChunk(setup, chunking.boxOf(at), this.margin, streamer);
    draft.parts = this.request.parts ?? [];
    for (const join of streamer?.joins === false ? [] : this.joinsIn(draft)) {
      const inside = intersect(draft.fromLevel(join), draft.chunk);
      if (inside.width * inside.height > 0) draft.joins.push(centreOf(inside));
    }
    const isTerrainPass = (pass: Pass): boolean =>
      ['reserve', 'carve'].includes(pass.phase) && pass.when?.(settings) !== false;
    draft.mayBeAltered = passes.some(isTerrainPass) || isCarveWrapped(generator);
    yield* runPhase(draft, 'reserve', passes, settings);
    draft.wasReservedFirst = draft.hasReserved;
    yield* generator.carve(draft, settings) ?? [];
    for (const landmark of streamer?.landmarks ?? []) {
      draft.add(draft.fromLevel(landmark));
      if (draft.mayBeAltered) draft.mark(draft.fromLevel(around(landmark, passageWidth)), Mark.Reserved);
    }
    yield* runPhase(draft, 'carve', passes, settings);
    draft.start = undefined;
    return draft;
  }

  private cutOut(draft: WorkingChunk): Carving {
    const { walkable } = this.palette;
    const codes = draft.ownCells(draft.grid.codes);
    const before = draft.streamed && draft.ownCells(draft.streamed);
    const isAltered = !before || codes.some((code, cell) => walkable[code] !== walkable[before[cell]]);
    return { ...draft.toLevel(draft.chunk), codes, isAltered };
  }
}
