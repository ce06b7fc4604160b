import { type Box, type Cell, grow, intersect, type Size, union } from '../../../kit';
import type { Embedding } from '../graph/embedding';
import { type Board, type Gap, MARGIN } from './board';
import type { Footprint, Port } from './footprint';

/** A room on the lattice, in nodes. */
export interface PlacedRoom extends Box {
  readonly footprint: Footprint;
}

/** A link that is drawn from one of its ends: a port of each room, and the nodes between. */
export interface Route {
  readonly end: number;
  readonly ports: readonly [from: number, to: number];
  readonly nodes: readonly number[];
}

/**
 * A stretch of a room's outline between two drawn links: its ports, as indexes into the footprint, and the ends that
 * must still be drawn from them. Both are in clockwise order.
 */
interface Arc {
  readonly ports: number[];
  readonly ends: number[];
}

/** A snapshot of a drawing, for `rewind`. */
type Moment = readonly [time: number, rooms: number, routes: number, bounds: Box | undefined, unsettled: number[]];

const NAMES_A_ROOM = 4096;
/** The horizon is moved this many nodes farther than is needed, so that it seldom has to move again. */
const SPARE_NODES = 6;

export function siteAt(x: number, y: number, footprint: Footprint): PlacedRoom {
  return { x, y, width: footprint.width, height: footprint.height, footprint };
}

/** The part of the graph that has been laid out so far. Any change can be undone. */
export class Drawing {
  readonly sites: (PlacedRoom | undefined)[];
  readonly routes: Route[] = [];
  /** The bounding box, in nodes, of all the rooms and corridors so far. */
  bounds?: Box = undefined;
  private readonly placed: number[] = [];
  /** For each end, its port, or -1 until it is drawn. */
  private readonly portOf: number[];
  /** The rooms that may no longer have one lane for each link that is still to be drawn. */
  private unsettled = new Set<number>();

  constructor(
    readonly board: Board,
    readonly embedding: Embedding,
    /** The most nodes that the drawing may span. */
    readonly limit: Size,
  ) {
    this.sites = embedding.orders.map(() => undefined);
    this.portOf = embedding.roomOf.map(() => -1);
  }

  get now(): Moment {
    return [this.board.time, this.placed.length, this.routes.length, this.bounds, [...this.unsettled]];
  }

  rewind([time, rooms, routes, bounds, unsettled]: Moment): void {
    this.board.rewind(time);
    for (const room of this.placed.splice(rooms)) this.sites[room] = undefined;
    for (const { end } of this.routes.splice(routes)) this.portOf[end] = this.portOf[end ^ 1] = -1;
    this.bounds = bounds;
    this.unsettled = new Set(unsettled);
  }

  /** Moves the horizon to at least `margin` nodes from a box, as far as the board allows. Returns whether it has moved. */
  makeRoom(box: Box, margin: number): boolean {
    const { board } = this;
    const within = (nodes: number): Box => {
      const wanted = intersect(grow(box, MARGIN + nodes), { x: 0, y: 0, width: board.width, height: board.height });
      return board.horizon.width > 0 ? union(board.horizon, wanted) : wanted;
    };
    const { width, height } = within(margin);
    if (width === board.horizon.width && height === board.horizon.height) return false;
    for (const room of this.placed) {
      const site = this.sites[room]!;
      for (const port of site.footprint.ports.keys()) this.unsettle(board.lift(this.landingOf(site, port)));
    }
    board.widen(within(margin + SPARE_NODES));
    return this.placed.length === 0 || this.settle();
  }

  /** Makes a change and settles the drawing. If that fails, it undoes the change and returns false. */
  attempt(change: () => void, patience: number = Infinity): boolean {
    const moment = this.now;
    change();
    if (this.settle(patience)) return true;
    this.rewind(moment);
    return false;
  }

  siteOf(end: number): PlacedRoom {
    return this.sites[this.embedding.roomOf[end]]!;
  }

  cellOf(node: number): Cell {
    const { width } = this.board;
    return { x: node % width, y: Math.floor(node / width) };
  }

  /** The node of a port. */
  mouthOf({ x, y }: Cell, port: Port): number {
    return (y + port.y) * this.board.width + x + port.x;
  }

  /** The node just outside a port. */
  landingOf(site: PlacedRoom, port: number): number {
    const { ports } = site.footprint;
    return this.mouthOf(site, ports[port]) + this.board.offsets[ports[port].way];
  }

  place(room: number, site: PlacedRoom): void {
    this.sites[room] = site;
    this.placed.push(room);
    this.bounds = union(this.bounds ?? site, site);
    this.unsettled.add(room);
    for (const name of this.board.buildOver(site)) this.unsettle(name);
  }

