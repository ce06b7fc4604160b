import { quote } from '../../base/errors';
import type { Random } from '../../base/random';
import type { Steps } from '../../base/steps';
import { AMOUNTS, type PopulateRule } from '../../kit/placement/rules';
import { Setback } from '../../kit/setback';
import { countNearerThanPlace } from '../../kit/terrain/distances';
import { blocks, type WorkingDraft } from '../../kit/working-draft';
import type { CellPool } from './cell-pool';

/** If a rule has a `chance`, keeps each cell of the pool with that chance. */
export function* keepByChance(pool: CellPool, draft: WorkingDraft, { chance }: PopulateRule, random: Random): Steps {
  const { distances: reach } = draft.walk!;
  if (typeof chance === 'number') yield* pool.keepOnly(() => random.chance(chance));
  if (typeof chance === 'function') {
    yield* pool.keepOnly((_, place) => {
      const nearer = countNearerThanPlace(reach, place);
      return random.chance(chance(nearer, nearer / reach.order.length));
    });
  }
}

/** How many there must be, and how many to try for. A rule by chance has already rolled for each of its cells. */
export function rollAmount(
  { count, density }: PopulateRule,
  cells: number,
  random: Random,
): [least: number, wanted: number] {
  if (typeof count === 'number') return [count, count];
  if (count) return [count[0], random.int(...count)];
  return density === undefined ? [0, cells] : [Math.round(density * cells), Math.round(density * cells)];
}

const CONDITIONS = ['minDistance', 'place', 'on', 'role', 'tags', 'roomDepth', 'onMainPath', 'look', 'biome'] as const;

export function shortfall(rule: PopulateRule, least: number, placed: number): Setback {
  const conditions = CONDITIONS.filter((name) => rule[name] !== undefined).map(
    (name) => `"${name}": ${quote(rule[name])}`,
  );
  const where = conditions.length > 0 ? ` with ${conditions.join(', ')}` : '';
  return new Setback(
    `Option "populate" asks for ${least} of "${rule.kind}", but only ${placed} fit${where}${blocks(rule) ? ' without blocking a way' : ''}. ` +
      `Lower the "${AMOUNTS.find((name) => rule[name] !== undefined)}", ${where && 'loosen the rule, '}or set "optional".`,
    { isNarrow: least - placed <= Math.max(1, least / 5) },
  );
}
