import { type Box, BucketQueue } from '../../../kit';

/** Rooms and corridors stay this many nodes inside the horizon, so that lanes can always pass round them. */
export const MARGIN = 3;

/**
 * The ports of one room that lie between two of its drawn links. An undrawn link between those two may take any of
 * them.
 */
export interface Gap {
  /**
   * For each port that is not built over, the node just outside it. `names` has a number above 0 that identifies that
   * port.
   */
  readonly landings: readonly number[];
  readonly names: readonly number[];
}

/**
 * Records which nodes are built on, and keeps a lane for every link that is still to be drawn. A lane is a free path
 * from the link's room to the horizon, which is the edge of the area in use. As long as each link has a lane of its
 * own, the rest of the graph can be drawn. The lanes form a network flow: when one is built over, an augmenting path
 * reroutes it and moves the others aside, if that is possible.
 */
export class Board {
  readonly offsets: readonly number[];
  /** For each node whether it is built on, then for each its `before`, and then for each its `after`. */
  private readonly values: Int32Array;
  private readonly area: number;
  /** The undo log: for each change, the old value and its index in `values`. */
  private readonly journal: number[] = [];
  /** The part of the board that is in use. It grows with the drawing, which keeps lanes and searches short. */
  horizon: Box = { x: 0, y: 0, width: 0, height: 0 };
  /** For each node, how far it is within the horizon. */
  private readonly insets: Int32Array;
  private readonly frontier = new BucketQueue();
  /**
   * Four numbers for each node that a search has reached: the search's number, the cost, the previous node and the node
   * stepped onto.
   */
  private readonly visits: Int32Array;
  private search = 0;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.area = width * height;
    this.offsets = [-width, 1, width, -1];
    this.values = new Int32Array(3 * this.area);
    this.visits = new Int32Array(4 * this.area);
    this.insets = new Int32Array(this.area);
  }

  /** Moves the horizon outward. No earlier change can be undone afterwards. All lanes must have been removed first. */
  widen(horizon: Box): void {
    const { x: left, y: top, width, height } = (this.horizon = horizon);
    for (let y = 0; y < height; y++) {
      for (let x = 0, node = (top + y) * this.width + left; x < width; x++)
        this.insets[node++] = Math.min(x, y, width - 1 - x, height - 1 - y);
    }
    this.journal.length = 0;
  }

  /** Counts the changes so far, for `rewind`. */
  get time(): number {
    return this.journal.length;
  }

  rewind(time: number): void {
    const { journal, values } = this;
    while (journal.length > time) values[journal.pop()!] = journal.pop()!;
  }

  isBuilt(node: number): boolean {
    return this.values[node] !== 0;
  }

  canBuild(node: number): boolean {
    return this.values[node] === 0 && this.insets[node] >= MARGIN;
  }

  /**
   * Where the lane on a node comes from: the previous node, or the negated name of its port, or 0 if there is no lane.
   */
  before(node: number): number {
    return this.values[this.area + node];
  }

  /** Where the lane on a node goes, or 0 where it ends. */
  after(node: number): number {
    return this.values[2 * this.area + node];
  }

  /** Whether every node of a box can be built on. */
  isFree(x: number, y: number, across: number, down: number): boolean {
    const { values, width } = this;
    const { horizon } = this;
    if (x < horizon.x + MARGIN || x + across > horizon.x + horizon.width - MARGIN) return false;
    if (y < horizon.y + MARGIN || y + down > horizon.y + horizon.height - MARGIN) return false;
    for (let first = y * width + x; down > 0; down--, first += width)
      for (let node = first; node < first + across; node++) if (values[node] !== 0) return false;
    return true;
  }

  /** Builds on a node. If that removes a lane, it returns the name of the lane's port, and otherwise 0. */
  build(node: number): number {
    this.set(node, 1);
    return this.lift(node);
  }

  buildOver({ x, y, width, height }: Box): number[] {
    const lifted: number[] = [];
    for (let row = y; row < y + height; row++) {
      for (let node = row * this.width + x, end = node + width; node < end; node++) {
        const name = this.build(node);
        if (name > 0) lifted.push(name);
      }
    }
    return lifted;
  }

  /** Removes the whole lane that crosses a node. Returns the name of its port, or 0. */
  lift(node: number): number {
    if (this.before(node) === 0) return 0;
    let first = node;
    // Rerouting lanes can leave a closed ring that belongs to no port.
    while (this.before(first) > 0 && this.before(first) !== node) first = this.before(first);
    const name = Math.max(0, -this.before(first));
    for (let on = first; on > 0 && this.before(on) !== 0;) {
      const next = this.after(on);
      this.set(this.area + on, 0);
      this.set(2 * this.area + on, 0);
      on = next;
    }
    return name;
  }

  /**
   * Adds one lane to a gap, and returns false if a search of `patience` nodes finds none. Another lane may be moved to
   * a different port of its own gap, which `gapOf` looks up.
   */
  addLane(gap: Gap, gapOf: (name: number) => Gap, patience: number): boolean {
    const { frontier, visits, offsets, insets } = this;
    /**
     * For each port that was tried, the step that displaced a lane of its gap: the node that it left, and the one that
     * it stepped onto.
     */
    const freedBy = new Map<number, [from: number, onto: number] | undefined>();
    const gaps: [Gap, cost: number, hop?: [number, number]][] = [[gap, 0]];
    this.search++;
    frontier.clear();
    /**
     * Stepping onto another lane takes over the rest of that lane. The search then has to reroute that lane's first
     * part.
     */
    const step = (from: number, onto: number, cost: number): void => {
      const before = this.before(onto);
      if (before >= 0) this.reach(before || onto, cost + (before ? 4 : 1), from, onto);
      else if (!freedBy.has(-before)) gaps.push([gapOf(-before), cost, [from, onto]]);
    };
    for (;;) {
      while (gaps.length > 0) {
        const [{ landings, names }, cost, hop] = gaps.pop()!;
        names.forEach((name, port) => {
          if (freedBy.has(name)) return;
          freedBy.set(name, hop);
          if (this.before(landings[port]) !== -name) step(-name, landings[port], cost);
        });
      }
      if (frontier.size === 0 || patience-- === 0) return false;
      const node = frontier.pop();
      const cost = visits[4 * node + 1];
      if (insets[node] === 0) return this.shift(node, freedBy);
      const before = this.before(node);
      if (before !== 0) step(node, node, cost);
      for (let way = 0; way < 4; way++) {
        const next = node + offsets[way];
        if (!this.isBuilt(next) && next !== before && this.before(next) !== node) step(node, next, cost);
      }
    }
  }

  private reach(node: number, cost: number, from: number, onto: number): void {
    const { visits } = this;
    if (visits[4 * node] === this.search) return;
    visits[4 * node] = this.search;
    visits[4 * node + 1] = cost;
    visits[4 * node + 2] = from;
    visits[4 * node + 3] = onto;
    this.frontier.push(node, cost + 2 * this.insets[node]);
  }

  /** Applies the steps of a search that has reached the horizon. */
  private shift(last: number, freedBy: Map<number, [number, number] | undefined>): true {
    const { visits, area } = this;
    for (let from = last; ;) {
      let onto: number;
      if (from > 0) [from, onto] = [visits[4 * from + 2], visits[4 * from + 3]];
      else if (freedBy.get(-from)) [from, onto] = freedBy.get(-from)!;
      else return true;
      this.set(area + onto, from === onto ? 0 : from);
      if (from > 0) this.set(2 * area + from, from === onto ? 0 : onto);
    }
  }

  private set(place: number, value: number): void {
    this.journal.push(this.values[place], place);
    this.values[place] = value;
  }
}
