import { type Box, clamp, type Random, randomCellIn } from '../../kit';
import { type Field, layeredNoise } from './measures';
import type { Seas } from './seas';

export interface ReliefOptions {
  scale: number;
  lakes: number;
  mountains: number;
  forest: number;
}

/** How many cells are sampled to find the levels that give the chosen shares. */
const SAMPLES = 400;

/** The shape of the land as smooth functions of position, before any river or road is added. */
export class Relief {
  /** Lakes and seas lie below 0, and mountains above 1. */
  readonly height: Field;
  /** Forest grows above 0. */
  readonly growth: Field;
  /** The height at which rivers begin: the foot of the mountains or, if there are no mountains, the hills. */
  readonly upland: number;

  /** The shares in `options` are calibrated over the box `sampled`. */
  constructor({ scale, lakes, mountains, forest }: ReliefOptions, sampled: Box, seas: Seas, random: Random) {
    const [land, ridges, woods] = [
      layeredNoise(random, 1.3 * scale, 4, 0.5),
      layeredNoise(random, 1.2 * scale, 2, 0.35),
      layeredNoise(random, 0.55 * scale, 3, 0.55),
    ];
    const cells = Array.from({ length: SAMPLES }, () => randomCellIn(sampled, random));
    const levelsOf = (field: Field, ...shares: number[]): number[] => {
      const values = Float64Array.from(cells, ({ x, y }) => field(x, y)).sort();
      // A share of 0 must also hold for cells that were not sampled.
      return shares.map((share) => (share <= 0 ? -2 : share >= 1 ? 2 : values[Math.floor(share * SAMPLES)]));
    };
    // Taking the absolute value of noise gives ridges, which stretch high ground into mountain ranges.
    const rise: Field = (x, y) => {
      const base = land(x, y);
      return base + clamp(base + 0.3, 0, 0.6) * (0.35 - 2.4 * Math.abs(ridges(x, y)));
    };
    const [shore, foot, hills] = levelsOf(rise, lakes, 1 - mountains, 0.88);
    const [treeline] = levelsOf(woods, 1 - forest);
    this.height = (x, y) => {
      const height = (rise(x, y) - shore) / (foot - shore);
      const sea = seas.depthAt(x, y);
      return sea > 0 ? height + sea * (-0.55 - height) : height;
    };
    this.growth = (x, y) => woods(x, y) - treeline;
    this.upland = Math.min(1, (hills - shore) / (foot - shore));
  }
}
