import { finish, type Steps } from '../generation/steps';
import { CellSet } from '../level/cell-set';
import { countWalkable, type Grid } from '../level/grid';
import { Code, type Palette } from '../level/terrain';
import { malformed } from '../save/envelope';
import type { ChunkRecord, StreamRecord } from '../save/record';
import { type Box, type Cell, cellKey, contains, grow } from '../space/geometry';
import { checkChunk, type Chunk, packChunk, unpackChunk } from './chunk';
import type { ChunkMaker } from './chunk-maker';
import type { Chunking } from './chunking';
import { keepRecent } from './recent';

/** A chunk as the last save held it. */
interface SavedChunk {
  readonly record: ChunkRecord;
  /** Whether the generator has changed since it was made. It is found out when a neighbour is first needed. */
  isStranger?: boolean;
  /** Whether it has been visited or edited since. */
  isOutdated?: boolean;
}

const NOWHERE: Box = { x: 0, y: 0, width: 0, height: 0 };

/** The cells of a streamed level. Chunks are made when they are read and dropped when unused; only changes are kept. */
export class ChunkGrid implements Grid {
  readonly palette: Palette;
  readonly chunking: Chunking;
  readonly chunkAt = keepRecent((at) => this.fetch(at));
  cellsMade = 0;
  private readonly made = new CellSet();
  /** The chunks that have been discovered or edited. Merely looking at one must not change what follows. */
  private readonly visited = new CellSet();
  private visitedCells = 0;
  private visitedWalkable = 0;
  /** For each chunk, the index and the code of each cell that was set since the last save, in one number. */
  private readonly edits = new Map<number, number[]>();
  private readonly saved = new Map<number, SavedChunk>();
  /** The chunk that `advance` has begun. */
  private work?: { at: Cell; steps: Steps<Chunk> };
  /** Reads come in runs from one chunk. */
  private last = NOWHERE as Chunk;

  constructor(private readonly maker: ChunkMaker) {
    this.palette = maker.palette;
    this.chunking = maker.chunking;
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
    if (!contains(this.last, x, y) && !contains(this.chunking.bounds, x, y)) return Code.Wall;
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
    const at = this.chunking.chunkOf(x, y);
    this.visit(at);
    const index = this.seek(x, y);
    this.visitedWalkable += this.palette.walkable[code] - this.palette.walkable[this.last.codes[index]];
    this.last.codes[index] = code;
    const others = this.edits.get(keyOf(at))?.filter((edit) => edit >> 8 !== index) ?? [];
    this.edits.set(keyOf(at), others.concat((index << 8) | code));
  }

  styleAt(): undefined {}

  paintAt(): undefined {}

  /** Notes that a chunk now belongs in a save, and returns it. */
  visit(at: Cell): Chunk {
    const chunk = this.chunkAt(at);
    const saved = this.saved.get(keyOf(at));
    if (saved) saved.isOutdated = true;
    if (this.visited.add(at.x, at.y)) {
      this.visitedCells += chunk.codes.length;
      this.visitedWalkable += countWalkable(chunk.codes, this.palette);
    }
    return chunk;
  }

  /** Does one step of the chunk under way, or else of this one. */
  advance(next: Cell): void {
    const at = this.work?.at ?? next;
    if (this.saved.has(keyOf(at))) return void this.chunkAt(at);
    const steps = this.takeWork(at);
    const step = steps.next();
    if (step.done) this.chunkAt(at, this.complete(at, step.value));
    else this.work = { at, steps };
  }

  /** The visited chunks that a box of cells reaches into. */
  visitedIn(box: Box): Cell[] {
    const visited: Cell[] = [];
    this.visited.forEachIn(this.chunking.rangeOf(box), (x, y) => visited.push({ x, y }));
    return visited;
  }

  /** The visited chunks, less whatever `trim` takes out. Only those that have changed since the last save are packed. */
  pack(trim: (chunk: Chunk) => Chunk): Pick<StreamRecord, 'chunks' | 'walkable'> {
    const visited = this.visitedIn(this.chunking.bounds).sort((a, b) => keyOf(a) - keyOf(b));
    const chunks = visited.map((at) => {
      const saved = this.saved.get(keyOf(at));
      if (saved && !saved.isOutdated) return saved.record;
      const record = packChunk(at, trim(this.chunkAt(at)));
      this.saved.set(keyOf(at), { record, isStranger: saved ? saved.isStranger : false });
      this.edits.delete(keyOf(at));
      return record;
    });
    return { chunks, walkable: this.visitedWalkable };
  }

  /** Takes in the chunks of a save. They stay packed until they are read. */
  restore({ chunks, walkable }: StreamRecord): void {
    this.visitedWalkable = walkable;
    for (const record of chunks) {
      const at = { x: record.at[0], y: record.at[1] };
      if (!contains(this.chunking.range, at.x, at.y) || !this.visited.add(at.x, at.y)) {
        throw malformed(`chunk (${at.x}, ${at.y}) is off the map or listed twice`);
      }
      const box = this.chunking.boxOf(at);
      checkChunk(record, box, this.palette);
      this.saved.set(keyOf(at), { record });
      this.made.add(at.x, at.y);
      this.cellsMade = this.visitedCells += box.width * box.height;
    }
  }

  /** Makes `last` the chunk of a cell on the map, and returns the cell's index in it. */
  private seek(x: number, y: number): number {
    if (!contains(this.last, x, y)) this.last = this.chunkAt(this.chunking.chunkOf(x, y));
    return (y - this.last.y) * this.last.width + x - this.last.x;
  }

  private fetch(at: Cell): Chunk {
    const box = this.chunking.boxOf(at);
    const saved = this.saved.get(keyOf(at));
    const chunk = saved ? unpackChunk(saved.record, box) : finish(this.takeWork(at));
    return this.complete(at, chunk);
  }

  private complete(at: Cell, chunk: Chunk): Chunk {
    for (const edit of this.edits.get(keyOf(at)) ?? []) chunk.codes[edit >> 8] = edit & 0xff;
    if (this.made.add(at.x, at.y)) this.cellsMade += chunk.codes.length;
    // The chunk that was read last may be the one that this pushes out.
    this.last = chunk;
    return chunk;
  }

  /** The making of a chunk, from where `advance` left it. */
  private takeWork(at: Cell): Steps<Chunk> {
    const { work } = this;
    if (!work || keyOf(work.at) !== keyOf(at))
      return this.maker.make(at, this.strangersAround(this.chunking.boxOf(at)));
    this.work = undefined;
    return work.steps;
  }

  private strangersAround(box: Box): Chunk[] {
    return this.chunking.chunksIn(grow(box, this.maker.margin)).flatMap((at) => {
      const saved = this.saved.get(keyOf(at));
      if (!saved) return [];
      saved.isStranger ??= saved.record.stamp !== this.maker.stampAt(at);
      return saved.isStranger ? unpackChunk(saved.record, this.chunking.boxOf(at)) : [];
    });
  }
}

function keyOf({ x, y }: Cell): number {
  return cellKey(x, y);
}