  link(route: Route): void {
    const { end, ports, nodes } = route;
    this.routes.push(route);
    [this.portOf[end], this.portOf[end ^ 1]] = ports;
    for (const each of [end, end ^ 1]) this.unsettled.add(this.embedding.roomOf[each]);
    for (const node of nodes) {
      this.unsettle(this.board.build(node));
      const { x, y } = this.cellOf(node);
      this.bounds = union(this.bounds!, { x, y, width: 1, height: 1 });
    }
  }

  /**
   * Gives each link that is still to be drawn a lane again. Returns false if one of them has been shut in, or if the
   * drawing is too large.
   */
  settle(patience: number = Infinity): boolean {
    const { board, bounds, limit } = this;
    if (bounds!.width > limit.width || bounds!.height > limit.height) return false;
    const lacking: Gap[] = [];
    for (const room of this.unsettled) {
      for (const arc of this.arcsOf(room)) {
        const gap = this.gapOf(room, arc);
        if (gap.names.length < arc.ends.length) return false;
        const lanes = gap.landings.filter((landing, port) => board.before(landing) === -gap.names[port]);
        for (const landing of lanes.slice(arc.ends.length)) board.lift(landing);
        for (let count = lanes.length; count < arc.ends.length; count++) lacking.push(gap);
      }
    }
    this.unsettled.clear();
    const gapOf = (name: number): Gap => {
      const [room, port] = [Math.floor((name - 1) / NAMES_A_ROOM), (name - 1) % NAMES_A_ROOM];
      return this.gapOf(
        room,
        this.arcsOf(room).find(({ ports }) => ports.includes(port))!,
      );
    };
    return lacking.every((gap) => board.addLane(gap, gapOf, patience));
  }

  /** The ports that an end may take and still leave enough for the ends on either side of it. */
  portsFor(end: number): number[] {
    const room = this.embedding.roomOf[end];
    const { ports, ends } = this.arcsOf(room).find((arc) => arc.ends.includes(end))!;
    const place = ends.indexOf(end);
    const isFirst = ends.length === this.embedding.orders[room].length;
    return isFirst ? ports : ports.slice(place, Math.max(0, ports.length - (ends.length - 1 - place)));
  }

  isDrawn(end: number): boolean {
    return this.portOf[end] >= 0;
  }

  hasLane(room: number, port: number): boolean {
    return this.board.before(this.landingOf(this.sites[room]!, port)) === -nameOf(room, port);
  }

  /** The port of the lane that is kept for an end, and the nodes of that lane. The drawing must be settled. */
  laneOf(end: number): [port: number, nodes: number[]] {
    const { board } = this;
    const [room, site] = [this.embedding.roomOf[end], this.siteOf(end)];
    const { ports, ends } = this.arcsOf(room).find((arc) => arc.ends.includes(end))!;
    const port = ports.filter((each) => this.hasLane(room, each))[ends.indexOf(end)];
    const nodes: number[] = [];
    for (let node = this.landingOf(site, port); node > 0; node = board.after(node)) nodes.push(node);
    return [port, nodes];
  }

  private unsettle(name: number): void {
    if (name > 0) this.unsettled.add(Math.floor((name - 1) / NAMES_A_ROOM));
  }

  private arcsOf(room: number): Arc[] {
    const { portOf } = this;
    const order = this.embedding.orders[room];
    const { length } = this.sites[room]!.footprint.ports;
    const first = order.findIndex((end) => portOf[end] >= 0);
    if (first < 0) return [{ ports: Array.from({ length }, (_, port) => port), ends: [...order] }];
    const arcs: Arc[] = [];
    let [last, ends]: [number, number[]] = [portOf[order[first]], []];
    for (let turn = 1; turn <= order.length; turn++) {
      const end = order[(first + turn) % order.length];
      if (portOf[end] < 0) ends.push(end);
      else {
        const ports: number[] = [];
        for (let port = (last + 1) % length; port !== portOf[end]; port = (port + 1) % length) ports.push(port);
        arcs.push({ ports, ends });
        [last, ends] = [portOf[end], []];
      }
    }
    return arcs;
  }

  private gapOf(room: number, { ports }: Arc): Gap {
    const [landings, names]: number[][] = [[], []];
    for (const port of ports) {
      const landing = this.landingOf(this.sites[room]!, port);
      if (this.board.isBuilt(landing)) continue;
      landings.push(landing);
      names.push(nameOf(room, port));
    }
    return { landings, names };
  }
}

function nameOf(room: number, port: number): number {
  return 1 + room * NAMES_A_ROOM + port;
}
