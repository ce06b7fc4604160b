import type { Random } from '../../../kit';

export interface Edge {
  readonly from: number;
  readonly to: number;
}

/** Link `n` has two ends: `2n` at its first room, and `2n + 1` at its second. So `end ^ 1` is the other end. */
export function roomsOfEnds(links: readonly Edge[]): number[] {
  const rooms: number[] = [];
  for (const { from, to } of links) rooms.push(from, to);
  return rooms;
}

/**
 * The planarity test. For each room, it gives an order of its ends around it in which no links cross. It returns
 * `undefined` if the graph is not planar.
 */
export function flatOrders(roomCount: number, links: readonly Edge[], random?: Random): number[][] | undefined {
  return new LeftRight(roomCount, links, random).run();
}

/**
 * A set of links whose removal makes the graph planar. Each of them must go, and later links are removed in preference
 * to earlier ones.
 */
export function linksToRemove<Link extends Edge>(roomCount: number, links: readonly Link[]): Link[] {
  const kept: Link[] = [];
  const sift = (batch: readonly Link[]): readonly Link[] => {
    if (flatOrders(roomCount, [...kept, ...batch])) {
      kept.push(...batch);
      return [];
    }
    const half = batch.length >> 1;
    return half === 0 ? batch : [...sift(batch.slice(0, half)), ...sift(batch.slice(half))];
  };
  return [...sift(links)];
}

const NONE = -1;

/** Back links that must all lie on one side of the search tree, given by the ones that return lowest and highest. */
interface Bundle {
  low: number;
  high: number;
}

/** Two bundles that must lie on opposite sides. */
type Pair = [left: Bundle, right: Bundle];

const empty = (): Bundle => ({ low: NONE, high: NONE });

/**
 * The left-right planarity test of de Fraysseix and Rosenstiehl, which takes linear time. A depth-first search makes a
 * tree, and every other link leads back towards its root. The graph is planar if each of those back links can be given
 * a side. A link is identified by the end through which the search left.
 */
class LeftRight {
  private readonly roomOf: number[];
  private readonly ends: number[][];
  private readonly outward: number[][];
  private readonly heights: number[];
  private readonly parents: number[];
  /** For each link, the lowest height in the tree that it or its subtree leads back to, and the second lowest. */
  private readonly lowest: number[];
  private readonly nextLowest: number[];
  private readonly nesting: number[];
  private readonly lowestLinks: number[];
  /** For each link, another link that decides its side. It lies on the same side, or on the other if its sign is -1. */
  private readonly models: number[];
  private readonly signs: number[];
  private readonly pairs: Pair[] = [];

  constructor(roomCount: number, links: readonly Edge[], random?: Random) {
    this.roomOf = roomsOfEnds(links);
    const byRoom = <Value>(make: () => Value): Value[] => Array.from({ length: roomCount }, make);
    const byEnd = (value: number): number[] => this.roomOf.map(() => value);
    [this.ends, this.outward] = [byRoom(() => []), byRoom(() => [])];
    [this.heights, this.parents] = [byRoom(() => NONE), byRoom(() => NONE)];
    [this.lowest, this.nextLowest, this.nesting] = [byEnd(NONE), byEnd(NONE), byEnd(0)];
    [this.lowestLinks, this.models, this.signs] = [byEnd(NONE), byEnd(NONE), byEnd(1)];
    this.roomOf.forEach((room, end) => this.ends[room].push(end));
    if (random) for (const ends of this.ends) random.shuffle(ends);
  }

  run(): number[][] | undefined {
    const { outward, nesting, heights } = this;
    const roots: number[] = [];
    for (let room = 0; room < heights.length; room++) {
      if (heights[room] !== NONE) continue;
      roots.push(room);
      heights[room] = 0;
      this.orient(room);
    }
    const sort = (): void => outward.forEach((links) => links.sort((a, b) => nesting[a] - nesting[b]));
    sort();
    if (!roots.every((root) => this.test(root))) return undefined;
    for (const links of outward) for (const link of links) nesting[link] *= this.sideOf(link);
    sort();
    const orders = outward.map((links) => [...links]);
    for (const root of roots) this.arrange(root, orders, [], []);
    return orders;
  }

