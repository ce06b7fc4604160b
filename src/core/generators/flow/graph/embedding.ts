import type { Random, Steps } from '../../../kit';
import { type Edge, flatOrders, roomsOfEnds } from './planarity';

/** A planar embedding: the order of the links around each room, with no lengths or positions yet. */
export interface Embedding {
  /** The room of each end of a link. */
  readonly roomOf: readonly number[];
  /** For each room, its ends in clockwise order. */
  readonly orders: readonly (readonly number[])[];
  /**
   * The areas that links enclose. Each is listed as the ends by which an anticlockwise walk round it leaves its rooms.
   */
  readonly faces: readonly (readonly number[])[];
  /** The room to draw first. */
  readonly root: number;
}

/** A biconnected component: links of which every two lie on a common loop, or a single link that lies on no loop. */
interface Block {
  readonly ends: Set<number>;
  readonly rooms: number[];
}

const MOST_TRIES = 8;

/**
 * Finds a planar embedding of a connected, planar graph. Of a few tries, it keeps the one with the fewest rooms inside
 * loops.
 */
export function* embed(roomCount: number, links: readonly Edge[], random: Random): Steps<Embedding> {
  const enclosed = ({ faces }: Embedding): number => faces.reduce((sum, face) => sum + face.length, 0);
  let best = embedOnce(roomCount, links, random);
  for (let tried = 1; tried < Math.min(MOST_TRIES, 2 * best.faces.length - 1); tried++) {
    yield;
    const other = embedOnce(roomCount, links, random);
    if (enclosed(other) < enclosed(best)) best = other;
  }
  return best;
}

/**
 * Each block gets its largest face as its outside, and is placed in the largest face beside the room that it is
 * attached to.
 */
function embedOnce(roomCount: number, links: readonly Edge[], random: Random): Embedding {
  const roomOf = roomsOfEnds(links);
  const flat = flatOrders(roomCount, links, random)!;
  const blocks = random.shuffle(blocksOf(flat, roomOf));
  const blocksAt = flat.map((): Block[] => []);
  for (const block of blocks) for (const room of block.rooms) blocksAt[room].push(block);
  const orders: number[][] = [];

  /**
   * Orders the ends of a block and of all the blocks attached to it. Returns an end on its outside, and how many rooms
   * it adds.
   */
  const hang = (block: Block, from?: number): [outside: number, weight: number] => {
    const own: number[][] = [];
    const hanging: number[][] = [];
    const weights: number[] = [];
    for (const room of block.rooms) {
      own[room] = flat[room].filter((end) => block.ends.has(end));
      [hanging[room], weights[room]] = [[], 1];
      for (const other of room === from ? [] : blocksAt[room]) {
        if (other === block) continue;
        const [outside, weight] = hang(other, room);
        hanging[room].push(
          ...startingAt(
            outside,
            flat[room].filter((end) => other.ends.has(end)),
          ),
        );
        weights[room] += weight;
      }
    }
    const weightOf = (face: readonly number[]): number => face.reduce((sum, end) => sum + weights[roomOf[end]], 0);
    const faces = facesOf(own, roomOf, block.ends).sort((a, b) => weightOf(b) - weightOf(a));
    const isEntry = (end: number): boolean => from === undefined || roomOf[end] === from;
    const outer = faces.find((face) => face.some(isEntry))!;
    for (const end of [outer, ...faces].flat()) {
      const room = roomOf[end];
      if (room !== from) orders[room] ??= [...hanging[room], ...startingAt(end, own[room])];
    }
    return [outer.find(isEntry)!, block.rooms.reduce((sum, room) => sum + weights[room], -1)];
  };

  const worthOf = ({ ends, rooms }: Block): number =>
    ends.size > 2 ? roomCount * ends.size : flat[rooms[0]].length + flat[rooms[1]].length;
  const first = blocks.reduce((best, block) => (worthOf(block) > worthOf(best) ? block : best));
  const [outside] = hang(first);
  const [outer, ...faces] = facesOf(orders, roomOf, [outside, ...roomOf.keys()]);
  const outskirts = new Set(outer.map((end) => roomOf[end]));
  const inner = first.rooms.filter((room) => !outskirts.has(room));
  const root = random.pickByWeight(inner.length > 0 ? inner : first.rooms, (room) => flat[room].length - 0.9)!;
  return { roomOf, orders, faces, root };
}

function startingAt(end: number, order: readonly number[]): number[] {
  const place = order.indexOf(end);
  return [...order.slice(place), ...order.slice(0, place)];
}

function facesOf(orders: readonly number[][], roomOf: readonly number[], ends: Iterable<number>): number[][] {
  const seen = new Set<number>();
  const faces: number[][] = [];
  for (let end of ends) {
    if (!seen.has(end)) faces.push([]);
    while (!seen.has(end)) {
      seen.add(end);
      faces.at(-1)!.push(end);
      const order = orders[roomOf[end ^ 1]];
      end = order[(order.indexOf(end ^ 1) + 1) % order.length];
    }
  }
  return faces;
}

function blocksOf(orders: readonly number[][], roomOf: readonly number[]): Block[] {
  const blocks: Block[] = [];
  const heights: number[] = [];
  const open: number[] = [];
  /** Returns the least height that a link from here or beyond leads back to. */
  const visit = (room: number, height: number, entry: number): number => {
    let lowest = (heights[room] = height);
    for (const end of orders[room]) {
      const beyond = roomOf[end ^ 1];
      if (end === entry || heights[beyond] > height) continue;
      const mark = open.length;
      open.push(end, end ^ 1);
      const isNew = heights[beyond] === undefined;
      const reach = isNew ? visit(beyond, height + 1, end ^ 1) : heights[beyond];
      lowest = Math.min(lowest, reach);
      if (!isNew || reach < height) continue;
      const ends = open.splice(mark);
      blocks.push({ ends: new Set(ends), rooms: [...new Set(ends.map((each) => roomOf[each]))] });
    }
    return lowest;
  };
  visit(0, 0, -1);
  return blocks;
}
