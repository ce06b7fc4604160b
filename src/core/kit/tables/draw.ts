import type { Random, Range } from '../../base/random';
import { type HeldThing, isSolidByDefault, type StandingEntity } from '../../model/entity';
import { copyData } from '../../model/record/data';
import { BUILT_IN_TABLES, type TableName } from './built-in';
import { type Holdings, isCounted, type Table, type TableRow } from './table';

/** The row that a roll picked, with the fields that it inherits from its rule and from the rows that led to it. */
export interface Drawn extends Pick<TableRow, 'variant' | 'data' | 'holds'> {
  readonly kind: string;
  readonly solid: boolean;
  readonly pack: Range;
  readonly cost: number;
}

export function rangeOf(amount: number | Range): Range {
  return typeof amount === 'number' ? [amount, amount] : amount;
}

/** For each built-in table, a cache of the rows that it offers at the depth where it was last used. */
const lastOffers = /* @__PURE__ */ new Map<TableName, { depth: number; rows: readonly TableRow[] }>();

/** Rolls on spawn tables for one floor. */
export class Dealer {
  constructor(
    private readonly depth: number,
    readonly random: Random,
  ) {}

  /**
   * Picks a row that `budget` can pay for. Returns `'nothing'` if that row spawns nothing, and `undefined` if there is
   * no such row.
   */
  draw(rule: TableRow, budget: number): Drawn | 'nothing' | undefined {
    if (!this.canDraw(rule, budget)) return undefined;
    let { kind = 'item', variant, solid, data, holds, pack = 1, cost = 1 } = rule;
    for (let { table } = rule; table !== undefined;) {
      const row = this.pickRow(table, budget, rangeOf(pack)[0], cost);
      table = row.table;
      if ((row.kind ?? row.variant ?? row.data ?? row.holds ?? table) === undefined) return 'nothing';
      // A row with a different kind does not inherit `variant` or `solid`.
      if (row.kind !== undefined && row.kind !== kind) variant = solid = undefined;
      data = data && row.data ? { ...data, ...row.data } : (row.data ?? data);
      ({ kind = kind, variant = variant, solid = solid, holds = holds, pack = pack, cost = cost } = row);
    }
    return { kind, variant, solid: solid ?? isSolidByDefault(kind), data, holds, pack: rangeOf(pack), cost };
  }

  /** Makes one member of a pack, at a cell. */
  make({ kind, variant, solid, data: given, holds }: Drawn, x: number, y: number): StandingEntity {
    const data = copyData(given, 'The data of a rule');
    if (holds !== undefined) data.holds = this.fill(holds);
    return { kind, variant: this.pick(variant), x, y, solid, data };
  }

  /** Rolls the loot that one entity holds. */
  fill(holds: Holdings): HeldThing[] {
    const { table, count = 1 } = isCounted(holds) ? holds : { table: holds };
    const things: HeldThing[] = [];
    const range = rangeOf(count);
    for (let left = this.random.int(range[0], range[1]); left > 0; left--) {
      const drawn = this.draw({ table }, Infinity);
      if (typeof drawn !== 'object') continue;
      const { kind, variant, pack } = drawn;
      const thing = { kind, variant: this.pick(variant), count: this.random.int(pack[0], pack[1]) };
      things.push(drawn.data ? { ...thing, data: copyData(drawn.data, 'The data of a rule') } : thing);
    }
    return things;
  }

  private pick(variant: TableRow['variant'] = ''): string {
    return typeof variant === 'string' ? variant : this.random.pick(variant);
  }

  private canDraw(rule: TableRow, budget: number): boolean {
    const { table, depth } = rule;
    return typeof table === 'string' && budget === Infinity && depth === undefined
      ? this.offersOf(table).length > 0
      : this.isOnOffer(rule, budget, 1, 1);
  }

  private pickRow(table: Table, budget: number, least: number, cost: number): TableRow {
    const { random } = this;
    if (typeof table === 'string' && budget === Infinity) return random.pickByWeight(this.offersOf(table), weightOf)!;
    return random.pickByWeight(rowsOf(table), (row) => (this.isOnOffer(row, budget, least, cost) ? weightOf(row) : 0))!;
  }

  /** The rows of a built-in table that may be picked on this floor, ignoring their cost. */
  private offersOf(name: TableName): readonly TableRow[] {
    const known = lastOffers.get(name);
    if (known?.depth === this.depth) return known.rows;
    const rows = BUILT_IN_TABLES[name].filter((row) => this.isOnOffer(row, Infinity, 1, 1));
    lastOffers.set(name, { depth: this.depth, rows });
    return rows;
  }

  /** `least` and `usualCost` are the pack size and the cost that the row inherits from the rows that led to it. */
  private isOnOffer(row: TableRow, budget: number, least: number, usualCost: number): boolean {
    const { depth, table, pack = least, cost = usualCost } = row;
    const fewest = typeof pack === 'number' ? pack : pack[0];
    const isHere =
      typeof depth === 'object'
        ? this.depth >= depth[0] && this.depth <= depth[1]
        : (depth ?? this.depth) === this.depth;
    if (!isHere || table === undefined) return isHere && fewest * cost <= budget;
    return rowsOf(table).some((each) => each.weight !== 0 && this.isOnOffer(each, budget, fewest, cost));
  }
}

function weightOf({ weight = 1 }: TableRow): number {
  return weight;
}

function rowsOf(table: Table): readonly TableRow[] {
  return typeof table === 'string' ? BUILT_IN_TABLES[table] : table;
}
