import {
  type Block,
  DisjointSets,
  Graph,
  type Lattice,
  type LatticeGround,
  Owner,
  type Random,
  repeat,
  type Steps,
} from '../../kit';

/** Two rooms, by their numbers on the lattice. */
export type Link = readonly [number, number];

/** Links are listed for this many rooms at a time, so that digging stays in one part of a large map for a while. */
const ROOMS_A_BATCH = 256;
const NODES_A_SLICE = 16384;

/**
 * Decides which rooms to join: first the nearest pairs that make a spanning tree, and then some shortcuts. A shortcut
 * is added only where the existing route passes through at least two other rooms. Each shortcut counts as a route when
 * the next is judged, so that they do not cluster.
 */
export function* chooseLinks(
  lattice: Lattice<LatticeGround>,
  blocks: readonly Block[],
  random: Random,
  loops: number,
): Steps<Link[]> {
  const { pairs } = yield* Growth.of(lattice, blocks);
  const sets = new DisjointSets(lattice.draft.scratch.list(blocks.length + 1));
  const linked = new Graph();
  const batches: Link[][] = [];
  const spare: Link[] = [];
  const link = (pair: Link): void => {
    (batches[(pair[0] / ROOMS_A_BATCH) | 0] ??= []).push(pair);
    linked.link(pair[0], pair[1]);
  };
  yield* repeat(pairs.length, 8, (i) => (sets.join(pairs[i][0], pairs[i][1]) ? link(pairs[i]) : spare.push(pairs[i])));
  let hasLoop = false;
  yield* repeat(loops > 0 ? spare.length : 0, 16, (i) => {
    if (linked.shareNeighbour(spare[i][0], spare[i][1]) || (hasLoop && !random.chance(loops))) return;
    link(spare[i]);
    hasLoop = true;
  });
  // On a floor of a few rooms no shortcut passes that test, but any loop is better than none.
  if (loops > 0 && !hasLoop && spare.length > 0) link(spare[0]);
  const links: Link[] = [];
  for (const batch of batches) if (batch) links.push(...batch);
  return links;
}

/** Grows all rooms outward at one pace, and lists the pairs that meet, nearest first. */
class Growth {
  readonly pairs: Link[] = [];
  private readonly nearest: Int32Array;
  private readonly queue: Int32Array;
  private readonly met = new Graph();
  private next = 0;
  private queued = 0;

  private constructor(private readonly lattice: Lattice<LatticeGround>) {
    const { scratch } = lattice.draft;
    this.nearest = scratch.list(lattice.owners.length);
    this.nearest.set(lattice.owners);
    this.queue = scratch.list(lattice.owners.length);
  }

  static *of(lattice: Lattice<LatticeGround>, blocks: readonly Block[]): Steps<Growth> {
    const growth = new Growth(lattice);
    yield* repeat(blocks.length, 64, (index) => growth.leave(blocks[index], index + 1));
    while (growth.spread()) yield;
    return growth;
  }

  /** Takes the first step out through each wall of a room. */
  private leave(block: Block, room: number): void {
    const { columns } = this.lattice;
    const { across, down } = block;
    const first = this.lattice.firstNode(block);
    for (let node = first; node < first + across; node++) {
      this.reach(node - columns, room);
      this.reach(node + down * columns, room);
    }
    for (let node = first; node < first + down * columns; node += columns) {
      this.reach(node - 1, room);
      this.reach(node + across, room);
    }
  }

  /** Processes the next batch of nodes. Returns whether there are more. */
  private spread(): boolean {
    const { nearest, queue } = this;
    const { columns } = this.lattice;
    for (const pause = this.next + NODES_A_SLICE; this.next < this.queued && this.next < pause; this.next++) {
      const node = queue[this.next];
      const room = nearest[node];
      this.reach(node - columns, room);
      this.reach(node - 1, room);
      this.reach(node + 1, room);
      this.reach(node + columns, room);
    }
    return this.next < this.queued;
  }

  private reach(node: number, room: number): void {
    const other = this.nearest[node];
    if (other === Owner.Nobody) {
      this.nearest[node] = room;
      this.queue[this.queued++] = node;
    } else if (other > room && this.met.link(room, other)) this.pairs.push([room, other]);
  }
}
