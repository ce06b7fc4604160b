import {
  type Box,
  type Cell,
  centreOf,
  type ChunkDraft,
  clamp,
  grow,
  hashAt,
  overlaps,
  type Steps,
  stepsBetween,
  type Streamer,
  type StreamSetup,
} from '../../kit';
import { bounce, sweep } from './sweep';

/** The `walkers` option counts the walkers in this many rows. */
const ROWS_COUNTED = 55;

/** Past this many walkers the cave is all open, and more would only cost time. */
const MOST_WALKERS = 27;

/** How many cells a walker gains at each step, on average. */
const SPEED = 0.75;

/** Lanes are this much farther apart than on a finite floor, since more walkers cross them here. */
const LANE_SPREAD = 1.15;

/** A passage crosses to the next lane once in this many steps. The number is unrelated to the size of a chunk. */
const STEPS_A_CROSSING = 59;

/** The properties of a walker that sway. Each gets different noise. */
const enum Swaying {
  Along = 2,
  Across,
  Girth,
}

/**
 * The drunkard's walk for an endless level. A walker's sway is read from noise instead of being carried from step to
 * step, so any stretch of its walk can be carved without the steps before it. Short walks connect the lanes to each
 * other, and each join to a lane.
 */
export function streamCave(options: { walkers: number; walkerSize: number }, setup: StreamSetup): Streamer {
  const { bounds, passageWidth } = setup;
  const size = Math.min(Math.max(options.walkerSize, passageWidth), bounds.width - 2, bounds.height - 2);
  const walkers = new Walkers(setup, size, (LANE_SPREAD * ROWS_COUNTED) / Math.min(options.walkers, MOST_WALKERS));
  return { tunnelWidth: size, carve: (draft) => walkers.carve(draft) };
}

class Walkers {
  /** How far a walker strays to the side of its lane, and how far it runs ahead or falls behind. */
  private readonly drift: number;
  private readonly lag: number;
  /** About how many steps one swing takes. */
  private readonly swing: number;
  private readonly salt: number;

  constructor(
    private readonly setup: StreamSetup,
    private readonly size: number,
    private readonly laneWidth: number,
  ) {
    this.salt = setup.random.salt();
    this.drift = 11 + size;
    this.lag = 6 + size;
    this.swing = 9 + size;
  }

  *carve(draft: ChunkDraft): Steps {
    const { drift, lag, laneWidth, size } = this;
    draft.narrowestGap = size;
    const near = grow(draft.window, 2 * size + 3);
    const far = grow(near, 2 * lag + 12, 2 * laneWidth + drift + lag);
    for (let lane = Math.floor(far.y / laneWidth); lane * laneWidth < far.y + far.height; lane++) {
      if (lane === Math.floor(centreOf(far).y / laneWidth)) yield;
      if (!this.hasLane(lane)) continue;
      const middle = this.middleOf(lane);
      if (middle + drift >= near.y && middle - drift <= near.y + near.height) {
        const [first, last] = [near.x - lag, near.x + near.width + lag].map((x) => Math.round(x / SPEED));
        this.walk(draft, lane, first, last, (time) => this.onLane(lane, time));
      }
      const stretch = STEPS_A_CROSSING * SPEED;
      for (let crossing = Math.floor(far.x / stretch); crossing * stretch < far.x + far.width; crossing++) {
        const time = Math.floor((crossing + hashAt(this.salt + 5, lane, crossing)) * STEPS_A_CROSSING);
        if (!this.hasLane(lane + 1)) continue;
        const slant = Math.round(24 * hashAt(this.salt + 6, lane, crossing)) - 12;
        this.cross(draft, this.onLane(lane, time), this.onLane(lane + 1, time + slant), near);
      }
    }
    const { chunking } = this.setup;
    for (const join of chunking.chunksIn(far).flatMap((chunk) => chunking.joinsOf(chunk))) {
      if (overlaps(join, far)) this.reachJoin(draft, join, near);
    }
  }

  /** Whether a lane lies in the level. The first always does, however low a container is. */
  private hasLane(lane: number): boolean {
    const { y, height } = this.setup.bounds;
    return lane === 0 || (lane * this.laneWidth >= y && (lane + 0.5) * this.laneWidth < y + height);
  }

