import { DungeonError } from '../errors';
import type { Draft } from '../generation/draft';
import { defineGenerator } from '../generation/generator';
import { option } from '../generation/options';
import type { Steps } from '../generation/steps';
import type { Random } from '../random/random';
import { clamp } from '../space/geometry';
import { streamCave } from '../stream/generators/cave';
import { CAVE_POPULATION } from './population';
import { bounce, sweep } from './sweep';

/** The cells of map across for each walker, by default. It leaves about half of the cave open. */
const LANE_WIDTH = 11;

export const cave = defineGenerator({
  name: 'cave',
  about: "Winding tunnels and chambers, carved by a drunkard's walk.",
  look: () => 'cave',
  populate: () => CAVE_POPULATION,
  options: {
    walkers: option.integer({
      about:
        'How many walkers march along the longer side; one or two more cross them. When streamed, for each 55 rows.',
      default: ({ width, height, stream }) =>
        stream ? 5 : Math.max(1, Math.round(Math.min(width, height) / LANE_WIDTH)),
      min: 1,
      max: 1000,
    }),
    walkerSize: option.integer({
      about: 'The narrowest passage: small gives tunnels, large gives open caverns. Never less than `passageWidth`.',
      default: ({ passageWidth }) => Math.max(2, passageWidth),
      min: 1,
      max: 32,
    }),
  },
  *carve(draft, { walkers, walkerSize }) {
    const size = Math.max(walkerSize, draft.passageWidth);
    const shorter = Math.min(draft.width, draft.height);
    if (size > shorter - 2) {
      throw new DungeonError(
        `Option "walkerSize" is ${size}, but at most ${shorter - 2} fits a map of ${draft.width} x ${draft.height}.`,
      );
    }
    const random = draft.random.fork('walkers');
    const isWide = draft.width >= draft.height;
    yield 'march along';
    yield* sendWalkers(draft, random, walkers, size, isWide);
    yield 'march across';
    yield* sendWalkers(draft, random, random.int(1, 2), size, !isWide);
  },
  stream: streamCave,
});

/** A quantity that wanders smoothly about zero, like a weight on a spring that is jostled at every step. */
class Sway {
  private value: number;
  private speed = 0;

  /** It mostly stays within `reach` of zero, and swings back in about `6 * period` steps. */
  constructor(
    private readonly random: Random,
    private readonly reach: number,
    private readonly period: number,
  ) {
    this.value = (random.next() - 0.5) * reach;
  }

  next(): number {
    const { period } = this;
    const kick = ((this.random.next() - 0.5) * 2.4 * this.reach) / Math.sqrt(period);
    this.speed += (kick - this.speed - this.value / period) / period;
    return (this.value += this.speed);
  }
}

/**
 * Each walker has a lane to come back to, but sways far enough to meet its neighbours, and falls back as well as
 * hurrying on. That is what keeps the cave from reading as stripes.
 */
function* sendWalkers(draft: Draft, random: Random, count: number, size: number, isHorizontal: boolean): Steps {
  const [length, breadth] = isHorizontal ? [draft.width, draft.height] : [draft.height, draft.width];
  const lastAlong = length - 1 - size;
  const lastAcross = breadth - 1 - size;
  const pace = 4 + size / 2;
  for (let walker = 0; walker < count; walker++) {
    const lane = (lastAcross * (walker + 0.25 + random.next() / 2)) / count;
    const drift = new Sway(random, 9 + size, 1.5 * pace);
    const lag = new Sway(random, 6 + size, pace);
    const girth = new Sway(random, 1.3 + size / 5, pace);
    let along = 1;
    let across = bounce(Math.round(lane + drift.next()), lastAcross);
    for (let time = 0; along < lastAlong; time++) {
      const jitter = (random.next() - 0.5) * Math.min(size, 2);
      const aim = bounce(Math.round(lane + drift.next() + jitter), lastAcross);
      const nextAcross = clamp(aim, across - size, across + size);
      const nextAlong = clamp(Math.round(0.6 * time + lag.next()), Math.max(1, along - 1), along + 1);
      const left = Math.min(along, nextAlong);
      const top = Math.min(across, nextAcross);
      const right = Math.max(along, nextAlong);
      const bottom = Math.max(across, nextAcross);
      const swell = Math.min(girth.next() + size / 4 - 0.3, left - 1, top - 1, lastAlong - right, lastAcross - bottom);
      if (isHorizontal) sweep(draft, left, top, right - left + size, bottom - top + size, swell);
      else sweep(draft, top, left, bottom - top + size, right - left + size, swell);
      along = nextAlong;
      across = nextAcross;
      if (time % 1024 === 0) yield;
    }
  }
}
