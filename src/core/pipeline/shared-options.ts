import { parseInteger, parseRecord, refuse } from '../base/check';
import type { Size } from '../base/geometry';
import { option } from '../kit/option';
import { parsePasses } from '../kit/pass';
import { populateOption } from '../kit/placement/rules';

const THICKEST_WALL = 3;

/** The shared options that need no part of their own. */
export const basicOptions = {
  passageWidth: option.integer({
    about: 'A square this many cells wide can travel to every room and exit.',
    default: 1,
    min: 1,
    max: 3,
  }),
  minWall: option.custom({
    about: 'Every wall cell lies in an all-wall block of this `{ width, height }`, each from 1 to 3.',
    default: { width: 1, height: 1 },
    parse(value: Partial<Size>, name): Size {
      const { width = 1, height = 1 } = parseRecord(value, name, ['width', 'height']);
      return {
        width: parseInteger(width, `${name}.width`, 1, THICKEST_WALL),
        height: parseInteger(height, `${name}.height`, 1, THICKEST_WALL),
      };
    },
  }),
  populate: populateOption,
  depth: option.integer({
    about: 'Which floor of its dungeon this is.',
    default: 1,
    min: 1,
    max: 1_000_000_000,
  }),
  stairsUp: option.boolean({ about: 'Adds stairs up, beside the start.', default: false }),
  stairsDown: option.boolean({ about: 'Stairs down. Off by default in a town and on the overworld.', default: true }),
  stairsDistance: option.number({
    about: 'The minimum distance to the stairs down, as a share of the longest path on the unfurnished floor.',
    default: 0.7,
    min: 0,
    max: 0.95,
  }),
  passes: option.custom({
    about: 'Extra generation steps, each from `definePass`.',
    default: [],
    parse: parsePasses,
  }),
};

/**
 * The shared options that need a part: each one's value when it is unused, and the name of its part, in the order of
 * their passes.
 */
export const PART_OPTIONS = {
  locks: [0, 'locks'],
  include: [[], 'includes'],
  secrets: [0, 'secrets'],
  features: [[], 'features'],
  featureTerrains: [null, 'features'],
  setPieces: [[], 'setPieces'],
  minThickness: [null, 'thickness'],
  roomThemes: [[], 'roomThemes'],
  pointsOfInterest: [[], 'pointsOfInterest'],
  biome: [null, 'biomes'],
} as const;

export function parseSeed(value: unknown): string {
  if (typeof value === 'string' || Number.isFinite(value)) return String(value);
  throw refuse('seed', 'text or a finite number', value);
}