  private middleOf(lane: number): number {
    return (lane + 0.25 + hashAt(this.salt, lane, 0) / 2) * this.laneWidth;
  }

  private onLane(lane: number, time: number): Cell {
    const jitter = (hashAt(this.salt + 1, lane, time) - 0.5) * Math.min(this.size, 2);
    return {
      x: SPEED * time + this.lag * this.sway(Swaying.Along, lane, time),
      y: this.middleOf(lane) + this.drift * this.sway(Swaying.Across, lane, time / 1.5) + jitter,
    };
  }

  /** Walks from a join to the nearest bend of a lane. Any more digging there would show the borders as open bands. */
  private reachJoin(draft: ChunkDraft, join: Box, near: Box): void {
    const { size } = this;
    const above = Math.floor(join.y / this.laneWidth - 0.5);
    let nearest: Cell = join;
    let least = Infinity;
    for (let lane = above; lane <= above + 1; lane++) {
      for (let ahead = -10; ahead <= 10 && this.hasLane(lane); ahead += 4) {
        const place = this.onLane(lane, Math.round(join.x / SPEED) + ahead);
        const steps = stepsBetween(place, join);
        if (steps < least) [nearest, least] = [place, steps];
      }
    }
    const opening = { ...join, width: Math.max(size, join.width), height: Math.max(size, join.height) };
    draft.fill(draft.fromLevel(opening), 'floor');
    this.cross(draft, join, nearest, near);
  }

  private cross(draft: ChunkDraft, from: Cell, to: Cell, near: Box): void {
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const span = { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y), width: Math.abs(dx), height: Math.abs(dy) };
    const steps = Math.ceil(Math.max(span.width, span.height, 1) / SPEED);
    const reach = Math.min(this.lag, steps / 2);
    if (!overlaps(grow(span, reach), near)) return;
    const walker = Math.floor(hashAt(this.salt, Math.round(from.x), Math.round(to.y)) * 0x40000000);
    this.walk(draft, walker, 0, steps, (time) => {
      const share = time / steps;
      const stray = reach * 4 * share * (1 - share);
      return {
        x: from.x + dx * share + stray * this.sway(Swaying.Along, walker, time),
        y: from.y + dy * share + stray * this.sway(Swaying.Across, walker, time),
      };
    });
  }

  /** Carves the sweep of each step from `first` to `last`, keeping inside the level. */
  private walk(draft: ChunkDraft, walker: number, first: number, last: number, placeAt: (time: number) => Cell): void {
    const { size } = this;
    const { bounds } = this.setup;
    const lastX = bounds.width - 1 - size;
    const lastY = bounds.height - 1 - size;
    const left = bounds.x - draft.origin.x;
    const top = bounds.y - draft.origin.y;
    for (let time = first, x = 0, y = 0; time <= last; time++) {
      const place = placeAt(time);
      const along = Math.round(place.x) - bounds.x;
      const nextX = clamp(along, 1, lastX);
      const nextY = bounce(Math.round(place.y) - bounds.y, lastY);
      const fromX = Math.min(x, nextX);
      const fromY = Math.min(y, nextY);
      const toX = Math.max(x, nextX);
      const toY = Math.max(y, nextY);
      x = nextX;
      y = nextY;
      const isOutside = top + fromY > draft.height + size + 2 || top + toY < -2 * size - 2;
      if (time === first || isOutside || Math.abs(along - x) > size) continue;
      const girth = (1.4 + size / 5) * this.sway(Swaying.Girth, walker, time) + size / 4 - 0.3;
      const swell = Math.min(girth, fromX - 1, fromY - 1, lastX - toX, lastY - toY);
      sweep(draft, left + fromX, top + fromY, toX - fromX + size, toY - fromY + size, swell);
    }
  }

  /** Wanders smoothly from -1 to 1. Each walker turns at its own times, or the turns would line up. */
  private sway(swaying: Swaying, walker: number, time: number): number {
    const swings = time / this.swing + ((walker & 1023) + swaying) * 0.618;
    const swing = Math.floor(swings);
    const from = hashAt(this.salt + swaying, swing, walker);
    const share = swings - swing;
    const to = hashAt(this.salt + swaying, swing + 1, walker);
    return 2 * (from + (to - from) * share * share * (3 - 2 * share)) - 1;
  }
}