  private orient(room: number): void {
    const { lowest, nextLowest, heights } = this;
    const parent = this.parents[room];
    for (const link of this.ends[room]) {
      if (lowest[link ^ 1] !== NONE) continue;
      const beyond = this.roomOf[link ^ 1];
      this.outward[room].push(link);
      lowest[link] = nextLowest[link] = heights[room];
      if (heights[beyond] === NONE) {
        this.parents[beyond] = link;
        heights[beyond] = heights[room] + 1;
        this.orient(beyond);
      } else lowest[link] = heights[beyond];
      this.nesting[link] = 2 * lowest[link] + Number(nextLowest[link] < heights[room]);
      if (parent === NONE) continue;
      if (lowest[link] < lowest[parent]) {
        nextLowest[parent] = Math.min(lowest[parent], nextLowest[link]);
        lowest[parent] = lowest[link];
      } else
        nextLowest[parent] = Math.min(
          nextLowest[parent],
          lowest[link] > lowest[parent] ? lowest[link] : nextLowest[link],
        );
    }
  }

  private test(room: number): boolean {
    const { pairs, lowestLinks } = this;
    const parent = this.parents[room];
    for (const link of this.outward[room]) {
      const bottom = pairs.length;
      const beyond = this.roomOf[link ^ 1];
      if (this.parents[beyond] !== link) pairs.push([empty(), { low: (lowestLinks[link] = link), high: link }]);
      else if (!this.test(beyond)) return false;
      if (this.lowest[link] >= this.heights[room]) continue;
      if (link === this.outward[room][0]) lowestLinks[parent] = lowestLinks[link];
      else if (!this.constrain(link, parent, bottom)) return false;
    }
    if (parent !== NONE) this.trim(parent);
    return true;
  }

  /** Puts the back links beyond a link on one side, and those of its earlier siblings that clash with them on the other. */
  private constrain(link: number, parent: number, bottom: number): boolean {
    const { pairs, lowest, models } = this;
    const [left, right] = [empty(), empty()];
    const append = (bundle: Bundle, { low, high }: Bundle): void => {
      if (low === NONE) return;
      if (bundle.low === NONE) bundle.high = high;
      else models[bundle.low] = high;
      bundle.low = low;
    };
    while (pairs.length > bottom) {
      const [own, other] = pairs.pop()!.filter(({ low }) => low !== NONE);
      if (other) return false;
      if (lowest[own.low] > lowest[parent]) append(right, own);
      else models[own.low] = this.lowestLinks[parent];
    }
    const clashes = ({ high }: Bundle): boolean => high !== NONE && lowest[high] > lowest[link];
    while (pairs.at(-1)?.some(clashes)) {
      const pair = pairs.pop()!;
      if (clashes(pair[1])) pair.reverse();
      if (clashes(pair[1])) return false;
      append(right, pair[1]);
      append(left, pair[0]);
    }
    if (left.low !== NONE || right.low !== NONE) pairs.push([left, right]);
    return true;
  }

  /** Drops the back links that return to the room where a link of the tree begins. */
  private trim(link: number): void {
    const { pairs, lowest, models, signs } = this;
    const room = this.roomOf[link];
    const height = this.heights[room];
    while (pairs.at(-1)?.every(({ low }) => low === NONE || lowest[low] >= height)) {
      const [{ low }] = pairs.pop()!;
      if (low !== NONE) signs[low] = -1;
    }
    const top = pairs.at(-1);
    top?.forEach((bundle, side) => {
      while (bundle.high !== NONE && this.roomOf[bundle.high ^ 1] === room) bundle.high = models[bundle.high];
      if (bundle.high !== NONE || bundle.low === NONE) return;
      models[bundle.low] = top[side ^ 1].low;
      signs[bundle.low] = -1;
      bundle.low = NONE;
    });
    if (lowest[link] >= height) return;
    const [{ high: left }, { high: right }] = top!;
    models[link] = left !== NONE && (right === NONE || lowest[left] > lowest[right]) ? left : right;
  }

  private sideOf(link: number): number {
    const model = this.models[link];
    this.models[link] = NONE;
    return model === NONE ? this.signs[link] : (this.signs[link] *= this.sideOf(model));
  }

  /**
   * Adds to `orders` the ends at which links arrive. Each back link goes beside the tree link whose subtree it comes
   * from.
   */
  private arrange(room: number, orders: number[][], leftmost: number[], taken: number[]): void {
    for (const link of this.outward[room]) {
      const beyond = this.roomOf[link ^ 1];
      const order = orders[beyond];
      if (this.parents[beyond] === link) {
        order.unshift(link ^ 1);
        leftmost[room] = taken[room] = link;
        this.arrange(beyond, orders, leftmost, taken);
      } else if (this.signs[link] === 1) order.splice(order.indexOf(taken[beyond]) + 1, 0, link ^ 1);
      else order.splice(order.indexOf(leftmost[beyond]), 0, (leftmost[beyond] = link ^ 1));
    }
  }
}
