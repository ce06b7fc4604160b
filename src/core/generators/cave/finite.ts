import { clamp, defineGenerator, type Draft, DungeonError, option, type Random, type Steps } from '../../kit';
import { CAVE_POPULATION } from '../shared/population';
import { bounce, sweep } from './sweep';

/**
 * By default there is one walker for this many cells of the map's shorter side. That leaves about half of the cave
 * open.
 */
const LANE_WIDTH = 11;

export const finiteCave = defineGenerator({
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
    draft.raggedTunnels = true;
    draft.narrowestGap = size;
    const isWide = draft.width >= draft.height;
    yield 'march along';
    yield* sendWalkers(draft, random, walkers, size, isWide);
    yield 'march across';
    yield* sendWalkers(draft, random, random.int(1, 2), size, !isWide);
  },
});

/** How many steps a walker takes between two pauses. */
const STEPS_A_SLICE = 1024;

function* sendWalkers(draft: Draft, random: Random, count: number, size: number, isHorizontal: boolean): Steps {
  for (let index = 0; index < count; index++) {
    const walker = new Walker(draft, random, (index + 0.25 + random.next() / 2) / count, size, isHorizontal);
    do yield;
    while (walker.march());
  }
}

/** A quantity that wanders smoothly about zero, like a weight on a spring that is jostled at every step. */
class Sway {
  value: number;
  private speed = 0;
  private readonly force: number;
  private readonly rate: number;

  /** It mostly stays within `reach` of zero, and swings back in about `6 * period` steps. */
  constructor(random: Random, reach: number, period: number) {
    this.value = (random.next() - 0.5) * reach;
    this.force = (2.4 * reach) / Math.sqrt(period) / 255;
    this.rate = 1 / period;
  }

  /** `jolt` is a random byte. */
  next(jolt: number): number {
    this.speed += ((jolt - 127.5) * this.force - this.speed - this.value * this.rate) * this.rate;
    return (this.value += this.speed);
  }
}

/**
 * Each walker is pulled back towards its own lane, but sways far enough to meet its neighbours, and sometimes moves
 * backwards. That keeps the cave from looking like stripes.
 */
class Walker {
  private readonly lastAlong: number;
  private readonly lastAcross: number;
  private readonly lane: number;
  private readonly drift: Sway;
  private readonly lag: Sway;
  private readonly girth: Sway;
  private along = 1;
  private across: number;
  private time = 0;

  /** `lane` is its position across the map, from 0 to 1. */
  constructor(
    private readonly draft: Draft,
    private readonly random: Random,
    lane: number,
    private readonly size: number,
    private readonly isHorizontal: boolean,
  ) {
    const pace = 4 + size / 2;
    this.lastAlong = (isHorizontal ? draft.width : draft.height) - 1 - size;
    this.lastAcross = (isHorizontal ? draft.height : draft.width) - 1 - size;
    this.lane = lane * this.lastAcross;
    this.drift = new Sway(random, 9 + size, 1.5 * pace);
    this.lag = new Sway(random, 6 + size, pace);
    this.girth = new Sway(random, 1.3 + size / 5, pace);
    this.across = bounce((this.lane + this.drift.value) | 0, this.lastAcross);
  }

  /** Takes a batch of steps. Returns whether it has yet to reach the far side. */
  march(): boolean {
    for (let step = 0; step < STEPS_A_SLICE && this.along < this.lastAlong; step++) this.step(this.random.salt());
    return this.along < this.lastAlong;
  }

  /** `bytes` holds four random bytes. */
  private step(bytes: number): void {
    const { along, across, size, lastAlong, lastAcross } = this;
    const jitter = ((bytes & 255) / 256 - 0.5) * Math.min(size, 2);
    const aim = bounce((this.lane + this.drift.next((bytes >> 8) & 255) + jitter + 0.5) | 0, lastAcross);
    this.across = clamp(aim, across - size, across + size);
    this.along = clamp((0.6 * this.time++ + this.lag.next((bytes >> 16) & 255)) | 0, Math.max(1, along - 1), along + 1);
    const left = Math.min(along, this.along);
    const top = Math.min(across, this.across);
    const right = Math.max(along, this.along);
    const bottom = Math.max(across, this.across);
    const roomToSwell = Math.min(left - 1, top - 1, lastAlong - right, lastAcross - bottom);
    const swell = Math.min(this.girth.next(bytes >>> 24) + size / 4 - 0.3, roomToSwell);
    if (this.isHorizontal) sweep(this.draft, left, top, right - left + size, bottom - top + size, swell);
    else sweep(this.draft, top, left, bottom - top + size, right - left + size, swell);
  }
}
