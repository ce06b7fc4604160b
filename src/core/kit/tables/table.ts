import {
  type Check,
  checkThat,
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
import { BUILT_IN_TABLES, type TableName } from './built-in';

/**
 * One row of a spawn table. Fields that it leaves out come from its rule. A row with only a `weight` spawns nothing.
 */
export interface TableRow {
  kind?: EntityKind;
  /** One variant, or a list to pick from with equal chances. */
  variant?: string | readonly string[];
  solid?: boolean;
  /** Merged over the rule's own `data`. */
  data?: EntityData;
  /** How likely it is, relative to the other rows: 1 by default. */
  weight?: number;
  /** The floors that it appears on: one, or `[first, last]`, where the last may be `Infinity`. */
  depth?: number | Range;
  /** How many spawn together, or in a loot table the quantity: 1 by default. */
  pack?: number | Range;
  /** What each member of the pack takes from the rule's `budget`: 1 by default. */
  cost?: number;
  /** Another table to roll on. */
  table?: Table;
  /** The loot that each entity holds. */
  holds?: Holdings;
}

/** A spawn table: a list of weighted rows, or the name of a built-in table. */
export type Table = readonly TableRow[] | TableName;

/** A loot table to roll on once, or `count` times. The results go into an entity's `data.holds`. */
export type Holdings = Table | { table: Table; count?: number | Range };

/** The fields of a spawn rule that have to do with spawn tables. */
export interface TableFields {
  /** The spawn table to roll on. Each roll spawns one row's pack. */
  table?: Table;
  /** What each entity holds, such as the loot of a chest. */
  holds?: Holdings;
  /** How many rolls to make in each room that suits the rule: a number, or a random one from `[least, most]`. */
  perRoom?: number | Range;
  /**
   * The most total `cost` to spawn: in each room with `perRoom`, and otherwise on the whole level. If the rule has no
   * other amount, it rolls until the budget is spent.
   */
  budget?: number;
}

const LARGEST_PACK = 24;
export const MOST_WEIGHT = 1_000_000;
const MOST_DRAWS = 1000;
const MOST_BUDGET = 1_000_000;
const MOST_ROWS = 10_000;
const MOST_NESTING = 8;
/** Stands for `Infinity`, which JSON cannot hold. No floor is deeper. */
const DEEPEST = 1_000_000_000;

/** Checks the fields of a rule that have to do with spawn tables, and returns a copy of the rule. */
export function parseTableFields<Rule extends TableFields>(rule: Rule, name: string): Rule {
  if (rule.perRoom !== undefined) parseRange(rule.perRoom, `${name}.perRoom`, 0, MOST_DRAWS);
  if (rule.budget !== undefined) parseInteger(rule.budget, `${name}.budget`, 0, MOST_BUDGET);
  return new TableReader().nested(rule, name, 0, false);
}

const ROW_CHECKS: Record<keyof TableRow, Check> = {
  kind: checkThat(
    (kind) => typeof kind === 'string' && kind !== '' && !isDoor({ kind }),
    "a name such as 'monster', and not 'door'",
  ),
  variant: parseTexts,
  solid: parseBoolean,
  data: (value, name) => parseRecord(value, name),
  weight: (value, name) => parseNumber(value, name, 0, MOST_WEIGHT),
  cost: (value, name) => parseInteger(value, name, 1, MOST_BUDGET),
  depth: () => {},
  pack: () => {},
  table: () => {},
  holds: () => {},
};

/** Counts the rows and the nesting as it reads, so that a table which contains itself is refused at once. */
class TableReader {
  private rows = 0;

  nested<Owner extends Pick<TableRow, 'table' | 'holds'>>(
    owner: Owner,
    name: string,
    level: number,
    isLoot: boolean,
  ): Owner {
    const { table, holds } = owner;
    const read = { ...owner };
    if (table !== undefined) read.table = this.table(table, `${name}.table`, level, isLoot);
    if (holds === undefined) return read;
    if (isLoot) throw new DungeonError(`Option "${name}.holds": what is held can hold nothing; use "table" to nest.`);
    if (!isCounted(holds)) return { ...read, holds: this.table(holds, `${name}.holds`, level, true) };
    parseRecord(holds, `${name}.holds`, ['table', 'count']);
    parseRange(holds.count ?? 1, `${name}.holds.count`, 0, MOST_DRAWS);
    return { ...read, holds: { ...holds, table: this.table(holds.table, `${name}.holds.table`, level, true) } };
  }

  private table(table: Table, name: string, level: number, isLoot: boolean): Table {
    if (typeof table === 'string') return parseChoice(table, name, Object.keys(BUILT_IN_TABLES) as TableName[]);
    if (!Array.isArray(table) || table.length === 0)
      throw refuse(name, "a list such as [{ variant: 'rat', weight: 2 }]", table);
    if (level === MOST_NESTING || (this.rows += table.length) > MOST_ROWS)
      throw new DungeonError(
        `Option "${name}": a rule's tables nest at most ${MOST_NESTING} deep, with ${MOST_ROWS} rows in all.`,
      );
    return Array.from(table, (given: TableRow, index) => {
      const at = `${name}[${index}]`;
      const row = this.nested(parseFields(given, at, ROW_CHECKS), at, level + 1, isLoot);
      if (row.pack !== undefined) parseRange(row.pack, `${at}.pack`, 1, isLoot ? MOST_BUDGET : LARGEST_PACK);
      if (row.depth === undefined) return row;
      const depth = Array.isArray(row.depth) && row.depth[1] === Infinity ? [row.depth[0], DEEPEST] : row.depth;
      return { ...row, depth: parseRange(depth, `${at}.depth`, 1, DEEPEST) };
    });
  }
}

export function isCounted(holds: Holdings): holds is Exclude<Holdings, Table> {
  return typeof holds === 'object' && holds !== null && !Array.isArray(holds);
}
