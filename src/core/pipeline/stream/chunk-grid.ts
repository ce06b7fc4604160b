import { CellSet } from '../../base/cell-set';
import { type Box, type Cell, cellKey, contains, grow } from '../../base/geometry';
import { keepRecent } from '../../base/recent';
import { finish, type Steps } from '../../base/steps';
import { CHUNK_SIDE, type Chunking } from '../../kit/stream/chunking';
import { OLD_BIOME } from '../../model/biome-cells';
import { type BiomeMap, countWalkable, type Grid } from '../../model/grid';
import { malformed, toJsonText } from '../../model/record/envelope';
import type { ChunkRecord, StreamRecord } from '../../model/record/schema';
import { Code, type Palette } from '../../model/terrain';
import { checkChunk, type Chunk, packChunk, unpackChunk } from './chunk';
import type { ChunkMaker } from './chunk-maker';

/** A visited chunk as it was last packed. */
interface PackedChunk {
  /** Its record, as JSON. */
  readonly text: string;
  readonly stamp: number;
  /** Whether the generator has changed since it was made. It is found out when a neighbour is first needed. */
  isOutdated?: boolean;
  /** Whether it has been visited or edited since. */
  hasChanged?: boolean;
}

const NOWHERE: Box = { x: 0, y: 0, width: 0, height: 0 };

/**
 * The cells of a streamed level. Chunks are generated when they are read, and unloaded when unused. A visited chunk is
 * packed before it is unloaded.
 */
export class ChunkGrid implements Grid {
  readonly palette: Palette;
  readonly chunking: Chunking;
  readonly biomes?: BiomeMap & { names: string[] };
  readonly chunkAt = keepRecent(
    (at) => this.fetch(at),
    (chunk: Chunk) => this.keep(chunk),
  );
  /** Takes out of a chunk what a save need not hold. */
  trim = (chunk: Chunk): Chunk => chunk;
  cellsMade = 0;
  private readonly made = new CellSet();
  /**
   * The chunks that have been discovered or edited. Merely reading a chunk does not count, since it must not change
   * what happens later.
   */
  private readonly visited = new CellSet();
  private visitedCells = 0;
  private visitedWalkable = 0;
  private readonly saved = new Map<number, PackedChunk>();
  /** The chunk that `advance` has begun. */
  private work?: { at: Cell; steps: Steps<Chunk> };
  /** The chunk that was read last, since reads tend to come from one chunk. */
  private last = NOWHERE as Chunk;

  constructor(private readonly maker: ChunkMaker) {
    this.palette = maker.palette;
    this.chunking = maker.chunking;
    if (maker.biomes) this.biomes = { names: [...maker.biomes], at: (x, y) => this.biomeAt(x, y) };
  }

  get walkableCells(): number {
    const { width, height } = this.chunking.bounds;
    return this.chunking.bounds.x < 0 ? Infinity : this.visitedWalkable * ((width * height) / this.visitedCells);
  }

  get isAllVisited(): boolean {
    const { width, height } = this.chunking.bounds;
    return this.visitedCells === width * height;
  }

  codeAt(x: number, y: number): number {
    // This is written out because `contains` is called with so many shapes of object that it is slow.
    const { last } = this;
    const across = x - last.x;
    const down = y - last.y;
    if (across >= 0 && down >= 0 && across < last.width && down < last.height)
      return last.codes[down * last.width + across];
    if (!contains(this.chunking.bounds, x, y)) return Code.Wall;
    const index = this.seek(x, y);
    return this.last.codes[index];
  }

  /** The chunk of a cell on the map. */
  chunkHolding(x: number, y: number): Chunk {
    this.seek(x, y);
    return this.last;
  }

  /** The `Mark` bits of a cell on the map. */
  marksAt(x: number, y: number): number {
    const index = this.seek(x, y);
    return this.last.marks[index];
  }

  setCode(x: number, y: number, code: number): void {
    this.last = this.visit(this.chunking.chunkOf(x, y));
    const index = this.seek(x, y);
    this.visitedWalkable += this.palette.walkable[code] - this.palette.walkable[this.last.codes[index]];
    this.last.codes[index] = code;
  }

  styleAt(): undefined {}

  paintAt(): undefined {}

  /** Notes that a chunk now belongs in a save, and returns it. */
  visit(at: Cell): Chunk {
    const chunk = this.chunkAt(at);
    const saved = this.saved.get(keyOf(at));
    if (saved) saved.hasChanged = true;
    if (this.visited.add(at.x, at.y)) {
      this.visitedCells += chunk.codes.length;
      this.visitedWalkable += countWalkable(chunk.codes, this.palette);
    }
    return chunk;
  }

  /**
   * Does one step of the chunk in progress, or else begins `next`. Returns true if a chunk was in progress and still
   * is.
   */
  advance(next: Cell): boolean {
    const { work } = this;
    const at = work?.at ?? next;
    if (this.saved.has(keyOf(at))) return !this.chunkAt(at);
    const steps = this.takeWork(at);
    const step = steps.next();
    if (step.done) this.chunkAt(at, this.complete(at, step.value));
    else this.work = { at, steps };
    return !!work && !step.done;
  }

