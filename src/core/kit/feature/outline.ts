import type { Box, Cell } from '../../base/geometry';
import { noiseAt } from '../../base/noise';
import type { Random } from '../../base/random';
import type { Feature } from './feature';

/** Which part of a feature a cell lies in. */
export const enum Reach {
  None,
  Shore,
  Body,
}

/** The cells that a feature would cover if nothing stood in its way. */
export interface Outline extends Box {
  reachAt(x: number, y: number): Reach;
}

/** Makes a random outline for a feature. A `scale` below 1 shrinks it to fit a tight spot. */
export function outlineOf({ form, size }: Feature, centre: Cell, random: Random, scale: number): Outline {
  const across = random.int(size[0], size[1]);
  return form === 'pool' ? new Pool(centre, across * scale, random) : new Band(centre, across, random, scale);
}

let allBays: Float32Array | undefined;

/**
 * A cached square of noise, 64 cells a side, of which each pool uses a part. Computing noise for each pool would cost
 * more than all the rest of its work.
 */
function baysOf(): Float32Array {
  return (allBays ??= Float32Array.from(
    { length: 4096 },
    (_, at) => 1.1 * (noiseAt(1, (at & 63) / 3.3, (at >> 6) / 3.3) - 0.5),
  ));
}

/** A tilted oval with a ragged edge. */
class Pool implements Outline {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  private readonly radiusX: number;
  private readonly radiusY: number;
  private readonly lean: number;
  private readonly salt: number;
  private readonly bays = baysOf();
  private readonly centreX: number;
  private readonly centreY: number;

  constructor(centre: Cell, across: number, random: Random) {
    this.centreX = centre.x | 0;
    this.centreY = centre.y | 0;
    const stretch = 0.9 + 0.45 * random.next();
    this.radiusX = (stretch * across) / 2;
    this.radiusY = across / 2 / stretch;
    this.lean = random.next() - 0.5;
    this.salt = random.salt();
    this.width = (2 * Math.ceil(1.3 * this.radiusX) + 1) | 0;
    this.height = (2 * Math.ceil(1.3 * this.radiusY) + 1) | 0;
    this.x = centre.x - (this.width >> 1);
    this.y = centre.y - (this.height >> 1);
  }

  reachAt(x: number, y: number): Reach {
    const dx = (x - this.centreX) / this.radiusX;
    const dy = (y - this.centreY) / this.radiusY;
    const out = dx * dx + dy * dy + this.lean * dx * dy;
    if (out < 0.5) return Reach.Body;
    if (out > 1.75) return Reach.None;
    const ragged = out + this.bays[(((y + (this.salt >> 8)) & 63) << 6) | ((x + this.salt) & 63)];
    return ragged < 1 ? Reach.Body : ragged < 1.55 ? Reach.Shore : Reach.None;
  }
}

/** A band that winds across the map or down it. It is widest in the middle, and tapers to both ends. */
class Band implements Outline {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  private readonly runsAcross: boolean;
  /** For each step along it, its first cell and the one after its last. */
  private readonly firsts: number[] = [];
  private readonly ends: number[] = [];

  constructor(centre: Cell, across: number, random: Random, scale: number) {
    this.runsAcross = random.chance(0.5);
    const half = Math.ceil(scale * random.int(13, 18)) | 0;
    const slope = 0.7 * (random.next() - 0.5);
    const salt = random.salt();
    const middle = (this.runsAcross ? centre.y : centre.x) + 0.5 - 7 * noiseAt(salt, 0, 0);
    let least = Infinity;
    let most = -Infinity;
    for (let step = -half, lastFirst = 0, lastEnd = 0; step <= half; step++) {
      const line = middle + slope * step + 7 * noiseAt(salt, step / 7, 0);
      const breadth = Math.min(across, 1 + 0.5 * (half - Math.abs(step))) * (0.9 + 0.4 * noiseAt(salt, step / 4, 9));
      const first = Math.round(line - breadth / 2) | 0;
      const end = Math.max(first + 1, Math.round(line + breadth / 2)) | 0;
      // Each step overlaps the last, so that a bend does not break it.
      this.firsts.push(step === -half ? first : Math.min(first, lastEnd - 1));
      this.ends.push(step === -half ? end : Math.max(end, lastFirst + 1));
      least = Math.min(least, (lastFirst = first) - 1);
      most = Math.max(most, (lastEnd = end) + 1);
    }
    this.x = (this.runsAcross ? centre.x - half : least) | 0;
    this.y = (this.runsAcross ? least : centre.y - half) | 0;
    this.width = (this.runsAcross ? 2 * half + 1 : most - least) | 0;
    this.height = (this.runsAcross ? most - least : 2 * half + 1) | 0;
  }

  reachAt(x: number, y: number): Reach {
    const step = this.runsAcross ? x - this.x : y - this.y;
    const aside = this.runsAcross ? y : x;
    const out = Math.max(this.firsts[step] - aside, aside + 1 - this.ends[step]);
    if (out <= 0) return Reach.Body;
    // Banks come in stretches, on one side and then the other.
    return out === 1 && ((step >> 2) & 1) === +(aside < this.firsts[step]) ? Reach.Shore : Reach.None;
  }
}
