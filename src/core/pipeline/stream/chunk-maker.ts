import { everyCell } from '../../base/cells';
import { DungeonError } from '../../base/errors';
import { type Box, type Cell, centreOf, checkCell, contains, grow, intersect, overlaps } from '../../base/geometry';
import { finish, type Steps } from '../../base/steps';
import type { Request } from '../../kit/generator';
import { type Phase, runPhase } from '../../kit/pass';
import type { Chunking } from '../../kit/stream/chunking';
import type { StreamSetup } from '../../kit/stream/streamer';
import { connect } from '../../kit/terrain/connect';
import { Regions } from '../../kit/terrain/regions';
import { BiomeCells } from '../../model/biome-cells';
import { type Entity, footprintOf, type NewEntity } from '../../model/entity';
import type { Palette } from '../../model/terrain';
import { tidyDoors } from '../doors';
import { dropStrandedDoors, settle } from '../settle';
import { type Chunk, LASTING_MARKS } from './chunk';
import { chunkBorder, linking } from './chunk-border';
import { ChunkCarver } from './chunk-carver';
import { meetBiomes } from './meet-biomes';
import type { WorkingChunk } from './working-chunk';

/** Generates the chunks of one level. Each depends only on the config and its position. */
export class ChunkMaker {
  readonly chunking: Chunking;
  readonly margin: number;
  /** The cell that the player arrives near. */
  readonly start: Cell;
  readonly landmarks: readonly NewEntity[];
  /** The biomes that its chunks may have, if they have any. */
  readonly biomes?: readonly string[];
  private readonly carver: ChunkCarver;

  constructor(
    private readonly request: Request,
    readonly palette: Palette,
    savedExits: StreamSetup['savedExits'],
  ) {
    const { chunking, margin, streamer } = (this.carver = new ChunkCarver(request, palette, savedExits));
    this.chunking = chunking;
    this.margin = margin;
    this.start = streamer?.start ?? centreOf(chunking.bounds);
    this.landmarks = streamer?.landmarks ?? [];
    this.biomes = streamer?.biomes;
    checkCell(this.start, `The start of "${request.generator.name}"`);
  }

  /** `outdated` are saved neighbours that another release made. */
  *make(at: Cell, outdated: readonly Chunk[]): Steps<Chunk> {
    const { generator, settings } = this.request;
    const { streamer } = this.carver;
    const draft = yield* this.carver.carve(at);
    yield;
    const stamp = stampOf(draft);
    const hadReserved = draft.hasReserved;
    const links = streamer?.tunnels !== false || outdated.length + draft.altered.length > 0;
    const border = chunkBorder(draft, {
      joins: this.joinsToOpen(draft, outdated).map((join) => intersect(join, draft)),
      outdated,
      map: draft.fromLevel(this.chunking.bounds),
      isSeamless: streamer !== undefined,
      tunnelWidth: links ? (streamer?.tunnelWidth ?? 1) : 0,
    });
    finish(settle(draft, border));
    if (links && hadReserved) this.checkLinked(draft);
    yield* this.runLatePasses(draft, 'refine');
    finish(dropStrandedDoors(draft, border));
    finish(draft.scratch.during(() => tidyDoors(draft, false)));
    // The start is found on finished chunks, so here it is only the cell that it will be near.
    draft.start = draft.fromLevel(this.start);
    yield* generator.furnish?.(draft, settings) ?? [];
    yield* this.runLatePasses(draft, 'furnish');
    const chunk = cutOut(draft, stamp, this.landmarks);
    if (chunk.biomes && outdated.length > 0) meetBiomes(chunk.biomes, outdated);
    return chunk;
  }

  /** The stamp that a chunk would have if it were made now. */
  stampAt(at: Cell): number {
    return stampOf(finish(this.carver.carve(at)));
  }

