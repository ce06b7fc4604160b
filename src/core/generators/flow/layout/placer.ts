import { type Cell, centreOf, type Random, STEPS, type Steps } from '../../../kit';
import type { Stage } from '../graph/stages';
import type { Corridors } from './corridors';
import type { Drawing, Moment, Route, Site } from './drawing';
import type { Footprint } from './footprint';
import type { Spacing } from './spacing';

/** A place for a new room, at the end of a corridor with at most one bend. */
interface Candidate {
  readonly site: Site;
  readonly ports: Route['ports'];
  /** How many nodes the corridor has before it turns, and from there on. */
  readonly legs: readonly [number, number];
  /** Lower is better. */
  readonly score: number;
}

/** What the rooms of a loop steer by. */
interface Aim {
  readonly target: Cell;
  readonly distances: Int32Array;
  /** How many nodes the rooms that are still to come can span without strain. */
  reach: number;
}

/** What an attempt is like. */
export interface Temper {
  /** The chance that a link with no wish of its own is first tried as a corridor. */
  readonly corridors: number;
  /** The width of the drawing that is aimed for, over its height. */
  readonly aspect: number;
  /** How many times the usual number of places are looked at. */
  readonly effort: number;
}

const SAMPLES = 24;
/** The most nodes of corridor in each round of samples. */
const REACHES = [3, 6, 14];
const COMMITS = 5;
const LOOP_TRIES = 4;
/** A loop that is closed with no more nodes of corridor than this is not tried again. */
const SHORT_ENOUGH = 5;
const UNREACHED = 60;

/** Places rooms one by one, each beside one that is there, wherever that is closest to the middle and shuts nothing in. */
export class Placer {
  /** The end whose link could not be drawn. */
  stuckAt = 0;
  private readonly centre: Cell;

  constructor(
    private readonly drawing: Drawing,
    private readonly corridors: Corridors,
    private readonly spacing: Spacing,
    private readonly footprints: readonly (readonly Footprint[])[],
    private readonly temper: Temper,
    private readonly random: Random,
  ) {
    this.centre = centreOf({ x: 0, y: 0, width: drawing.board.width, height: drawing.board.height });
  }

  /** Returns whether the whole graph was drawn. */
  *draw(stages: Iterable<Stage>): Steps<boolean> {
    const { drawing, centre } = this;
    const { root } = drawing.embedding;
    const footprint = this.random.pick(this.footprints[root]);
    drawing.place(root, siteAt(centre.x - (footprint.width >> 1), centre.y - (footprint.height >> 1), footprint));
    if (!drawing.settle()) return false;
    for (const stage of stages) {
      if (!(stage.closing === undefined ? this.grow(stage.ends[0]) : yield* this.drawLoop(stage, stage.closing)))
        return false;
      yield;
    }
    return true;
  }

  /** Draws a loop a few times, and keeps the one with the least corridor. */
  private *drawLoop(stage: Stage, closing: number): Steps<boolean> {
    const { drawing, corridors } = this;
    if (stage.ends.length === 0) return this.close(closing);
    const { roomOf } = drawing.embedding;
    const spanOf = (end: number): number => {
      const [{ width, height }] = this.footprints[roomOf[end ^ 1]];
      return (width + height) / 2;
    };
    const span = stage.path.reduce((sum, end) => sum + spanOf(end), 0);
    const target = centreOf(drawing.siteOf(closing ^ 1));
    const aim = { target, distances: corridors.distancesTo(closing ^ 1, UNREACHED), reach: 0 };
    const start = drawing.now;
    let best: { cost: number; routes: Route[]; sites: Site[] } | undefined;
    for (let tried = 0; tried < LOOP_TRIES * this.temper.effort; tried++) {
      aim.reach = span;
      let isWhole = true;
      for (const end of stage.ends) {
        const isOnPath = stage.path.includes(end);
        if (isOnPath) aim.reach -= spanOf(end);
        isWhole &&= this.grow(end, isOnPath ? aim : undefined, end === stage.ends.at(-1) ? closing : undefined);
        yield;
      }
      if (isWhole && (drawing.routes.at(-1)!.end === closing || this.close(closing))) {
        const routes = drawing.routes.slice(start[2]);
        const cost = routes.reduce((sum, { nodes }) => sum + nodes.length * nodes.length, 0);
        const enough = this.spacing.isGrid ? 0 : SHORT_ENOUGH;
        if (routes.every(({ nodes }) => nodes.length <= enough)) return true;
        if (!best || cost < best.cost) best = { cost, routes, sites: stage.ends.map((end) => drawing.siteOf(end ^ 1)) };
      }
      drawing.rewind(start);
    }
    if (!best) return false;
    const { routes, sites } = best;
    return drawing.attempt(() => {
      stage.ends.forEach((end, index) => drawing.place(roomOf[end ^ 1], sites[index]));
      for (const route of routes) drawing.link(route);
    });
  }

