import { NO_WAY, type Range, Router, Scratch } from '../../../kit';
import type { ChartLink } from '../chart';
import { lengthsOf } from '../flow';
import type { Drawing, Route } from './drawing';
import { isFlush, type Port } from './footprint';
import { sideAlong, type Spacing } from './spacing';

const STEP_COST = 2;
const TURN_COST = 3;
/** The extra cost for a loop's corridor to cross a lane: low on the first try, and high on the second. */
const LANE_COSTS = [1, 24];

/** Routes the corridors that close loops, and checks the length of any corridor. */
export class Corridors {
  private readonly router: Router;
  private readonly lengths: Range[];
  /** The result of the last `distancesTo`. `measured` lists the nodes that it reached. */
  private readonly distances: Int32Array;
  private readonly measured: number[] = [];

  constructor(
    private readonly drawing: Drawing,
    private readonly spacing: Spacing,
    private readonly links: readonly ChartLink[],
  ) {
    this.router = new Router(drawing.board.width, drawing.board.height, TURN_COST, new Scratch());
    this.distances = new Int32Array(drawing.board.width * drawing.board.height);
    this.lengths = links.map(lengthsOf);
  }

  /** The range of corridor lengths, in cells, that is allowed for the link of an end. */
  lengthsOf(end: number): Range {
    return this.lengths[end >> 1];
  }

  /**
   * Whether a link is best with no corridor. A corridor would give away a secret door from its far side, and would hide
   * what is behind a gate.
   */
  isBestShort(end: number): boolean {
    const link = this.links[end >> 1];
    return !!link.secret || link.switch !== undefined;
  }

  /** Whether a link may join two ports that are `across` and `down` nodes apart. */
  allows(end: number, from: Port, to: Port, across: number, down: number): boolean {
    const [least, most] = this.lengths[end >> 1];
    if (least === 0 && most === Infinity) return true;
    if (most === 0) return across + down === 1 && isFlush(this.spacing, from) && isFlush(this.spacing, to);
    const { pitch, node, wall } = this.spacing;
    let length = across * pitch.width + down * pitch.height;
    for (const { way, depth, kink } of [from, to])
      length += depth + Math.abs(kink) - node[sideAlong(way)] / 2 - wall[sideAlong(way)];
    return Math.max(0, length) >= least && length <= most;
  }

  /**
   * Draws the link between two rooms that are already placed, and settles the drawing. Returns whether it succeeded.
   * The search gives up after `patience` nodes.
   */
  close(end: number, patience: number): boolean {
    const { drawing } = this;
    const [from, to] = [drawing.portsFor(end), drawing.portsFor(end ^ 1)];
    const [site, other] = [drawing.siteOf(end), drawing.siteOf(end ^ 1)];
    for (const port of from) {
      const [landing, { way }] = [drawing.landingOf(site, port), site.footprint.ports[port]];
      const facing = to.find((each) => {
        const candidate = other.footprint.ports[each];
        return candidate.way === (way ^ 2) && drawing.mouthOf(other, candidate) === landing;
      });
      if (facing !== undefined && this.attempt({ end, ports: [port, facing], nodes: [] })) return true;
    }
    for (const cost of this.lengthsOf(end)[1] > 0 ? LANE_COSTS : []) {
      const route = this.route(end, from, to, cost, patience);
      if (!route) break;
      if (this.attempt(route, 4 * patience)) return true;
    }
    return false;
  }

  /**
   * Like `close`, by a route that crosses no other lane. The drawing must be settled. It can fail only because of a
   * limit on the corridor's length or the map's size.
   */
  closeBetweenLanes(end: number): boolean {
    const { drawing } = this;
    const moment = drawing.now;
    const [[from, [first]], [to, [last]]] = [drawing.laneOf(end), drawing.laneOf(end ^ 1)];
    for (const node of [first, last]) drawing.board.lift(node);
    if (this.attempt(this.route(end, [from], [to], NO_WAY, Infinity))) return true;
    drawing.rewind(moment);
    return false;
  }

  /**
   * For each node, 1 more than its distance from the ports that an end may take. It is 0 for nodes farther than
   * `reach`.
   */
  distancesTo(end: number, reach: number): Int32Array {
    const { drawing } = this;
    const { board } = drawing;
    const { distances, measured: queue } = this;
    for (const node of queue.splice(0)) distances[node] = 0;
    const enter = (node: number, distance: number): void => {
      if (distance > reach || distances[node] !== 0 || !board.canBuild(node)) return;
      distances[node] = distance + 1;
      queue.push(node);
    };
    for (const port of drawing.portsFor(end)) enter(drawing.landingOf(drawing.siteOf(end), port), 0);
    for (const node of queue) for (let way = 0; way < 4; way++) enter(node + board.offsets[way], distances[node]);
    return distances;
  }

  /** Whether a route is of a length that its link allows. */
  suits({ end, ports, nodes }: Route): boolean {
    const { drawing } = this;
    const [from, to] = [end, end ^ 1].map((each, side) => drawing.siteOf(each).footprint.ports[ports[side]]);
    const path = [drawing.mouthOf(drawing.siteOf(end), from), ...nodes, drawing.mouthOf(drawing.siteOf(end ^ 1), to)];
    const across = path.filter((node, step) => Math.abs(node - path[step - 1]) === 1).length;
    return this.allows(end, from, to, across, nodes.length + 1 - across);
  }

  private attempt(route: Route | undefined, patience?: number): boolean {
    if (!route || !this.suits(route)) return false;
    return this.drawing.attempt(() => this.drawing.link(route), patience);
  }

  private route(end: number, from: number[], to: number[], laneCost: number, patience: number): Route | undefined {
    const { drawing } = this;
    const { board, limit } = drawing;
    const bounds = drawing.bounds!;
    const [site, other] = [drawing.siteOf(end), drawing.siteOf(end ^ 1)];
    const sources = from.map((port) => drawing.landingOf(site, port));
    const goals = to.map((port) => drawing.landingOf(other, port));
    const isGoal = new Set(goals);
    const { width } = board;
    const [left, right] = [bounds.x + bounds.width - limit.width, bounds.x + limit.width];
    const [top, bottom] = [bounds.y + bounds.height - limit.height, bounds.y + limit.height];
    const isOpen = (node: number): boolean => {
      const x = node % width;
      const y = (node - x) / width;
      return board.canBuild(node) && x >= left && x < right && y >= top && y < bottom;
    };
    const nodes = this.router.route(
      sources.filter(isOpen),
      {
        cost(_, node) {
          if (!isOpen(node)) return NO_WAY;
          return board.before(node) === 0 ? STEP_COST : laneCost === NO_WAY ? NO_WAY : STEP_COST + laneCost;
        },
        estimate(node) {
          const x = node % width;
          const y = (node - x) / width;
          const across = Math.max(0, other.x - 1 - x, x - other.x - other.width);
          return STEP_COST * (across + Math.max(0, other.y - 1 - y, y - other.y - other.height));
        },
        isGoal: (node) => isGoal.has(node),
      },
      patience,
    );
    if (!nodes) return undefined;
    nodes.reverse();
    return { end, ports: [from[sources.indexOf(nodes[0])], to[goals.indexOf(nodes.at(-1)!)]], nodes };
  }
}
