import { someCell } from '../../base/cells';
import { DungeonError } from '../../base/errors';
import { callGame } from '../../base/faults';
import { type Cell, stepsBetween } from '../../base/geometry';
import { hashAt } from '../../base/noise';
import { Patch } from '../../kit/patch';
import { placesAt } from '../../kit/placement/places';
import type { PopulateRule } from '../../kit/placement/rules';
import { Spawner } from '../../kit/placement/spawner';
import { squareFits } from '../../kit/stays-joined';
import { cornersCovering } from '../../kit/terrain/squares';
import type { NewEntity } from '../../model/entity';
import { isInRoom } from '../../model/room';
import type { StreamedLevel } from './streamed-level';

/** These need the whole level to be known. An `optional` rule with any of them places nothing. */
const FINITE_ONLY = ['count', 'roomDepth', 'onMainPath'] as const;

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
  private readonly spawners: readonly Spawner[];

  constructor(
    private readonly level: StreamedLevel,
    rules: readonly PopulateRule[],
  ) {
    this.spawners = rules.map((rule) => new Spawner(rule, level.grid.palette));
    this.salts = rules.map((_, index) => level.random.fork(`populate/${index}`).salt());
  }

  /** Gives `place` what goes on the walkable cells just found, one at a time, so that each sees those before it. */
  scatter(found: readonly Cell[], people: readonly Cell[], place: (entity: NewEntity) => void): void {
    const { level } = this;
    this.spawners.forEach((spawner, index) => {
      const { rule } = spawner;
      if (FINITE_ONLY.some((name) => rule[name] !== undefined)) return;
      const { chance = rule.density ?? 0 } = rule;
      const odds =
        typeof chance === 'function' ? (callGame(() => chance(level.discovered, level.progress)) ?? 0) : chance;
      for (const cell of found) {
        if (!(hashAt(this.salts[index], cell.x, cell.y) < odds && this.suits(spawner, cell, people))) continue;
        place(spawner.spawn(cell.x, cell.y, level.random.fork(`populate/${index}/${cell.x},${cell.y}`)));
      }
    });
  }

  private suits(spawner: Spawner, cell: Cell, people: readonly Cell[]): boolean {
    const { level } = this;
    const { x, y } = cell;
    const room = level.grid.chunkHolding(x, y).rooms.find((each) => isInRoom(each, x, y));
    const patch = Patch.around(level, cell);
    const places = placesAt(patch.grid, patch.marks.length >> 1, room ? 1 : 0, patch.passageWidth);
    const ground = {
      code: level.grid.codeAt(x, y),
      places,
      room,
      look: level.look,
      distance: stepsBetween(cell, level.start),
    };
    const middle = patch.width >> 1;
    if (!spawner.suits(ground) || !patch.occupy(people).heedMarks().canPlace(middle, middle, spawner.blocks))
      return false;
    const fits = (left: number, top: number): boolean => squareFits(patch.isOpen, left, top, patch.passageWidth);
    return !spawner.mustBeReached || someCell(cornersCovering({ x: middle, y: middle }, patch.passageWidth), fits);
  }
}
