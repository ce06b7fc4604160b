import { DungeonError } from '../core/base/errors';

/** The most that a project may have of each thing, by the words that a message uses for it. */
const LIMITS = {
  characters: 32_000_000,
  // The memory that parsing takes depends on the number of objects and values, far more than on the number of
  // characters.
  'objects and lists': 2_000_000,
  values: 6_000_000,
  levels: 1000,
  'cells in all': 2_000_000,
  layers: 64,
  tilesets: 256,
  'IntGrid values': 1000,
  'kinds of entity': 4000,
  'rule groups': 4000,
  rules: 4000,
  'tiles in one rule': 1024,
  'tiles in its rules': 100_000,
  // A layer may be on a finer grid than its prefab.
  'cells on one layer': 1024 * 1024,
  tiles: 500_000,
  entities: 10_000,
  'pixels along a repeated tile': 4096,
  'repeats of its tile': 4096,
  'cells under doors, doorways and slots': 250_000,
};

export type Limited = keyof typeof LIMITS;

export function checkCount(count: number, things: Limited, owner = 'The project'): void {
  if (count > LIMITS[things]) throw new DungeonError(`${owner} has ${count} ${things}; the most is ${LIMITS[things]}.`);
}
