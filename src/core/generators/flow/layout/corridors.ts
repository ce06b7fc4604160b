import { NO_WAY, type Range, Router, Scratch } from '../../../kit';
import type { ChartLink } from '../chart';
import { lengthsOf } from '../flow';
import type { Drawing, Route } from './drawing';
import { isFlush, type Port } from './footprint';
import { sideAlong, type Spacing } from './spacing';

const STEP_COST = 2;
const TURN_COST = 3;
/** What a corridor that closes a loop pays to cross a lane: a little at first, and then more. */
const LANE_COSTS = [1, 24];

/** Finds the corridors that close loops, and measures any. */
export class Corridors {
  private readonly router: Router;
  private readonly lengths: Range[];
  /** The answer of the last `distancesTo`, and the nodes that it reached. */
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

  /** The cells of corridor that the link of an end may have. */
  lengthsOf(end: number): Range {
    return this.lengths[end >> 1];
  }

  /** A corridor would give a secret door away from its far side, and keep what is behind a gate out of sight. */
  isBestShort(end: number): boolean {
    const link = this.links[end >> 1];
    return !!link.secret || link.switch !== undefined;
  }

  /** Whether a link may join two ports that are so many steps apart, across and down. */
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
   * Draws the link between two rooms that are placed, and settles the drawing. Returns whether it could, in a search of
   * `patience` nodes.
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

  /** `close` for a settled drawing, by a way that crosses no other lane. Only a limit can stop it. */
  closeBetweenLanes(end: number): boolean {
    const { drawing } = this;
    const moment = drawing.now;
    const [[from, [first]], [to, [last]]] = [drawing.laneOf(end), drawing.laneOf(end ^ 1)];
    for (const node of [first, last]) drawing.board.lift(node);
    if (this.attempt(this.route(end, [from], [to], NO_WAY, Infinity))) return true;
    drawing.rewind(moment);
    return false;
  }

  /** For each node up to `reach` away, the steps to the ports that an end may take, counted from 1. It is 0 beyond. */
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
