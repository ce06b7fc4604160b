import { centreOf, type Steps } from '../../../kit';
import type { Stage } from '../graph/stages';
import { type Aim, type Attempt, type Candidate, candidatesFor, FARTHEST_AIM } from './candidates';
import { crowdingNear } from './crowding';
import { type Drawing, type Route, type PlacedRoom, siteAt } from './drawing';

/** The most nodes of corridor in each round of candidates. */
const REACHES = [3, 6, 14];
const GRID_REACHES = [0, 1, 3, 8];
/** How many of a round's best candidates are built on trial, to see how they affect the lanes. */
const FINALISTS = 5;
const LOOP_TRIES = 4;
/** A stage that fails is tried again with more space, up to this many times in all. */
const STAGE_TRIES = 3;
/**
 * How many nodes are searched for the corridor that closes a loop: fewer while candidates are compared, and more once
 * one is chosen.
 */
const HASTY_PATIENCE = 250;
const PATIENCE = 2500;

/**
 * Places rooms one at a time. Each goes beside a room that is already placed, at a position that is near the middle and
 * shuts in no undrawn link.
 */
export class Placer {
  /** The end whose link could not be drawn. */
  stuckAt = 0;
  private readonly drawing: Drawing;
  /** Half the side of a usual room, in nodes. */
  private readonly radius: number;
  /**
   * A corridor of up to this many nodes is short enough to accept without another try. Costs are squares of such
   * lengths.
   */
  private readonly short: number;

  constructor(private readonly attempt: Attempt) {
    const { drawing, footprints, spacing } = attempt;
    this.drawing = drawing;
    const spans = footprints.reduce((sum, _, room) => sum + this.spanOf(room), 0);
    this.radius = Math.floor((spans + 0.5) / footprints.length / 2 + 0.25);
    this.short = spacing.isGrid ? 1 : 3;
  }

  /** Returns whether the whole graph was drawn. */
  *draw(stages: Iterable<Stage>): Steps<boolean> {
    const { drawing } = this;
    const { board, embedding } = drawing;
    const footprint = this.attempt.random.pick(this.attempt.footprints[embedding.root]);
    const site = siteAt((board.width - footprint.width) >> 1, (board.height - footprint.height) >> 1, footprint);
    drawing.makeRoom(site, 0);
    if (!drawing.attempt(() => drawing.place(embedding.root, site))) return false;
    for (const stage of stages) if (!(yield* this.drawStage(stage))) return false;
    return true;
  }

  private *drawStage(stage: Stage): Steps<boolean> {
    const { drawing } = this;
    const { ends, closing } = stage;
    for (let tried = 0, margin = this.marginFor(stage); tried < STAGE_TRIES; tried++, margin = 2 * margin + 10) {
      const hasMoreGround = drawing.makeRoom(drawing.bounds!, margin);
      if (tried > 0 && !hasMoreGround) break;
      if (yield* closing === undefined ? this.grow(ends[0]) : this.drawLoop(stage, closing)) return true;
    }
    return false;
  }

  /** How far beyond the drawing a stage is likely to reach, in nodes. */
  private marginFor({ ends }: Stage): number {
    const { drawing, corridors, footprints, spacing } = this.attempt;
    const reaches = ends.map((end) => {
      const [{ width, height }] = footprints[drawing.embedding.roomOf[end ^ 1]];
      return (
        Math.max(width, height) + corridors.lengthsOf(end)[0] / Math.min(spacing.pitch.width, spacing.pitch.height)
      );
    });
    return 3 + Math.ceil(Math.max(0, ...reaches) + reaches.reduce((sum, reach) => sum + reach, 0) / 3);
  }

  /** Draws a loop a few times, and keeps the try with the shortest corridors and the most free space around it. */
  private *drawLoop({ ends, path }: Stage, closing: number): Steps<boolean> {
    const { drawing, radius, short } = this;
    const { roomOf } = drawing.embedding;
    yield;
    if (ends.length === 0) return this.close(closing);
    const target = drawing.siteOf(closing ^ 1);
    const span = path.reduce((sum, end) => sum + this.spanOf(roomOf[end ^ 1]), 0);
    const distances = this.attempt.corridors.distancesTo(closing ^ 1, FARTHEST_AIM);
    const [start, drawn, crowding] = [drawing.now, drawing.routes.length, crowdingNear(drawing, target, radius)];
    let best: { cost: number; routes: Route[]; sites: PlacedRoom[] } | undefined;
    for (let tried = 0; tried < LOOP_TRIES * this.attempt.effort; tried++) {
      const aim: Aim = { target: centreOf(target), distances, reach: span };
      let isWhole = true;
      for (const end of ends) {
        const isOnPath = path.includes(end);
        if (isOnPath) aim.reach -= this.spanOf(roomOf[end ^ 1]);
        if (end === path.at(-1) && this.attempt.corridors.lengthsOf(closing)[1] === 0) aim.touching = closing;
        isWhole &&= yield* this.grow(end, isOnPath ? aim : undefined, end === ends.at(-1) ? closing : undefined);
      }
      if (isWhole && (drawing.isDrawn(closing) || this.close(closing))) {
        const routes = drawing.routes.slice(drawn);
        const added = crowdingNear(drawing, target, radius) - crowding;
        const cost = routes.reduce((sum, { nodes }) => sum + nodes.length * nodes.length, added);
        if (cost <= short * (short + (short - 1) * routes.length)) return true;
        if (!best || cost < best.cost) best = { cost, routes, sites: ends.map((end) => drawing.siteOf(end ^ 1)) };
      }
      drawing.rewind(start);
    }
    if (!best) return false;
    const { routes, sites } = best;
    return drawing.attempt(() => {
      ends.forEach((end, index) => drawing.place(roomOf[end ^ 1], sites[index]));
      for (const route of routes) drawing.link(route);
    });
  }

