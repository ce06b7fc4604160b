import { MinHeap } from '../space/heap';
import type { Scratch } from './scratch';

/** The low bits of a node's state: the direction that it was entered in, or that it is a source, and whether it is settled. */
const enum State {
  Source = 4,
  Heading = 7,
  Settled = 8,
  /** The rest is the stamp of the route that last reached it, which saves clearing. */
  Stamp = 16,
}

export const NO_WAY = -1;

/** What a route is looking for, and what it pays on the way. Nodes are indexes into a grid. */
export interface RoutePlan {
  /** The cost of one step in a direction of `STEPS`, a whole number, or `NO_WAY` where there is no way. It must fence in the grid. */
  cost(from: number, to: number, direction: number): number;
  /** A guess at the cost that remains. */
  estimate(node: number): number;
  isGoal(node: number): boolean;
}

/** A* for digging corridors and streets. It keeps its arrays between routes, so a short route is cheap on any map. */
export class Router {
  readonly offsets: readonly number[];
  private readonly frontier = new MinHeap();
  /** The state of each node and its cost, in turn. */
  private readonly nodes: Int32Array;
  private stamp = 0;

  constructor(
    width: number,
    height: number,
    private readonly turnCost: number,
    scratch: Scratch,
  ) {
    this.offsets = [-width, 1, width, -1];
    this.nodes = scratch.ints(2 * width * height);
  }

  /** The cheapest way from any source to a goal, goal first, or nothing if none is found within `patience` nodes. */
  route(sources: readonly number[], plan: RoutePlan, patience: number = Infinity): number[] | undefined {
    const { frontier, nodes, offsets, turnCost } = this;
    const stamp = (this.stamp += State.Stamp);
    frontier.size = 0;
    for (const source of sources) this.reach(source, 0, State.Source, plan);
    for (let searched = 0; frontier.size > 0 && searched < patience; searched++) {
      const node = frontier.pop();
      const state = nodes[2 * node];
      if (state & State.Settled) continue;
      nodes[2 * node] = state | State.Settled;
      if (plan.isGoal(node)) return this.traceBack(node);
      const heading = state & State.Heading;
      const paid = nodes[2 * node + 1];
      for (let direction = 0; direction < 4; direction++) {
        const next = node + offsets[direction];
        const known = nodes[2 * next];
        if (known >= stamp + State.Settled) continue;
        const step = plan.cost(node, next, direction);
        if (step === NO_WAY) continue;
        const cost = paid + step + (heading === direction || heading === State.Source ? 0 : turnCost);
        if (known < stamp || cost < nodes[2 * next + 1]) this.reach(next, cost, direction, plan);
      }
    }
    return undefined;
  }

  private reach(node: number, cost: number, heading: number, plan: RoutePlan): void {
    this.nodes[2 * node] = this.stamp | heading;
    this.nodes[2 * node + 1] = cost;
    this.frontier.push(node, cost + plan.estimate(node));
  }

  private traceBack(goal: number): number[] {
    const path = [goal];
    for (let node = goal; ;) {
      const heading = this.nodes[2 * node] & State.Heading;
      if (heading === State.Source) return path;
      path.push((node -= this.offsets[heading]));
    }
  }
}