  /** The visited chunks that a box of cells reaches into. */
  visitedIn(box: Box): Cell[] {
    const visited: Cell[] = [];
    this.visited.forEachIn(this.chunking.rangeOf(box), (x, y) => visited.push({ x, y }));
    return visited;
  }

  visitedBoxes(): Box[] {
    return this.visitedIn(this.chunking.bounds).map((at) => this.chunking.boxOf(at));
  }

  /** The visited chunks that begin in a box, if one is given. */
  pack(box?: Box): Pick<StreamRecord, 'chunks' | 'walkable'> {
    const visited = box ? this.visitedIn(box).filter(({ x, y }) => contains(box, x * CHUNK_SIDE, y * CHUNK_SIDE)) : [];
    const chunks = visited
      .sort((a, b) => keyOf(a) - keyOf(b))
      .map((at) => {
        if (this.needsPacking(at)) this.keep(this.chunkAt(at));
        return JSON.parse(this.saved.get(keyOf(at))!.text);
      });
    return { chunks, walkable: this.visitedWalkable };
  }

  /** Loads the chunks of a save. They stay packed until they are read. */
  restore({ chunks, walkable }: StreamRecord): void {
    this.visitedWalkable = walkable;
    for (const record of chunks) {
      const at = { x: record.at[0], y: record.at[1] };
      if (!contains(this.chunking.range, at.x, at.y) || !this.visited.add(at.x, at.y)) {
        throw malformed(`chunk (${at.x}, ${at.y}) is off the map or listed twice`);
      }
      const box = this.chunking.boxOf(at);
      checkChunk(record, box, this.palette);
      this.noteBiomes(record);
      this.saved.set(keyOf(at), { text: toJsonText(record, 'A chunk'), stamp: record.stamp });
      this.made.add(at.x, at.y);
      this.cellsMade = this.visitedCells += box.width * box.height;
    }
  }

  /** A cell off the map has the biome of the nearest cell on it. */
  private biomeAt(x: number, y: number): string {
    if (!contains(this.last, x, y)) this.last = this.chunkAt(this.chunking.chunkOf(x, y));
    return this.last.biomes?.at(x, y) ?? OLD_BIOME;
  }

  /** Saved ground may have biomes that the generator no longer makes, and grassland may be laid beside it. */
  private noteBiomes({ biomes }: ChunkRecord): void {
    const names = this.biomes?.names;
    if (!names || biomes?.names.join() === this.maker.biomes!.join()) return;
    for (const name of [...(biomes?.names ?? []), OLD_BIOME]) if (!names.includes(name)) names.push(name);
  }

  private needsPacking(at: Cell): boolean {
    const saved = this.saved.get(keyOf(at));
    return saved ? !!saved.hasChanged : this.visited.has(at.x, at.y);
  }

  private keep(chunk: Chunk): void {
    const at = this.chunking.chunkOf(chunk.x, chunk.y);
    if (!this.needsPacking(at)) return;
    const { isOutdated } = this.saved.get(keyOf(at)) ?? { isOutdated: false };
    this.saved.set(keyOf(at), {
      text: JSON.stringify(packChunk(at, this.trim(chunk))),
      stamp: chunk.stamp,
      isOutdated,
    });
  }

  /** Makes `last` the chunk of a cell on the map, and returns the cell's index in it. */
  private seek(x: number, y: number): number {
    if (!contains(this.last, x, y)) this.last = this.chunkAt(this.chunking.chunkOf(x, y));
    return (y - this.last.y) * this.last.width + x - this.last.x;
  }

  private fetch(at: Cell): Chunk {
    const box = this.chunking.boxOf(at);
    const saved = this.saved.get(keyOf(at));
    const chunk = saved ? unpackChunk(JSON.parse(saved.text), box) : finish(this.takeWork(at));
    return this.complete(at, chunk);
  }

  private complete(at: Cell, chunk: Chunk): Chunk {
    if (this.made.add(at.x, at.y)) this.cellsMade += chunk.codes.length;
    // Caching this chunk may evict the one in `last`.
    this.last = chunk;
    return chunk;
  }

  /** The steps that generate a chunk, continuing from where `advance` left off. */
  private takeWork(at: Cell): Steps<Chunk> {
    const { work } = this;
    if (!work || keyOf(work.at) !== keyOf(at)) return this.maker.make(at, this.outdatedAround(this.chunking.boxOf(at)));
    this.work = undefined;
    return work.steps;
  }

  private outdatedAround(box: Box): Chunk[] {
    return this.chunking.chunksIn(grow(box, this.maker.margin)).flatMap((at) => {
      const saved = this.saved.get(keyOf(at));
      if (!saved) return [];
      saved.isOutdated ??= saved.stamp !== this.maker.stampAt(at);
      return saved.isOutdated ? unpackChunk(JSON.parse(saved.text), this.chunking.boxOf(at)) : [];
    });
  }
}

function keyOf({ x, y }: Cell): number {
  return cellKey(x, y);
}
