import { DungeonError } from '../errors';
import { callGame } from '../faults';
import { blocks } from '../generation/draft';
import type { NewEntity } from '../level/entity';
import { bitsOf, placesAt } from '../passes/places';
import { entityOf, listOf, type PopulateRule } from '../passes/rules';
import { hashAt } from '../random/noise';
import { type Cell, contains, stepsBetween } from '../space/geometry';
import { Patch } from './patch';
import type { StreamedLevel } from './streamed-level';

/** These need the whole level to be known. An `optional` rule with any of them places nothing. */
const FINITE_ONLY = ['count', 'roomDepth', 'onMainPath', 'look'] as const;

export function checkRules(rules: readonly PopulateRule[]): void {
  for (const rule of rules) {
    const unfit = !rule.optional && FINITE_ONLY.find((name) => rule[name] !== undefined);
    if (!unfit) continue;
    throw new DungeonError(
      `Option "populate": "${unfit}" for "${rule.kind}" needs the whole level, so it cannot go with "stream". Use "density" or "chance" without it.`,
    );
  }
}

/** The `populate` rules of a streamed level. Each rolls once for each cell, with dice that depend on the cell alone. */
export class Drops {
  private readonly salts: readonly number[];

  constructor(
    private readonly level: StreamedLevel,
    private readonly rules: readonly PopulateRule[],
  ) {
    this.salts = rules.map((_, index) => level.random.fork(`populate/${index}`).salt());
  }

  /** Gives `place` what goes on the walkable cells just found, one at a time, so that each sees those before it. */
  scatter(found: readonly Cell[], people: readonly Cell[], place: (entity: NewEntity) => void): void {
    const { level } = this;
    this.rules.forEach((rule, index) => {
      if (FINITE_ONLY.some((name) => rule[name] !== undefined)) return;
      const { chance = rule.density ?? 0 } = rule;
      const odds =
        typeof chance === 'function' ? (callGame(() => chance(level.discovered, level.progress)) ?? 0) : chance;
      for (const cell of found) {
        if (!(hashAt(this.salts[index], cell.x, cell.y) < odds && this.suits(rule, cell, people))) continue;
        place(entityOf(rule, cell, level.random.fork(`populate/${index}/${cell.x},${cell.y}`)));
      }
    });
  }

  private suits(rule: PopulateRule, cell: Cell, people: readonly Cell[]): boolean {
    const { level } = this;
    if (stepsBetween(cell, level.start) < (rule.minDistance ?? 0)) return false;
    if (rule.on !== undefined && !listOf(rule.on).includes(level.terrainAt(cell.x, cell.y))) return false;
    const room = level.grid
      .chunkHolding(cell.x, cell.y)
      .rooms.find(({ interior }) => contains(interior, cell.x, cell.y));
    if (rule.role !== undefined && !listOf<string | undefined>(rule.role).includes(room?.role)) return false;
    const patch = Patch.around(level, cell);
    const bits = bitsOf(listOf(rule.place));
    const middle = patch.width >> 1;
    if ((placesAt(patch.grid, patch.marks.length >> 1, room ? 1 : 0, patch.passageWidth) & bits) !== bits) return false;
    return patch.occupy(people).heedMarks().canPlace(middle, middle, blocks(rule));
  }
}
