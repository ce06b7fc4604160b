import { DungeonError } from '../errors';
import { Mark } from '../generation/draft';
import type { Request } from '../generation/resolve';
import { finish, type Steps } from '../generation/steps';
import { type Entity, footprintOf } from '../level/entity';
import { Code, type Palette } from '../level/terrain';
import { standsInDoorway } from '../passes/doorways';
import { forEachEdgeCell } from '../passes/settle';
import { removeThinWalls } from '../passes/thin-walls';
import { Random } from '../random/random';
import { forEachCell } from '../space/cells';
import { type Box, type Cell, centreOf, contains, grow, intersect, overlaps } from '../space/geometry';
import { type Chunk, LASTING_MARKS } from './chunk';
import { ChunkDraft } from './chunk-draft';
import { Chunking } from './chunking';
import { clearThinWalls, countRegions, fillPockets, linkRegions, reserveShared } from './seams';
import type { Streamer } from './streamer';

/** How far a chunk sees into its neighbours. With the chunk's own side it bounds every detour. */
const MARGIN = 12;

const WIDEST_TUNNEL = 6;

/** Makes the chunks of one level, each from the config and its place alone. */
export class ChunkMaker {
  readonly chunking: Chunking;
  readonly streamer: Streamer;
  /** 1 when each chunk is carved by itself, and so knows nothing of its neighbours but the joins. */
  readonly margin: number;
  private readonly random: Random;

  constructor(
    private readonly request: Request,
    readonly palette: Palette,
    savedExits: readonly Cell[],
  ) {
    const { generator, settings } = request;
    const chunking = (this.chunking = new Chunking(settings));
    const random = (this.random = new Random(settings.seed));
    const { stream } = generator;
    this.margin = typeof stream === 'function' ? MARGIN : 1;
    this.streamer =
      typeof stream === 'function'
        ? stream(settings, {
            ...settings,
            bounds: chunking.bounds,
            random: random.fork('stream'),
            chunking,
            savedExits,
          })
        : {
            carve: (draft) => generator.carve(draft, settings),
            furnish: (draft) => generator.furnish?.(draft, settings),
          };
    if (typeof this.streamer?.carve !== 'function') {
      throw new DungeonError(`Generator "${generator.name}": its "stream" function must return { carve }.`);
    }
  }

  /** `strangers` are saved neighbours that another release made. The chunk is dug out to meet them as they are. */
  *make(at: Cell, strangers: readonly Chunk[]): Steps<Chunk> {
    const draft = yield* this.carve(at);
    yield;
    const stamp = stampOf(draft);
    const hadReserved = draft.hasReserved;
    this.openJoins(draft, this.joinsIn(draft, strangers));
    this.seal(draft);
    finish(removeThinWalls(draft));
    fillPockets(draft);
    for (const stranger of strangers) copyInto(draft, stranger);
    reserveShared(draft);
    if (this.streamer.tunnels !== false || strangers.length > 0) this.link(draft, strangers.length > 0, hadReserved);
    clearThinWalls(draft);
    draft.entities = draft.entities.filter((entity) => entity.kind !== 'door' || standsInDoorway(draft, entity));
    yield* this.streamer.furnish?.(draft) ?? [];
    return cutOut(draft, stamp, this.streamer.landmarks ?? []);
  }

  /** The stamp that a chunk would have if it were made now. */
  stampAt(at: Cell): number {
    return stampOf(finish(this.carve(at)));
  }

  private *carve(at: Cell): Steps<ChunkDraft> {
    const { chunking, streamer, palette } = this;
    const { passageWidth, minWall, depth } = this.request.settings;
    const random = this.random.fork(`chunk/${at.x},${at.y}`);
    const draft = new ChunkDraft({ passageWidth, minWall, depth, palette, random }, chunking.boxOf(at), this.margin);
    for (const join of this.joinsIn(draft, [])) {
      const inside = intersect(join, draft.chunk);
      if (inside.width * inside.height > 0) draft.joins.push(centreOf(inside));
    }
    yield* streamer.carve(draft) ?? [];
    for (const landmark of streamer.landmarks ?? []) draft.add(draft.fromLevel(landmark));
    draft.start = undefined;
    return draft;
  }

