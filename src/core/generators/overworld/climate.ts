import { type Biome, type Box, type Cell, centreOf, clamp, type Random, type Range } from '../../kit';
import { distance, eased, type Field, layeredNoise } from './measures';

/** Temperature and moisture are each rounded to this many levels. */
const GRADES = 50;

/** The radius within which the climate is adjusted to give a site the biome that it asks for. */
const SPELL_REACH = 24;

/**
 * Decides which biome is where. Temperature changes slowly from place to place and takes priority over moisture, so a
 * mild biome always lies between a cold one and a hot one.
 */
export class Climate {
  readonly temperature: Field;
  readonly moisture: Field;
  /**
   * A cache by shore, temperature and moisture. Each entry is an index in `biomes` plus 1, or 0 if it is not computed
   * yet.
   */
  private readonly chart = new Uint8Array(2 * GRADES * GRADES);
  private readonly spells: (Cell & { biome: Biome })[] = [];

  /** `size` is about how many cells across a biome is. */
  constructor(
    readonly biomes: readonly Biome[],
    size: number,
    bounds: Box,
    random: Random,
  ) {
    const [heat, fronts, rain] = [
      layeredNoise(random, 3.4 * size, 2, 0.35),
      layeredNoise(random, 0.7 * size, 2, 0.5),
      layeredNoise(random, 1.3 * size, 3, 0.45),
    ];
    const middle = centreOf(bounds);
    const tilt = 1.4 * (random.next() - 0.5);
    const wetSide = random.pick([-1, 1]);
    // Around the middle it is colder to the north and wetter to one side, so that even a small map has several biomes.
    const nearness = (x: number, y: number): number => eased(2 - distance({ x, y }, middle) / (1.5 * size));
    const bent = (value: number, x: number, y: number, trait: 'temperature' | 'moisture'): number => {
      for (const spell of this.spells) {
        const [low, high] = spell.biome[trait];
        value += ((low + high) / 2 - value) * eased(1.2 * (1 - distance({ x, y }, spell) / SPELL_REACH));
      }
      return value;
    };
    this.temperature = (x, y) => {
      const near = nearness(x, y);
      const latitude = clamp((0.42 * (y - middle.y + tilt * (x - middle.x))) / size, -0.45, 0.45);
      return bent(0.5 + near * latitude + (1 - near) * 0.95 * heat(x, y) + 0.26 * fronts(x, y), x, y, 'temperature');
    };
    this.moisture = (x, y) => {
      const lean = nearness(x, y) * clamp((0.2 * wetSide * (x - middle.x)) / size, -0.25, 0.25);
      return bent(0.5 + lean + 0.75 * rain(x, y), x, y, 'moisture');
    };
  }

  /** Adjusts the climate around a cell to suit a biome. It must be called before any sheet is generated. */
  bend(cell: Cell, biome: Biome): void {
    this.spells.push({ ...cell, biome });
  }

  /** Returns an index in `biomes`. */
  choose(temperature: number, moisture: number, isShore: boolean): number {
    const warmth = clamp(Math.floor(temperature * GRADES), 0, GRADES - 1);
    const damp = clamp(Math.floor(moisture * GRADES), 0, GRADES - 1);
    const at = ((isShore ? GRADES : 0) + warmth) * GRADES + damp;
    return (this.chart[at] ||= 1 + this.best((warmth + 0.5) / GRADES, (damp + 0.5) / GRADES, isShore)) - 1;
  }

  private best(warmth: number, damp: number, isShore: boolean): number {
    const miss = (value: number, [low, high]: Range): number => Math.max(0, low - value, value - high);
    const scores = this.biomes.map(({ temperature, moisture, shore }) => {
      const breadth = (temperature[1] - temperature[0]) * (moisture[1] - moisture[0]);
      const place = shore ? (isShore ? -1 : 1e7) : 0;
      return 1e6 * miss(warmth, temperature) + 1e3 * miss(damp, moisture) + breadth + place;
    });
    // In a tie the last biome wins, because a game's own biomes are listed last.
    return scores.lastIndexOf(Math.min(...scores));
  }
}
