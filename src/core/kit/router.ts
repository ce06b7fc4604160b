import { BucketQueue } from '../base/bucket-queue';
import type { Scratch } from '../base/scratch';

/** What is known of a node, in one number that is 0 until the node is reached. */
const enum State {
  /** The direction that it was entered in, or `Source`. */
  Heading = 7,
  Source = 4,
  Reached = 8,
  Settled = 16,
  /** How far to shift the number for the node's cost. */
  CostShift = 5,
}

/** The cost of a step that cannot be taken. */
export const NO_WAY = -1;

/** What a route is looking for, and what it pays on the way. Nodes are indexes into a grid. */
export interface RoutePlan {
  /**
   * The cost of one step in a direction of `STEPS`: a whole number, or `NO_WAY` if the step is not allowed. It must
   * return `NO_WAY` for steps that would leave the grid.
   */
  cost(from: number, to: number, direction: number): number;
  /** An estimate of the cost that remains, as a whole number. */
  estimate(node: number): number;
  isGoal(node: number): boolean;
}

/** A* for digging corridors and streets. It keeps its arrays between routes, so a short route is cheap on any map. */
export class Router {
  readonly offsets: readonly number[];
  private readonly frontier = new BucketQueue();
  private readonly states: Int32Array;
  /** The nodes that the last route reached, which are all that need clearing. */
  private readonly reached: number[] = [];
  private reachedCount = 0;

  constructor(
    width: number,
    height: number,
    private readonly turnCost: number,
    scratch: Scratch,
  ) {
    this.offsets = [-width, 1, width, -1];
    this.states = scratch.ints(width * height);
  }

  /**
   * The cheapest route from any source to a goal, with the goal first, or `undefined` if none is found within
   * `patience` nodes.
   */
  route(sources: readonly number[], plan: RoutePlan, patience: number = Infinity): number[] | undefined {
    const { frontier, states, offsets, turnCost } = this;
    while (this.reachedCount > 0) states[this.reached[--this.reachedCount]] = 0;
    frontier.clear();
    for (const source of sources) this.reach(source, 0, State.Source, plan);
    for (let searched = 0; frontier.size > 0 && searched < patience; searched++) {
      const node = frontier.pop();
      const state = states[node];
      if (state & State.Settled) continue;
      states[node] = state | State.Settled;
      if (plan.isGoal(node)) return this.traceBack(node);
      const heading = state & State.Heading;
      for (let direction = 0; direction < 4; direction++) {
        const next = node + offsets[direction];
        const known = states[next];
        if (known & State.Settled) continue;
        const step = plan.cost(node, next, direction);
        if (step === NO_WAY) continue;
        const turn = heading === direction || heading === State.Source ? 0 : turnCost;
        const cost = (state >> State.CostShift) + step + turn;
        if (known === 0 || cost < known >> State.CostShift) this.reach(next, cost, direction, plan);
      }
    }
    return undefined;
  }

  private reach(node: number, cost: number, heading: number, plan: RoutePlan): void {
    this.states[node] = (cost << State.CostShift) | State.Reached | heading;
    this.reached[this.reachedCount++] = node;
    this.frontier.push(node, cost + plan.estimate(node));
  }

  private traceBack(goal: number): number[] {
    const path = [goal];
    for (let node = goal; ;) {
      const heading = this.states[node] & State.Heading;
      if (heading === State.Source) return path;
      path.push((node -= this.offsets[heading]));
    }
  }
}