  /** The joins to open. Even a generator with `joins: false` gets some where its routes may have been cut. */
  private joinsToOpen(draft: WorkingChunk, outdated: readonly Chunk[]): Box[] {
    const { chunking, carver } = this;
    if (carver.streamer?.joins !== false) return carver.joinsIn(draft).map((join) => draft.fromLevel(join));
    if (outdated.length + draft.altered.length === 0) return [];
    const own = carver.joinsIn(draft).filter((join) => overlaps(draft.fromLevel(join), draft.chunk));
    const isInRing = (join: Box): boolean =>
      !outdated.some((chunk) => overlaps(join, chunk)) &&
      outdated.some((chunk) =>
        chunking.chunksIn(join).every(({ x, y }) => contains(grow(chunking.rangeOf(chunk), 1), x, y)),
      );
    const crossings = own
      .filter((join) => draft.altered.some((chunk) => overlaps(join, chunk)))
      .flatMap((join) => crossingFor(draft, draft.fromLevel(join)) ?? []);
    return [...own.filter(isInRing).map((join) => draft.fromLevel(join)), ...crossings];
  }

  private checkLinked(draft: WorkingChunk): void {
    const reaches = finish(Regions.of(draft)).reaching(grow(draft.chunk, -3));
    if (reaches.indexOf(1) === reaches.lastIndexOf(1)) return;
    const { x, y } = draft.toLevel(draft.chunk);
    throw new DungeonError(
      `Generator "${this.request.generator.name}" reserved walls that shut in part of the chunk at (${x}, ${y}); leave a way out.`,
    );
  }

  /** Runs the passes of a late phase, and connects any cells that they open to the rest. */
  private *runLatePasses(draft: WorkingChunk, phase: Phase): Steps {
    const passes = this.carver.passes.filter((pass) => pass.phase === phase);
    if (passes.length === 0) return;
    const { codes, palette } = draft.grid;
    const before = codes.map((code) => palette.walkable[code]);
    yield* runPhase(draft, phase, passes, this.request.settings);
    if (codes.some((code, cell) => before[cell] < palette.walkable[code]))
      finish(connect(draft, linking(draft, draft.chunk, 1)));
  }
}

/**
 * Moves a join along its edge to where the streamer had a route across, preferring one that is still open. Both chunks
 * see the whole edge alike, so they agree. If the streamer had no route across, no join is needed.
 */
function crossingFor(draft: WorkingChunk, join: Box): Box | undefined {
  const { chunk, streamed, grid } = draft;
  if (!streamed) return join;
  const [along, length] = join.width > join.height ? (['y', 'height'] as const) : (['x', 'width'] as const);
  const places = Array.from({ length: chunk[length] - join[length] + 1 }, (_, step) => ({
    ...join,
    [along]: chunk[along] + step,
  }));
  const wereOpen = places.filter((place) =>
    everyCell(place, (x, y) => grid.palette.walkable[streamed[y * draft.width + x]] === 1),
  );
  const stillOpen = wereOpen.filter((place) => everyCell(place, draft.isOpen));
  const choices = stillOpen.length > 0 ? stillOpen : wereOpen;
  return choices[choices.length >> 1];
}

function stampOf({ grid: { codes, biomes } }: WorkingChunk): number {
  const terrain = hashOf(codes, 0);
  if (!biomes) return terrain;
  const names = Uint8Array.from(biomes.names.join(), (letter) => letter.charCodeAt(0));
  return hashOf(names, hashOf(biomes.cells, terrain));
}

function hashOf(bytes: Uint8Array, hash: number): number {
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + bytes[i] + 1;
  return hash >>> 0;
}

/** Cuts the chunk out of its draft, and discards the margin. */
function cutOut(draft: WorkingChunk, stamp: number, landmarks: readonly Cell[]): Chunk {
  const codes = draft.ownCells(draft.grid.codes);
  const marks = draft.ownCells(draft.marks).map((bits) => bits & LASTING_MARKS);
  const isLandmark = (entity: Entity): boolean => landmarks.some(({ x, y }) => x === entity.x && y === entity.y);
  const entities = draft.entities
    .filter((entity) => overlaps(footprintOf(entity), draft.chunk))
    .map((entity) => draft.toLevel(entity))
    .filter((entity) => !isLandmark(entity));
  const rooms = draft.rooms
    .filter(({ interior }) => overlaps(interior, draft.chunk))
    .map((room) => ({ ...draft.toLevel(room), interior: draft.toLevel(room.interior) }));
  const distinct = new Map(entities.map((entity) => [entity.id, entity]));
  const [box, all] = [draft.toLevel(draft.chunk), draft.grid.biomes];
  const biomes = all && new BiomeCells(box, [...all.names], draft.ownCells(all.cells));
  return { ...box, codes, marks, biomes, entities: [...distinct.values()], rooms, stamp };
}