  private close(end: number): boolean {
    this.stuckAt = end;
    return this.corridors.close(end) || this.corridors.closeBetweenLanes(end);
  }

  /** Places the room beyond an end. If `closing` can be drawn with it, it is: the two may need no lanes at all. */
  private grow(end: number, aim?: Aim, closing?: number): boolean {
    const { drawing } = this;
    const ports = drawing.portsFor(end);
    const moment = drawing.now;
    for (const reach of REACHES) {
      const candidates = this.sample(end, ports, reach, aim).slice(0, COMMITS * this.temper.effort);
      for (const candidate of closing === undefined ? [] : candidates) {
        this.build(end, candidate);
        if (this.corridors.close(closing!)) return true;
        drawing.rewind(moment);
      }
      if (candidates.some((candidate) => drawing.attempt(() => this.build(end, candidate)))) return true;
    }
    this.stuckAt = end;
    return this.followLane(end, moment);
  }

  private build(end: number, { site, ports, legs }: Candidate): void {
    const { drawing } = this;
    const { offsets } = drawing.board;
    const from = drawing.siteOf(end);
    const [first, second] = [offsets[from.footprint.ports[ports[0]].way], -offsets[site.footprint.ports[ports[1]].way]];
    const nodes: number[] = [];
    for (let node = drawing.landingOf(from, ports[0]); nodes.length < legs[0] + legs[1];)
      node += nodes.push(node) <= legs[0] ? first : second;
    drawing.place(drawing.embedding.roomOf[end ^ 1], site);
    drawing.link({ end, ports, nodes });
  }

  /** Free places for the room beyond an end, the best first. */
  private sample(end: number, ports: readonly number[], reach: number, aim?: Aim): Candidate[] {
    const { drawing, random, spacing, temper, corridors } = this;
    const { board } = drawing;
    const from = drawing.siteOf(end);
    const footprints = this.footprints[drawing.embedding.roomOf[end ^ 1]];
    const [least, most] = corridors.lengthsOf(end);
    const { pitch } = spacing;
    const shortest = Math.floor(least / Math.max(pitch.width, pitch.height));
    const longest = Math.min(
      shortest + reach,
      Math.ceil(most / Math.min(pitch.width, pitch.height)) + Number(most > 0),
    );
    const wanted = !spacing.isGrid && random.chance(temper.corridors) ? random.int(2, 3) : 0;
    const candidates: Candidate[] = [];
    for (let left = SAMPLES * temper.effort * (aim || most < Infinity ? 2 : 1); left > 0 && ports.length > 0; left--) {
      const port = random.pick(ports);
      const exit = from.footprint.ports[port];
      const count = random.chance(0.4) ? Math.min(longest, Math.max(shortest, wanted)) : random.int(shortest, longest);
      const footprint = random.pick(footprints);
      const entries = footprint.ports;
      // A bend needs a node to turn in. Without one, the next port that faces the right way is taken.
      let entry = random.int(0, entries.length - 1);
      const mayBend = count > 0 && random.chance(0.3);
      const faces = (way: number): boolean => way === (exit.way ^ 2) || (mayBend && way !== exit.way);
      for (let tried = 0; tried < 12 && !faces(entries[entry].way); tried++) entry = random.int(0, entries.length - 1);
      const way = entries[entry].way ^ 2;
      if (!faces(way ^ 2)) continue;
      const first = way === exit.way ? count : random.int(0, count - 1);
      const second = count - first;
      const [across, down] = exit.way & 1 ? [first + 1, second] : [second, first + 1];
      if (!corridors.allows(end, exit, entries[entry], across, down)) continue;

      const x = from.x + exit.x + STEPS[exit.way].x * (first + 1) + STEPS[way].x * second - entries[entry].x;
      const y = from.y + exit.y + STEPS[exit.way].y * (first + 1) + STEPS[way].y * second - entries[entry].y;
      const lanes = board.lanesUnder(x, y, footprint.width, footprint.height);
      if (lanes < 0) continue;
      let [node, step] = [drawing.landingOf(from, port), 0];
      while (step < count && board.canBuild(node)) node += board.offsets[step++ < first ? exit.way : way];
      if (step < count) continue;
      const site = siteAt(x, y, footprint);
      const strain =
        Math.abs(count - wanted) * (spacing.isGrid ? 4 : 0.8) + Math.abs(exit.kink) + Math.abs(entries[entry].kink);
      const score = strain + this.sprawlOf(site) + (aim ? this.strayOf(from, site, aim) : 0) + random.next();
      if (score < Infinity) candidates.push({ site, ports: [port, entry], legs: [first, second], score });
    }
    return candidates.sort((a, b) => a.score - b.score);
  }

