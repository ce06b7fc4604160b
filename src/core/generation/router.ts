import { MinHeap } from '../space/heap';

/** What a route is looking for, and what it pays on the way. Nodes are indexes into a grid. */
export interface RoutePlan {
  /** The cost of one step in a direction of `STEPS`, or `Infinity` where there is no way. It must fence in the grid. */
  cost(from: number, to: number, direction: number): number;
  /** A guess at the cost that remains. */
  estimate(node: number): number;
  isGoal(node: number): boolean;
}

/** A* for digging corridors and streets. It keeps its arrays between routes, so a short route is cheap on any map. */
export class Router {
  readonly offsets: readonly number[];
  private readonly frontier = new MinHeap();
  /** Each route has its own stamp, which saves clearing; the stamp plus one means that a node is settled. */
  private readonly stamps: Int32Array;
  private readonly costs: Int32Array;
  /** The direction that each node was entered in, or -1 for a source. */
  private readonly headings: Int8Array;
  private stamp = 0;

  constructor(
    width: number,
    height: number,
    private readonly turnCost: number,
  ) {
    this.offsets = [-width, 1, width, -1];
    this.stamps = new Int32Array(width * height);
    this.costs = new Int32Array(width * height);
    this.headings = new Int8Array(width * height);
  }

  /** The cheapest way from any source to a goal, goal first, or nothing if none is found within `patience` nodes. */
  route(sources: readonly number[], plan: RoutePlan, patience: number = Infinity): number[] | undefined {
    const { frontier, stamps, costs, headings, offsets } = this;
    const stamp = (this.stamp += 2);
    frontier.size = 0;
    for (const source of sources) this.reach(source, 0, -1, plan);
    while (frontier.size > 0 && patience-- > 0) {
      const node = frontier.pop();
      if (stamps[node] > stamp) continue;
      stamps[node] = stamp + 1;
      if (plan.isGoal(node)) return this.traceBack(node);
      for (let direction = 0; direction < 4; direction++) {
        const next = node + offsets[direction];
        if (stamps[next] > stamp) continue;
        const step = plan.cost(node, next, direction);
        if (step === Infinity) continue;
        const cost = costs[node] + step + (headings[node] < 0 || headings[node] === direction ? 0 : this.turnCost);
        if (stamps[next] < stamp || cost < costs[next]) this.reach(next, cost, direction, plan);
      }
    }
    return undefined;
  }

  private reach(node: number, cost: number, heading: number, plan: RoutePlan): void {
    this.stamps[node] = this.stamp;
    this.costs[node] = cost;
    this.headings[node] = heading;
    this.frontier.push(node, cost + plan.estimate(node));
  }

  private traceBack(goal: number): number[] {
    const path = [goal];
    for (let node = goal; this.headings[node] >= 0;) path.push((node -= this.offsets[this.headings[node]]));
    return path;
  }
}
