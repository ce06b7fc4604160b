import { LOCK_COLOURS } from '../passes/locks/gates';
import { parseRules } from '../passes/rules';
import { includeOption } from '../prefab/include';
import type { Size } from '../space/geometry';
import { streamOption } from '../stream/stream-option';
import { option, parseInteger, parseRecord, refuse } from './options';

const THICKEST_WALL = 3;

/** The declarations of the options that every generator takes, but for `width` and `height`, which are its own. */
export const sharedOptions = {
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
  populate: option.custom({
    about: "Rules for what to place. `'defaults'` stands for the generator's own.",
    default: ['defaults'],
    parse: parseRules,
  }),
  depth: option.integer({
    about: 'Which floor of its dungeon this is.',
    default: 1,
    min: 1,
    max: 1_000_000_000,
  }),
  stairsUp: option.boolean({ about: 'Stairs up, with the start beside them.', default: false }),
  stairsDown: option.boolean({ about: 'Stairs down. Off by default in a town and on the overworld.', default: true }),
  stairsDistance: option.number({
    about: 'The least walk to the stairs down, as a share of the longest walk on the floor before it is furnished.',
    default: 0.7,
    min: 0,
    max: 0.95,
  }),
  locks: option.integer({
    about: 'How many locked doors bar the way to the stairs down, each with a key before it.',
    default: 0,
    min: 0,
    max: LOCK_COLOURS.length,
  }),
  secrets: option.integer({ about: 'How many treasure rooms lie behind secret doors.', default: 0, min: 0, max: 100 }),
  include: includeOption,
  stream: streamOption,
};

export function parseSeed(value: unknown): string {
  if (typeof value === 'string' || Number.isFinite(value)) return String(value);
  throw refuse('seed', 'text or a finite number', value);
}
