import { CELLS_A_SLICE, inSlices, repeat, type Steps } from '../../generation/steps';
import type { Random } from '../../random/random';
import { DisjointSets } from '../../space/disjoint-sets';
import { FREE, type Lattice } from '../lattice';

/** Two rooms, by their numbers on the lattice. */
export type Link = readonly [number, number];

/**
 * Decides which rooms to join: the nearest pairs that make a tree, then some shortcuts. A shortcut is only worth
 * having where the way round passes two rooms or more, and each counts for the next, so that they do not cluster.
 */
export function* chooseLinks(lattice: Lattice, roomCount: number, random: Random, loops: number): Steps<Link[]> {
  const sets = new DisjointSets(roomCount + 1);
  const linked: number[][] = [];
  for (let room = 0; room <= roomCount; room++) linked.push([]);
  const links: Link[] = [];
  const spare: Link[] = [];
  const link = (pair: Link): void => {
    links.push(pair);
    linked[pair[0]].push(pair[1]);
    linked[pair[1]].push(pair[0]);
  };
  const pairs = yield* findNeighbours(lattice, roomCount);
  yield* repeat(pairs.length, 8, (i) => (sets.join(pairs[i][0], pairs[i][1]) ? link(pairs[i]) : spare.push(pairs[i])));
  const treeSize = links.length;
  yield* repeat(loops > 0 ? spare.length : 0, 16, (i) => {
    const [a, b] = spare[i];
    if (linked[a].some((between) => linked[between].includes(b))) return;
    if (links.length === treeSize || random.chance(loops)) link(spare[i]);
  });
  // A floor of a few rooms has only short ways round, and any loop is better than none.
  if (loops > 0 && links.length === treeSize && spare.length > 0) link(spare[0]);
  return links;
}

/** Grows all rooms outward at one pace, and lists the pairs that meet, nearest first. */
function* findNeighbours(lattice: Lattice, roomCount: number): Steps<Link[]> {
  const growth = new Growth(lattice, roomCount);
  const { columns, rows } = lattice;
  yield* inSlices(rows - 2, columns, (from, to) => growth.seed((from + 1) * columns, (to + 1) * columns));
  while (growth.spread()) yield;
  return growth.pairs;
}

class Growth {
  readonly pairs: Link[] = [];
  private readonly nearest: Int32Array;
  private readonly queue: Int32Array;
  /** For each room, the rooms of a higher number that it has met. */
  private readonly met: number[][] = [];
  private next = 0;
  private queued = 0;

  constructor(
    private readonly lattice: Lattice,
    roomCount: number,
  ) {
    this.nearest = lattice.owners.slice();
    this.queue = new Int32Array(lattice.owners.length);
    for (let room = 0; room <= roomCount; room++) this.met.push([]);
  }

  /** Only the nodes along a room's walls can grow. */
  seed(from: number, to: number): void {
    const { owners, columns } = this.lattice;
    for (let node = from; node < to; node++) {
      const room = owners[node];
      const isInner =
        owners[node - 1] === room &&
        owners[node + 1] === room &&
        owners[node - columns] === room &&
        owners[node + columns] === room;
      if (room > FREE && !isInner) {
        this.queue[this.queued++] = node;
      }
    }
  }

  /** Grows by a slice of nodes. Returns whether there is more to do. */
  spread(): boolean {
    const { nearest, queue } = this;
    const { columns } = this.lattice;
    for (const pause = this.next + CELLS_A_SLICE; this.next < this.queued && this.next < pause; this.next++) {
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
    if (other === FREE) {
      this.nearest[node] = room;
      this.queue[this.queued++] = node;
    } else if (other > room) this.meet(room, other);
  }

  private meet(room: number, other: number): void {
    const met = this.met[room];
    for (let i = met.length - 1; i >= 0; i--) if (met[i] === other) return;
    met.push(other);
    this.pairs.push([room, other]);
  }
}
