import { bounce, sweep } from '../../generators/sweep';
import { hashAt, noiseAt } from '../../random/noise';
import { type Box, type Cell, centreOf, clamp, grow, overlaps } from '../../space/geometry';
import type { ChunkDraft } from '../chunk-draft';
import type { Streamer, StreamSetup } from '../streamer';

/** The `walkers` option counts the walkers in this many rows. */
const ROWS_COUNTED = 55;

/** Past this many walkers the cave is all open, and more would only cost time. */
const MOST_WALKERS = 27;

/** How many cells a walker gains at each step, on average. */
const SPEED = 0.7;

/** The part of each lane's digging that is left to the walkers who cross from the joins. */
const CROSSERS_SHARE = 0.24;

/**
 * The drunkard's walk, endless. A walker's sway is read from noise instead of being carried from step to step, so any
 * stretch of its walk can be carved without what came before. From each join, two more walk to the nearest lanes.
 */
export function streamCave(options: { walkers: number; walkerSize: number }, setup: StreamSetup): Streamer {
  const { bounds, chunking, passageWidth } = setup;
  const size = Math.min(Math.max(options.walkerSize, passageWidth), bounds.width - 2, bounds.height - 2);
  const laneWidth = ROWS_COUNTED / Math.min(options.walkers, MOST_WALKERS) / (1 - CROSSERS_SHARE);
  const walkers = new Walkers(setup, size, laneWidth);
  return {
    tunnelWidth: size,
    carve(draft) {
      const near = grow(draft.window, 3 * size + 2);
      const { drift, lag } = walkers;
      const first = Math.floor((near.x - lag) / SPEED);
      const last = Math.ceil((near.x + near.width + lag) / SPEED);
      for (
        let lane = Math.floor((near.y - drift) / laneWidth);
        lane * laneWidth < near.y + near.height + drift;
        lane++
      ) {
        if (walkers.hasLane(lane)) walkers.walk(draft, lane, first, last, (time) => walkers.onLane(lane, time));
      }
      for (const chunk of chunking.chunksIn(grow(near, 2 * lag + 8, 2 * laneWidth + drift))) {
        for (const join of chunking.joinsOf(chunk)) walkers.cross(draft, join, near);
      }
    },
  };
}

class Walkers {
  /** How far a walker strays to the side of its lane, and how far it runs ahead or falls behind. */
  readonly drift: number;
  readonly lag: number;
  private readonly salt: number;
  /** About how many steps one swing takes. */
  private readonly swing: number;

  constructor(
    private readonly setup: StreamSetup,
    private readonly size: number,
    private readonly laneWidth: number,
  ) {
    this.salt = setup.random.salt();
    this.drift = 11 + size;
    this.lag = 7 + size;
    this.swing = 9 + size;
  }

  /** Whether a lane lies in the level. The first always does, however low a container is. */
  hasLane(lane: number): boolean {
    const { y, height } = this.setup.bounds;
    return lane === 0 || (lane * this.laneWidth >= y && (lane + 0.5) * this.laneWidth < y + height);
  }

  onLane(lane: number, time: number): Cell {
    const middle = (lane + 0.25 + hashAt(this.salt, lane, 0) / 2) * this.laneWidth;
    const jitter = (hashAt(this.salt + 1, lane, time) - 0.5) * Math.min(this.size, 2);
    return {
      x: SPEED * time + this.lag * this.sway(2, lane, time),
      y: middle + this.drift * this.sway(3, lane, time / 1.5) + jitter,
    };
  }

  /** Walks from a join to the lane above it and to the one below. */
  cross(draft: ChunkDraft, join: Box, near: Box): void {
    const from = centreOf(join);
    const above = Math.floor(from.y / this.laneWidth - 0.5);
    const { size } = this;
    const width = Math.max(size, join.width);
    const height = Math.max(size, join.height);
    draft.fill(draft.fromLevel({ ...join, width, height }), 'floor');
    for (const lane of [above, above + 1]) {
      const walker = Math.floor(hashAt(this.salt + lane, join.x, join.y) * 0x40000000);
      const to = this.onLane(lane, Math.round(from.x / SPEED) + (walker % 21) - 10);
      const dx = to.x - join.x;
      const dy = to.y - join.y;
      const span = { x: Math.min(to.x, join.x), y: Math.min(to.y, join.y), width: Math.abs(dx), height: Math.abs(dy) };
      if (!this.hasLane(lane) || !overlaps(grow(span, this.lag), near)) continue;
      const steps = Math.ceil(Math.max(span.width, span.height, 1) / SPEED);
      this.walk(draft, walker, 0, steps, (time) => {
        const share = time / steps;
        const stray = Math.min(this.lag, steps / 2) * 4 * share * (1 - share);
        return {
          x: join.x + dx * share + stray * this.sway(2, walker, time),
          y: join.y + dy * share + stray * this.sway(3, walker, time),
        };
      });
    }
  }

  /** Carves the sweep of each step from `first` to `last`, keeping inside the level. */
  walk(draft: ChunkDraft, walker: number, first: number, last: number, placeAt: (time: number) => Cell): void {
    const { size } = this;
    const { bounds } = this.setup;
    const lastX = bounds.width - 1 - size;
    const lastY = bounds.height - 1 - size;
    const { x: left, y: top } = draft.fromLevel(bounds);
    for (let time = first, lastStepX = 0, lastStepY = 0; time <= last; time++) {
      const place = placeAt(time);
      const x = clamp(Math.round(place.x) - bounds.x, 1, lastX);
      const y = bounce(Math.round(place.y) - bounds.y, lastY);
      const [fromX, toX] = x < lastStepX ? [x, lastStepX] : [lastStepX, x];
      const [fromY, toY] = y < lastStepY ? [y, lastStepY] : [lastStepY, y];
      lastStepX = x;
      lastStepY = y;
      const isFar = top + fromY > draft.height + size + 2 || top + toY < -2 * size - 2;
      if (time === first || isFar || Math.abs(place.x - bounds.x - x) > size) continue;
      const girth = (1.4 + size / 5) * this.sway(4, walker, time) + size / 4 - 0.3;
      const swell = Math.min(girth, fromX - 1, fromY - 1, lastX - toX, lastY - toY);
      sweep(draft, left + fromX, top + fromY, toX - fromX + size, toY - fromY + size, swell);
    }
  }

  /** Wanders smoothly from -1 to 1. Each `quantity` of each walker has its own course, and its own turning points. */
  private sway(quantity: number, walker: number, time: number): number {
    const salt = this.salt + quantity;
    return 2 * noiseAt(salt, time / this.swing + hashAt(salt, walker, 0), walker) - 1;
  }
}
