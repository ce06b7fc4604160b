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
  const linked: number[][] = Array.from({ length: roomCount + 1 }, () => []);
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
function* findNeighbours({ owners, columns }: Lattice, roomCount: number): Steps<Link[]> {
  const nearest = owners.slice();
  const queue = new Int32Array(owners.length);
  const met: number[][] = Array.from({ length: roomCount + 1 }, () => []);
  const pairs: Link[] = [];
  let queued = 0;
  yield* inSlices(owners.length, 1, (from, to) => {
    let count = queued;
    for (let node = from; node < to; node++) if (owners[node] > FREE) queue[count++] = node;
    queued = count;
  });
  const grow = (from: number, to: number): void => {
    let count = queued;
    for (let next = from; next < to && next < count; next++) {
      const node = queue[next];
      const room = nearest[node];
      for (let side = 0; side < 4; side++) {
        const neighbour = node + (side & 1 ? -1 : 1) * (side & 2 ? columns : 1);
        const other = nearest[neighbour];
        if (other === FREE) {
          nearest[neighbour] = room;
          queue[count++] = neighbour;
        } else if (other > room && !met[room].includes(other)) {
          met[room].push(other);
          pairs.push([room, other]);
        }
      }
    }
    queued = count;
  };
  for (let next = 0; next < queued; next += CELLS_A_SLICE) {
    grow(next, next + CELLS_A_SLICE);
    yield;
  }
  return pairs;
}
