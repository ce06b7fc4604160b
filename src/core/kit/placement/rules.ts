import {
  type Check,
  parseBoolean,
  parseChoice,
  parseFields,
  parseInteger,
  parseNumber,
  parseRange,
  parseRecord,
  parseTexts,
  refuse,
} from '../../base/check';
import { DungeonError } from '../../base/errors';
import type { Range } from '../../base/random';
import { type EntityData, type EntityKind, isDoor } from '../../model/entity';
import { LONGEST_SIDE } from '../../model/limits';
import { Palette, type TerrainName } from '../../model/terrain';
import type { Request } from '../generator';
import { option } from '../option';
import type { TableFields } from '../tables/table';
import { type Place, PLACES } from './places';

/**
 * A spawn rule: what to place, how much of it, and where. Give one of `count`, `density`, `chance` and `perRoom`, or a
 * `budget`.
 */
export interface PopulateRule extends TableFields {
  kind: EntityKind;
  /** One variant, or a list to pick from with equal chances. */
  variant?: string | readonly string[];
  /** Exactly this many, or a random number from `[least, most]`. */
  count?: number | Range;
  /** The share, from 0 to 1, of the cells that suit the rule. */
  density?: number;
  /**
   * The chance for each cell that suits the rule. A function is given the number of cells discovered before this one,
   * and their share of the level. On a finite level, those are the cells that are nearer the start.
   */
  chance?: number | ((discovered: number, progress: number) => number);
  /** The minimum walking distance from the start, in steps. */
  minDistance?: number;
  /** Where it may spawn. With a list, a cell must match every entry: `['room', 'wall']` is by the wall of a room. */
  place?: Place | readonly Place[];
  /** The terrain, or any of several, that it may stand on. */
  on?: TerrainName | readonly TerrainName[];
  /** Only in rooms of this role, or any of several: `'start'`, `'goal'`, `'treasure'`, `'deadEnd'`, `'inn'`... */
  role?: string | readonly string[];
  /** Only in rooms that have this tag, or any of several. */
  tags?: string | readonly string[];
  /** Only in rooms of this depth, or from `[least, most]`. */
  roomDepth?: number | Range;
  /** `true` for only rooms on the main path, and `false` for only rooms off it. */
  onMainPath?: boolean;
  /**
   * Only in areas with this look, such as `'cave'`, or any of several. Each region of a `mixed` floor has its own look.
   */
  look?: string | readonly string[];
  /** Only in this biome, such as `'snow'`, or any of several. */
  biome?: string | readonly string[];
  /** Whether it blocks its cell. Only chests and props do by default. */
  solid?: boolean;
  /** Each entity gets a copy as its `data`. */
  data?: EntityData;
  /** Place as many as fit instead of throwing when there is too little room. */
  optional?: boolean;
}

const MOST_CELLS = LONGEST_SIDE * LONGEST_SIDE;

const CHECKS: Record<keyof PopulateRule, Check> = {
  kind(value, name) {
    if (typeof value !== 'string' || value === '') throw refuse(name, "a name such as 'chest'", value);
    if (isDoor({ kind: value }))
      throw new DungeonError(`Option "${name}": doors need doorways, so only generators place them.`);
  },
  variant: parseTexts,
  count: (value, name) => parseRange(value, name, 0, MOST_CELLS),
  density: (value, name) => parseNumber(value, name, 0, 1),
  chance: (value, name) => typeof value === 'function' || parseNumber(value, name, 0, 1),
  minDistance: (value, name) => parseInteger(value, name, 0, MOST_CELLS),
  place: (value, name) => parseTexts(value, name).map((place) => parseChoice(place, name, PLACES)),
  on: (value, name) => parseTexts(value, name).map((terrain) => new Palette().codeOf(terrain)),
  role: parseTexts,
  tags: parseTexts,
  roomDepth: (value, name) => parseRange(value, name, 0, MOST_CELLS),
  onMainPath: parseBoolean,
  look: parseTexts,
  biome: parseTexts,
  solid: parseBoolean,
  data: (value, name) => parseRecord(value, name),
  optional: parseBoolean,
  // The part that runs these checks them.
  table: () => {},
  holds: () => {},
  perRoom: () => {},
  budget: () => {},
};

export const AMOUNTS = ['count', 'density', 'chance', 'perRoom'] as const;

export const populateOption = option.custom({
  about: "Rules for what to spawn. `'defaults'` stands for the generator's own.",
  default: ['defaults'],
  parse: parseRules,
});

export function needsTables({ table, holds, perRoom, budget }: TableFields): boolean {
  return (table ?? holds ?? perRoom ?? budget) !== undefined;
}

export function parseRules(
  rules: readonly (PopulateRule | 'defaults')[] | false,
  name: string,
): readonly (PopulateRule | 'defaults')[] {
  if (rules === false) return [];
  if (!Array.isArray(rules)) throw refuse(name, "a list of rules such as [{ kind: 'chest', count: 3 }]", rules);
  return Array.from(rules, (rule, index) => (rule === 'defaults' ? rule : parseRule(rule, `${name}[${index}]`)));
}

function parseRule(value: unknown, name: string): PopulateRule {
  const rule = parseFields(value as PopulateRule, name, CHECKS);
  CHECKS.kind(rule.kind, `${name}.kind`);
  const amounts = AMOUNTS.filter((amount) => rule[amount] !== undefined).length;
  if (amounts > 1 || (amounts === 0 && rule.budget === undefined))
    throw new DungeonError(`Option "${name}" needs exactly one of "count", "density", "chance" and "perRoom".`);
  return { ...rule };
}

/**
 * The spawn rules of a request, with `'defaults'` replaced by the generator's own. Those are optional, so they never
 * fail for lack of room.
 */
export function rulesOf({ generator, settings }: Request): PopulateRule[] {
  const rules: PopulateRule[] = [];
  for (const rule of settings.populate) {
    if (rule !== 'defaults') rules.push(rule);
    else for (const own of generator.populate?.(settings) ?? []) rules.push(Object.assign({ optional: true }, own));
  }
  return rules;
}

/** Turns one value, a list or `undefined` into a list. */
export function listOf<Item>(value: Item | readonly Item[] | undefined): readonly Item[] {
  return value === undefined ? [] : Array.isArray(value) ? value : [value as Item];
}
