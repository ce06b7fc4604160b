import { blocks, type Draft, Mark } from '../generation/draft';
import { Setback } from '../generation/setback';
import { inSlices, repeat, type Steps } from '../generation/steps';
import type { Random } from '../random/random';
import type { Distances } from './distances';
import { bitsOf, placesAt } from './places';
import { entityOf, listOf, type PopulateRule } from './rules';

/** The cells that are free before any rule has run, in reading order, with the places that each is in. */
interface FreeCells {
  cells: Int32Array;
  places: Uint8Array;
  count: number;
}

/** Runs the rules in order. Each has dice of its own, so a new rule at the end moves nothing. */
export function* populate(draft: Draft, rules: readonly PopulateRule[], distances: Distances): Steps {
  if (rules.length === 0) return;
  const { length } = distances.order;
  const free: FreeCells = { cells: new Int32Array(length), places: new Uint8Array(length), count: 0 };
  yield* inSlices(draft.marks.length, 1, (from, to) => findFree(draft, distances, free, from, to));
  const suited = new Int32Array(free.count);
  for (const [index, rule] of rules.entries()) {
    let count = 0;
    yield* inSlices(free.count, 0.5, (from, to) => {
      count = findSuited(draft, rule, distances, free, suited, count, from, to);
    });
    yield* applyRule(draft, rule, suited.subarray(0, count), draft.random.fork(`populate/${index}`));
  }
}

function findFree(
  { marks, grid, passageWidth }: Draft,
  { steps }: Distances,
  free: FreeCells,
  from: number,
  to: number,
): void {
  const { cells, places } = free;
  let { count } = free;
  for (let cell = from; cell < to; cell++) {
    if (steps[cell] === 0 || marks[cell] & (Mark.Taken | Mark.Clear)) continue;
    cells[count] = cell;
    places[count++] = placesAt(grid, cell, (marks[cell] & Mark.Room) !== 0, passageWidth);
  }
  free.count = count;
}

function findSuited(
  { grid }: Draft,
  rule: PopulateRule,
  { steps }: Distances,
  { cells, places }: FreeCells,
  suited: Int32Array,
  count: number,
  from: number,
  to: number,
): number {
  const bits = bitsOf(listOf(rule.place));
  const least = rule.minDistance ?? 0;
  const terrains = rule.on && listOf(rule.on).map((name) => grid.palette.codeOf(name));
  for (let i = from; i < to; i++) {
    if ((places[i] & bits) !== bits || steps[cells[i]] < least) continue;
    if (!terrains || terrains.includes(grid.codes[cells[i]])) suited[count++] = cells[i];
  }
  return count;
}

function* applyRule(draft: Draft, rule: PopulateRule, suited: Int32Array, random: Random): Steps {
  const [least, wanted] = yield* rollAmount(rule, suited.length, random);
  const blocking = blocks(rule);
  let placed = 0;
  // Cells are drawn by shuffling only as far as is needed.
  for (let drawn = 0; placed < wanted && drawn < suited.length; drawn++) {
    const other = random.int(drawn, suited.length - 1);
    const x = suited[other] % draft.width;
    const y = (suited[other] - x) / draft.width;
    suited[other] = suited[drawn];
    if (draft.canPlace(x, y, blocking)) {
      draft.add(entityOf(rule, { x, y }, random));
      placed++;
    }
    if (drawn % 512 === 511) yield;
  }
  if (placed >= least || rule.optional) return;
  throw new Setback(
    `Option "populate" asks for ${least} of "${rule.kind}", but only ${placed} fit${blocking ? ' without blocking a way' : ''}. ` +
      `Lower the ${rule.count === undefined ? '"density"' : '"count"'}, loosen "place" or "minDistance", or set "optional".`,
  );
}

/** How many there must be, and how many to try for. */
function* rollAmount({ count, density, chance }: PopulateRule, cells: number, random: Random): Steps<[number, number]> {
  if (typeof count === 'number') return [count, count];
  if (count) return [count[0], random.int(...count)];
  if (density !== undefined) return [Math.round(density * cells), Math.round(density * cells)];
  // A finite level is populated before any of it is discovered.
  const probability = typeof chance === 'function' ? chance(0, 0) : (chance ?? 0);
  let hits = 0;
  yield* repeat(cells, 1, () => (hits += Number(random.chance(probability))));
  return [0, hits];
}
