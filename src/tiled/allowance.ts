import { DungeonError } from '../core/base/errors';

/** The most of each thing that a map may hold, together with its tilesets and templates. */
const LIMITS = {
  characters: 16_000_000,
  'elements (in JSON, objects and lists)': 300_000,
  'attributes (in JSON, fields)': 500_000,
  'line ends and tabs in XML': 1_000_000,
  'cells over all layers': 4_000_000,
  layers: 1000,
  'tilesets and templates': 1000,
  objects: 10_000,
  'points of shapes': 400_000,
  'cells under objects and pictures': 400_000,
  'different tiles, counted on each layer': 100_000,
  'frames of animation': 100_000,
  'characters of properties, counted at each use': 16_000_000,
};

/** Counts what is about to be made, so that a small file cannot take much time or memory. */
export class Allowance {
  private readonly left = { ...LIMITS };

  spend(amount: number, what: keyof typeof LIMITS): void {
    if ((this.left[what] -= amount) >= 0) return;
    throw new DungeonError(`A map with its tilesets and templates may hold at most ${LIMITS[what]} ${what}.`);
  }
}