  /** How far out a site lies, and how much it adds to the map. */
  private sprawlOf({ x, y, width, height }: Site): number {
    const { bounds, limit } = this.drawing;
    const { aspect } = this.temper;
    const { x: left, y: top, width: wide, height: high } = bounds!;
    const across = Math.max(x + width, left + wide) - Math.min(x, left);
    const down = Math.max(y + height, top + high) - Math.min(y, top);
    if (across > limit.width || down > limit.height) return Infinity;
    const growth = (across * down - wide * high) / (wide + high);
    const skew = Math.max(across / aspect, down) - Math.max(wide / aspect, high);
    const [offX, offY] = [(x + width / 2 - left - wide / 2) / aspect, y + height / 2 - top - high / 2];
    return 0.6 * growth + 0.4 * skew + 0.15 * Math.sqrt(offX * offX + offY * offY);
  }

  /** How much too far a site is from where its loop must end, or how much it winds the wrong way round. */
  private strayOf(from: Site, site: Site, { target, distances, reach }: Aim): number {
    let nearest = UNREACHED;
    for (const port of site.footprint.ports)
      nearest = Math.min(nearest, distances[this.drawing.mouthOf(site, port)] || UNREACHED);
    const [last, next] = [centreOf(from), centreOf(site)];
    const [lastX, lastY, nextX, nextY] = [last.x - target.x, last.y - target.y, next.x - target.x, next.y - target.y];
    const winding = (lastX * nextY - lastY * nextX) / (1 + Math.abs(nextX) + Math.abs(nextY));
    return 1.5 * Math.max(0, nearest - 1 - 0.6 * reach) + 2 * Math.max(0, winding + 0.5);
  }

  /** The way out when a room is hemmed in: the corridor follows its own lane until there is ground for the room. */
  private followLane(end: number, moment: Moment): boolean {
    const { drawing, random } = this;
    const { board } = drawing;
    const room = drawing.embedding.roomOf[end ^ 1];
    const [port, lane] = drawing.laneOf(end);
    for (let count = 1; count < lane.length && board.canBuild(lane[count - 1]); count++) {
      const nodes = lane.slice(0, count);
      const footprint = random.pick(this.footprints[room]);
      let commits = COMMITS;
      for (const entry of random.shuffle([...footprint.ports.keys()])) {
        const door = footprint.ports[entry];
        const mouth = drawing.cellOf(lane[count - 1] - board.offsets[door.way]);
        const site = siteAt(mouth.x - door.x, mouth.y - door.y, footprint);
        if (board.lanesUnder(site.x, site.y, site.width, site.height) < 0) continue;
        const route: Route = { end, ports: [port, entry], nodes };
        drawing.place(room, site);
        if (nodes.every((node) => !board.isBuilt(node)) && this.corridors.suits(route)) {
          drawing.link(route);
          if (drawing.settle()) return true;
          commits--;
        }
        drawing.rewind(moment);
        if (commits === 0) break;
      }
    }
    return false;
  }
}

function siteAt(x: number, y: number, footprint: Footprint): Site {
  return { x, y, width: footprint.width, height: footprint.height, footprint };
}
