import { DisjointSets } from '../../base/disjoint-sets';
import { noiseAt } from '../../base/noise';
import { CELLS_A_SLICE, repeat, type Steps } from '../../base/steps';
import { Code, type TerrainName } from '../../model/terrain';
import { Mark } from '../marks';
import { squareFits } from '../stays-joined';
import type { WorkingDraft } from '../working-draft';
import type { Regions } from './regions';

/**
 * Connects the kept regions by tunnels `side` cells wide. All but the largest grow outward at the same pace, and two
 * that meet are joined unless they are connected already. The tunnels therefore form a short spanning tree, for less
 * than the cost of one flood fill. Regions that reserved cells wall off stay apart. Returns whether anything was dug.
 */
export function* digTunnels(draft: WorkingDraft, regions: Regions, kept: Uint8Array, side: number): Steps<boolean> {
  const sizes = regions.sizes();
  let keptCount = 0;
  for (let region = 0; region < kept.length; region++) {
    if (kept[region]) keptCount++;
    else sizes[region] = 0;
  }
  if (keptCount < 2) return false;
  const digger = new Digger(draft, side, keptCount);
  const numbers = draft.scratch.ints(regions.runCount);
  let numbered = (numbers[regions.largest(sizes)] = LARGEST);
  yield* repeat(regions.runCount, 16, (run) => {
    const region = regions.regionOfRun(run);
    if (kept[region]) digger.claim(regions.runStart(run), regions.runEnd(run), (numbers[region] ||= ++numbered));
  });
  while (digger.grow()) yield;
  return digger.joined.count < numbered;
}

/** The number of the largest region. It has no need to grow, nor has any region once it is joined to it. */
const LARGEST = 1;

class Digger {
  readonly joined: DisjointSets;
  /** The region that reached each cell, counted from 1. */
  private readonly owners: Int32Array;
  /** The direction in which each cell was reached, as 1 plus its index in `offsets`. It is 0 inside a region. */
  private readonly ways: Uint8Array;
  private readonly queue: Int32Array;
  private readonly offsets: number[];
  private next = 0;
  private queued = 0;

  constructor(
    private readonly draft: WorkingDraft,
    private readonly side: number,
    regionCount: number,
  ) {
    const { scratch } = draft;
    this.joined = new DisjointSets(scratch.ints(regionCount));
    this.owners = scratch.ints(draft.marks.length);
    this.ways = scratch.bytes(draft.marks.length);
    this.queue = scratch.list(draft.marks.length);
    this.offsets = [-draft.width, 1, draft.width, -1];
  }

  claim(from: number, to: number, owner: number): void {
    for (let cell = from; cell < to; cell++) {
      this.owners[cell] = owner;
      if (owner !== LARGEST) this.queue[this.queued++] = cell;
    }
  }

  /** Grows the regions by a slice of cells. Returns whether there is more to do. */
  grow(): boolean {
    const { owners, ways, queue, offsets, joined } = this;
    for (let budget = CELLS_A_SLICE / 2; budget > 0; budget--) {
      if (joined.count <= 1 || this.next === this.queued) return false;
      const cell = queue[this.next++];
      const owner = owners[cell];
      if (joined.find(owner - 1) === LARGEST - 1) continue;
      for (let way = 0; way < 4; way++) {
        const neighbour = cell + offsets[way];
        const other = owners[neighbour];
        if (other === 0 && this.canDig(neighbour)) {
          owners[neighbour] = owner;
          ways[neighbour] = way + 1;
          queue[this.queued++] = neighbour;
        } else if (other !== 0 && other !== owner && joined.join(owner - 1, other - 1)) {
          this.digBack(cell);
          this.digBack(neighbour);
        }
      }
    }
    return true;
  }

  private canDig(cell: number): boolean {
    const { draft, side } = this;
    const y = (cell / draft.width) | 0;
    const x = cell - y * draft.width;
    for (let dy = 0; dy < side; dy++)
      for (let dx = 0; dx < side; dx++) if (!isDiggable(draft, x + dx, y + dy)) return false;
    return true;
  }

  private digBack(from: number): void {
    const { width } = this.draft;
    for (let cell = from; this.ways[cell] !== 0; cell -= this.offsets[this.ways[cell] - 1]) {
      const x = cell % width;
      const y = (cell - x) / width;
      digSquare(this.draft, x, y, this.side);
      if (this.draft.raggedTunnels) this.roughen(x, y);
    }
  }

  /** Digs a larger square over the tunnel, its size and its offset wandering from cell to cell. */
  private roughen(x: number, y: number): void {
    const wander = (salt: number): number => noiseAt(salt, x / 2.5, y / 2.5);
    const extra = wander(1) < 0.6 ? 1 : 2;
    const left = x - Math.floor(wander(2) * (extra + 1));
    const top = y - Math.floor(wander(3) * (extra + 1));
    const isRock = (cellX: number, cellY: number): boolean =>
      isDiggable(this.draft, cellX, cellY) && bridgeAt(this.draft, cellX, cellY) === undefined;
    if (squareFits(isRock, left, top, this.side + extra)) digSquare(this.draft, left, top, this.side + extra);
  }
}

/** Whether a cell is open or may be made so. */
export function isDiggable(draft: WorkingDraft, x: number, y: number): boolean {
  if (x < 1 || y < 1 || x > draft.width - 2 || y > draft.height - 2) return false;
  const cell = y * draft.width + x;
  const fixed = Mark.Reserved | Mark.Blocked | (draft.grid.codes[cell] === Code.Wall ? Mark.Firm : 0);
  return !(draft.marks[cell] & fixed) || draft.isOpen(x, y);
}

/** Makes a square walkable: terrain with a `bridge` is bridged, and anything else that blocks is paved. */
export function digSquare(draft: WorkingDraft, left: number, top: number, side: number): void {
  for (let y = top; y < top + side; y++) {
    for (let x = left; x < left + side; x++) {
      if (!draft.isWalkable(x, y)) draft.set(x, y, bridgeAt(draft, x, y) ?? draft.paving);
    }
  }
}

export function bridgeAt({ grid }: WorkingDraft, x: number, y: number): TerrainName | undefined {
  return grid.palette.terrains[grid.codeAt(x, y)].bridge;
}