  private close(end: number): boolean {
    const { corridors } = this.attempt;
    this.stuckAt = end;
    return corridors.close(end, PATIENCE) || corridors.closeBetweenLanes(end);
  }

  /**
   * Places the room at the far end of a link. If possible it draws `closing` in the same step, since the two links may
   * then need no lanes.
   */
  private *grow(end: number, aim?: Aim, closing?: number): Steps<boolean> {
    const { spacing, corridors } = this.attempt;
    const isWallToWall = corridors.lengthsOf(end)[1] === 0;
    for (const reach of isWallToWall ? [0] : spacing.isGrid ? GRID_REACHES : REACHES) {
      yield;
      const finalists = candidatesFor(this.attempt, end, reach, aim).slice(0, FINALISTS * this.attempt.effort);
      if (closing !== undefined && (yield* this.takeShortestClosing(end, finalists, closing))) return true;
      if (this.takeRoomiest(end, finalists)) return true;
    }
    this.stuckAt = end;
    return !isWallToWall && aim?.touching === undefined && (yield* this.followLane(end));
  }

  private *takeShortestClosing(end: number, finalists: readonly Candidate[], closing: number): Steps<boolean> {
    const { drawing } = this;
    const moment = drawing.now;
    let best: [Candidate, Route] | undefined;
    for (const candidate of finalists) {
      this.build(end, candidate);
      const route = this.attempt.corridors.close(closing, HASTY_PATIENCE) && drawing.routes.at(-1)!;
      if (route && route.nodes.length < 2 * this.short) return true;
      if (route && !(best && best[1].nodes.length <= route.nodes.length)) best = [candidate, route];
      drawing.rewind(moment);
      yield;
    }
    if (!best) return false;
    const [candidate, route] = best;
    return drawing.attempt(() => {
      this.build(end, candidate);
      drawing.link(route);
    });
  }

  /**
   * Takes the first candidate that leaves enough space for the rooms still to come, or else the one that leaves the
   * most.
   */
  private takeRoomiest(end: number, finalists: readonly Candidate[]): boolean {
    const { drawing, radius } = this;
    if (finalists.length === 0) return false;
    const [moment, from] = [drawing.now, drawing.siteOf(end)];
    const before = crowdingNear(drawing, from, radius, end);
    let [best, least]: [Candidate | undefined, number] = [undefined, Infinity];
    for (const candidate of finalists) {
      if (!drawing.attempt(() => this.build(end, candidate), 4 * HASTY_PATIENCE)) continue;
      const added = crowdingNear(drawing, from, radius) - before;
      if (added < this.short * this.short) return true;
      if (added < least) [best, least] = [candidate, added];
      drawing.rewind(moment);
    }
    return best !== undefined && drawing.attempt(() => this.build(end, best));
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

  /** The fallback for a room that is hemmed in: its corridor follows its lane until there is space for the room. */
  private *followLane(end: number): Steps<boolean> {
    const { drawing, random, footprints, corridors } = this.attempt;
    const { board } = drawing;
    const room = drawing.embedding.roomOf[end ^ 1];
    const moment = drawing.now;
    const [port, lane] = drawing.laneOf(end);
    // Each position that fails makes the next step along the lane longer.
    for (let count = 1, misses = 0; count < lane.length && board.canBuild(lane[count - 1]); count += 1 + misses) {
      const nodes = lane.slice(0, count);
      const footprint = random.pick(footprints[room]);
      let built = 0;
      for (const entry of random.shuffle([...footprint.ports.keys()])) {
        const door = footprint.ports[entry];
        const mouth = drawing.cellOf(lane[count - 1] - board.offsets[door.way]);
        const site = siteAt(mouth.x - door.x, mouth.y - door.y, footprint);
        if (built === 2 || !board.isFree(site.x, site.y, site.width, site.height)) continue;
        const route: Route = { end, ports: [port, entry], nodes };
        drawing.place(room, site);
        if (nodes.every((node) => !board.isBuilt(node)) && corridors.suits(route)) {
          drawing.link(route);
          if (drawing.settle()) return true;
          built++;
        }
        drawing.rewind(moment);
        yield;
      }
      if (built > 0) misses++;
    }
    return false;
  }

  private spanOf(room: number): number {
    const [{ width, height }] = this.attempt.footprints[room];
    return (width + height) / 2;
  }
}
