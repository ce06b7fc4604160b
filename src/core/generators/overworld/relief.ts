import { type Box, clamp, noiseAt, type Random, randomCellIn } from '../../kit';

export interface ReliefOptions {
  scale: number;
  lakes: number;
  mountains: number;
  forest: number;
  rivers: number;
}

type Field = (x: number, y: number) => number;

/** How many cells are sampled to find the levels that give the chosen shares. */
const SAMPLES = 400;

/** The lie of the land as smooth functions of position, before any road is built. */
export class Relief {
  /** Lakes lie below 0 and mountains above 1. */
  readonly height: Field;
  /** Forest grows above 0. */
  readonly growth: Field;
  /** About how many cells away the middle of a river is, negative on one bank. */
  readonly toRiver: Field;

  /** The shares in `options` hold over `sampled`. */
  constructor(
    private readonly options: ReliefOptions,
    sampled: Box,
    random: Random,
  ) {
    const { scale, lakes, mountains, forest } = options;
    const [land, ridges, woods, course] = [
      layeredNoise(random, 1.3 * scale, 4, 0.5),
      layeredNoise(random, 1.2 * scale, 2, 0.35),
      layeredNoise(random, 0.55 * scale, 3, 0.55),
      layeredNoise(random, 2 * scale, 4, 0.42),
    ];
    const cells = Array.from({ length: SAMPLES }, () => randomCellIn(sampled, random));
    const levelsOf = (field: Field, ...shares: number[]): number[] => {
      const values = Float64Array.from(cells, ({ x, y }) => field(x, y)).sort();
      // A share of none must hold beyond the samples too.
      return shares.map((share) => (share <= 0 ? -2 : share >= 1 ? 2 : values[Math.floor(share * SAMPLES)]));
    };
    // Folding noise at its middle gives crests, which draw high ground out into ranges.
    const rise: Field = (x, y) => {
      const base = land(x, y);
      return base + clamp(base + 0.3, 0, 0.6) * (0.35 - 2.4 * Math.abs(ridges(x, y)));
    };
    const [shore, foot] = levelsOf(rise, lakes, 1 - mountains);
    const [treeline] = levelsOf(woods, 1 - forest);
    const [bed] = levelsOf(course, 0.5);
    this.height = (x, y) => (rise(x, y) - shore) / (foot - shore);
    this.growth = (x, y) => woods(x, y) - treeline;
    // A river is one contour of a noise, so it runs on without end. Dividing by the slope evens out its width.
    this.toRiver = (x, y) => {
      const here = course(x, y);
      if (Math.abs(here - bed) > 7 / scale) return 12 * Math.sign(here - bed);
      const across = course(x + 1, y) - here;
      const down = course(x, y + 1) - here;
      return clamp((here - bed) / Math.max(0.15 / scale, Math.sqrt(across * across + down * down)), -12, 12);
    };
  }

  /** Half the width of a river at this height. It springs in the mountains and swells towards the lakes. */
  riverReach(height: number): number {
    return height > 1.05 ? 0 : this.options.rivers * (0.6 - 0.3 * height);
  }

  isRiver(x: number, y: number): boolean {
    return this.options.rivers > 0 && Math.abs(this.toRiver(x, y)) < this.options.rivers * 0.6 + 1;
  }

  /** How much a road or a town dislikes a cell: 0 on open plain. */
  drawback(x: number, y: number): number {
    const steepness = Math.max(0, Math.abs(this.height(x, y) - 0.5) - 0.35);
    return 12 * steepness + (this.isRiver(x, y) ? 3 : 0);
  }
}

/** Noise about 0, in layers that each have half the size of the last, and are turned so that no axis shows. */
function layeredNoise(random: Random, size: number, layers: number, roughness: number): Field {
  const salt = random.salt();
  return (x, y) => {
    let sum = 0;
    let u = x / size;
    let v = y / size;
    for (let layer = 0, weight = 1; layer < layers; layer++, weight *= roughness) {
      const turned = 0.8 * u + 0.6 * v + 0.37;
      v = 0.8 * v - 0.6 * u + 0.61;
      sum += weight * (noiseAt(salt + layer, turned, v) - 0.5);
      u = 2 * turned;
      v *= 2;
    }
    return sum;
  };
}
