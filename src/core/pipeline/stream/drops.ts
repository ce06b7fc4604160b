import { someCell } from '../../base/cells';
import { DungeonError } from '../../base/errors';
import { callGame } from '../../base/faults';
import type { Cell } from '../../base/geometry';
import { hashAt } from '../../base/noise';
import { Patch } from '../../kit/patch';
import { needsTables, type PopulateRule } from '../../kit/placement/rules';
import { Spawner } from '../../kit/placement/spawner';
import { squareFits } from '../../kit/stays-joined';
import { cornersCovering } from '../../kit/terrain/squares';
import { mustBeReached, type NewEntity } from '../../model/entity';
import { blocks } from '../../kit/working-draft';
import { groundAt } from './ground';
import { PackPlans } from './pack-plans';
import type { StreamedLevel } from './streamed-level';

/** The first field of a rule that needs the whole level to be known. An `optional` rule with one places nothing. */
function finiteFieldOf(rule: PopulateRule): string | undefined {
  const fields = [
    'count',
    'roomDepth',
    'onMainPath',
    ...(rule.perRoom === undefined ? (['budget'] as const) : []),
  ] as const;
  return fields.find((name) => rule[name] !== undefined);
}

export function checkRules(rules: readonly PopulateRule[]): void {
  for (const rule of rules) {
    const unfit = !rule.optional && finiteFieldOf(rule);
    if (!unfit) continue;
    throw new DungeonError(
      `Option "populate": "${unfit}" for "${rule.kind}" needs the whole level, so it cannot go with "stream". Use "density", "chance" or "perRoom" without it.`,
    );
  }
}

/**
 * The spawn rules of a streamed level. Each is applied once to each cell, with random numbers that depend only on the
 * cell.
 */
export class Drops {
  private readonly salts: readonly number[];
  private readonly spawners: readonly Spawner[];
  private readonly canStream: readonly boolean[];
  private readonly plans: readonly (PackPlans | undefined)[];

  constructor(
    private readonly level: StreamedLevel,
    rules: readonly PopulateRule[],
  ) {
    this.spawners = rules.map((rule) => new Spawner(rule, level.grid.palette));
    this.canStream = rules.map((rule) => !finiteFieldOf(rule));
    this.salts = rules.map((_, index) => level.random.fork(`populate/${index}`).salt());
    this.plans = this.spawners.map((spawner, index) =>
      needsTables(spawner.rule) ? new PackPlans(level, spawner, `populate/${index}`, this.salts[index]) : undefined,
    );
  }

  /** Gives `place` what goes on the walkable cells just found, one at a time, so that each sees those before it. */
  scatter(found: readonly Cell[], people: readonly Cell[], place: (entity: NewEntity) => void): void {
    const { level } = this;
    this.spawners.forEach((spawner, index) => {
      const { rule } = spawner;
      if (!this.canStream[index]) return;
      const { chance = rule.density ?? 0 } = rule;
      const odds =
        typeof chance === 'function' ? (callGame(() => chance(level.discovered, level.progress)) ?? 0) : chance;
      const plans = this.plans[index];
      for (const cell of found) {
        const planned = plans?.at(cell, odds);
        if (plans ? !planned : !(hashAt(this.salts[index], cell.x, cell.y) < odds)) continue;
        if (!this.suits(spawner, planned ?? rule, cell, people)) continue;
        place(planned ?? spawner.spawn(cell.x, cell.y, level.random.fork(`populate/${index}/${cell.x},${cell.y}`)));
      }
    });
  }

  private suits(
    spawner: Spawner,
    thing: Pick<NewEntity, 'kind' | 'solid'>,
    cell: Cell,
    people: readonly Cell[],
  ): boolean {
    // Most rolls on land are for another biome, and that is the cheapest thing to ask.
    if (!spawner.suitsBiome(this.level.biomeAt(cell.x, cell.y)) || !spawner.suits(groundAt(this.level, cell)))
      return false;
    const patch = Patch.around(this.level, cell);
    const middle = patch.width >> 1;
    if (!patch.occupy(people).heedMarks().canPlace(middle, middle, blocks(thing))) return false;
    const fits = (left: number, top: number): boolean => squareFits(patch.isOpen, left, top, patch.passageWidth);
    return !mustBeReached(thing.kind) || someCell(cornersCovering({ x: middle, y: middle }, patch.passageWidth), fits);
  }
}