  /** Even a generator with no joins gets those that ring its strangers, which may lie across the ways that it made. */
  private joinsIn(draft: ChunkDraft, strangers: readonly Chunk[]): Box[] {
    const { chunking, streamer } = this;
    if (streamer.joins === false && strangers.length === 0) return [];
    const isInRing = (join: Box): boolean =>
      overlaps(draft.fromLevel(join), draft.chunk) &&
      !strangers.some((stranger) => overlaps(join, stranger)) &&
      strangers.some((stranger) =>
        chunking.chunksIn(join).every(({ x, y }) => contains(grow(chunking.rangeOf(stranger), 1), x, y)),
      );
    return chunking
      .chunksIn(draft.window)
      .flatMap((chunk) => chunking.joinsOf(chunk))
      .filter((join) => streamer.joins !== false || isInRing(join))
      .map((join) => intersect(draft.fromLevel(join), draft));
  }

  private openJoins(draft: ChunkDraft, joins: readonly Box[]): void {
    const paving = this.palette.codeOf(draft.paving);
    for (const join of joins) {
      draft.mark(join, Mark.Passable);
      forEachCell(join, (x, y) => {
        if (!draft.isWalkable(x, y))
          draft.grid.setCode(x, y, draft.grid.codeAt(x, y) === Code.Water ? Code.Bridge : paving);
      });
    }
  }

  /** Closes the draft's own rim, which the passes rely on, and any of a container's edge that lies in it. */
  private seal(draft: ChunkDraft): void {
    const { grid } = draft;
    // Where the neighbours are unknown, no block of wall may count on them.
    const rim = this.margin === MARGIN ? Code.Wall : Code.Rock;
    forEachEdgeCell(draft, (x, y) => grid.setCode(x, y, rim));
    const map = draft.fromLevel(this.chunking.bounds);
    const inside = intersect(grow(map, -1), draft);
    if (inside.width === draft.width && inside.height === draft.height) return;
    const filler = this.palette.codeOf(draft.filler);
    forEachCell(draft, (x, y) => {
      if (contains(inside, x, y)) return;
      draft.marks[y * draft.width + x] |= Mark.Reserved;
      if (!contains(map, x, y)) grid.setCode(x, y, Code.Wall);
      else if (draft.isWalkable(x, y)) grid.setCode(x, y, filler);
    });
  }

  private link(draft: ChunkDraft, isMending: boolean, hadReserved: boolean): void {
    const widest = Math.min(WIDEST_TUNNEL, Math.max(this.streamer.tunnelWidth ?? 1, draft.passageWidth));
    for (const side of new Set([widest, draft.passageWidth, 1])) {
      linkRegions(draft, grow(draft.chunk, isMending ? side : 0), side);
    }
    if (!hadReserved || countRegions(draft, grow(draft.chunk, -3)) <= 1) return;
    const { x, y } = draft.toLevel(draft.chunk);
    throw new DungeonError(
      `Generator "${this.request.generator.name}" reserved walls that shut in part of the chunk at (${x}, ${y}); leave a way out.`,
    );
  }
}

function stampOf({ grid: { codes } }: ChunkDraft): number {
  let hash = 0;
  for (let i = 0; i < codes.length; i++) hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + codes[i] + 1;
  return hash >>> 0;
}

function copyInto(draft: ChunkDraft, chunk: Chunk): void {
  const { x: left, y: top } = draft.fromLevel<Cell>({ x: chunk.x, y: chunk.y });
  forEachCell(intersect({ ...chunk, x: left, y: top }, grow(draft, -1)), (x, y) =>
    draft.grid.setCode(x, y, chunk.codes[(y - top) * chunk.width + x - left]),
  );
}

/** Keeps the chunk, and lets go of the margin. */
function cutOut(draft: ChunkDraft, stamp: number, landmarks: readonly Cell[]): Chunk {
  const { x, y, width, height } = draft.chunk;
  const codes = new Uint8Array(width * height);
  const marks = new Uint8Array(width * height);
  for (let row = 0, to = 0; row < height; row++) {
    for (let from = (y + row) * draft.width + x, end = from + width; from < end; from++, to++) {
      codes[to] = draft.grid.codes[from];
      marks[to] = draft.marks[from] & LASTING_MARKS;
    }
  }
  const isLandmark = (entity: Entity): boolean => landmarks.some(({ x, y }) => x === entity.x && y === entity.y);
  const entities = draft.entities
    .filter((entity) => overlaps(footprintOf(entity), draft.chunk))
    .map((entity) => draft.toLevel(entity))
    .filter((entity) => !isLandmark(entity));
  const rooms = draft.rooms
    .filter(({ interior }) => overlaps(interior, draft.chunk))
    .map((room) => ({ ...draft.toLevel(room), interior: draft.toLevel(room.interior) }));
  const distinct = new Map(entities.map((entity) => [entity.id, entity]));
  return { ...draft.toLevel(draft.chunk), codes, marks, entities: [...distinct.values()], rooms, stamp };
}
