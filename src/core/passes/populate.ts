import { blocks, type Draft, Mark } from '../generation/draft';
import { Setback } from '../generation/setback';
import { inSlices, type Steps } from '../generation/steps';
import type { Random } from '../random/random';
import { countNearerThan, type Distances } from './distances';
import { bitsOf, placesAt } from './places';
import { entityOf, listOf, type PopulateRule } from './rules';
import type { Structure } from './structure';

/** Some cells by index, in reading order. */
interface CellList {
  cells: Int32Array;
  count: number;
}

/** The cells that are free before any rule has run, with the places that each is in. */
interface FreeCells extends CellList {
  places: Uint8Array;
}

type CellTest = (cell: number) => boolean;

/** Runs the rules in order. Each has dice of its own, so a new rule at the end moves nothing. */
export function* populate(
  draft: Draft,
  rules: readonly PopulateRule[],
  distances: Distances,
  structure: Structure,
): Steps {
  if (rules.length === 0) return;
  const { length } = distances.order;
  const free: FreeCells = { cells: new Int32Array(length), places: new Uint8Array(length), count: 0 };
  yield* inSlices(draft.marks.length, 1, (from, to) => findFree(draft, distances, free, from, to));
  const suited: CellList = { cells: new Int32Array(free.count), count: 0 };
  for (const [index, rule] of rules.entries()) {
    const random = draft.random.fork(`populate/${index}`);
    const tests = testsOf(draft, rule, distances, structure, random);
    suited.count = 0;
    yield* inSlices(free.count, 0.5 + tests.length, (from, to) => {
      const first = suited.count;
      findSuited(draft, rule, distances, free, suited, from, to);
      for (const test of tests) keepOnly(suited, first, test);
    });
    yield* applyRule(draft, rule, suited, random);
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

/** The conditions that most rules have, in one tight loop. */
function findSuited(
  { grid }: Draft,
  rule: PopulateRule,
  { steps }: Distances,
  free: FreeCells,
  suited: CellList,
  from: number,
  to: number,
): void {
  const { cells, places } = free;
  const bits = bitsOf(listOf(rule.place));
  const least = rule.minDistance ?? 0;
  const terrains = listOf(rule.on).map((name) => grid.palette.codeOf(name));
  const isUnderfoot = grid.palette.terrains.map((_, code) => terrains.length === 0 || terrains.includes(code));
  let { count } = suited;
  for (let i = from; i < to; i++) {
    const cell = cells[i];
    if ((places[i] & bits) === bits && steps[cell] >= least && isUnderfoot[grid.codes[cell]])
      suited.cells[count++] = cell;
  }
  suited.count = count;
}

/** The rarer conditions. */
function testsOf(
  { grid, width }: Draft,
  rule: PopulateRule,
  distances: Distances,
  { roomAt }: Structure,
  random: Random,
): CellTest[] {
  const { role, roomDepth, onMainPath, look, chance } = rule;
  const tests: CellTest[] = [];
  const roles = listOf<string | undefined>(role);
  const depths = listOf(roomDepth);
  const isDeepEnough = (depth: number = -1): boolean => depth >= depths[0] && depth <= depths[depths.length - 1];
  if (role !== undefined) tests.push((cell) => roles.includes(roomAt(cell)?.role));
  if (roomDepth !== undefined) tests.push((cell) => isDeepEnough(roomAt(cell)?.depth));
  if (onMainPath !== undefined) tests.push((cell) => roomAt(cell)?.onMainPath === onMainPath);
  if (look !== undefined) tests.push((cell) => grid.styleAt(cell % width, Math.floor(cell / width)) === look);
  if (typeof chance === 'number') tests.push(() => random.chance(chance));
  if (typeof chance === 'function') {
    tests.push((cell) => {
      const nearer = countNearerThan(distances, distances.steps[cell]);
      return random.chance(chance(nearer, nearer / distances.order.length));
    });
  }
  return tests;
}

function keepOnly(list: CellList, first: number, test: CellTest): void {
  const { cells, count } = list;
  let kept = first;
  for (let i = first; i < count; i++) if (test(cells[i])) cells[kept++] = cells[i];
  list.count = kept;
}

function* applyRule(draft: Draft, rule: PopulateRule, { cells, count }: CellList, random: Random): Steps {
  const [least, wanted] = rollAmount(rule, count, random);
  const blocking = blocks(rule);
  let placed = 0;
  let drawn = 0;
  // Cells are drawn by shuffling only as far as is needed.
  const drawSome = (): boolean => {
    for (const end = Math.min(count, drawn + 512); placed < wanted && drawn < end; drawn++) {
      const other = random.int(drawn, count - 1);
      const x = cells[other] % draft.width;
      const y = (cells[other] - x) / draft.width;
      cells[other] = cells[drawn];
      if (!draft.canPlace(x, y, blocking)) continue;
      draft.add(entityOf(rule, { x, y }, random));
      placed++;
    }
    return placed < wanted && drawn < count;
  };
  while (drawSome()) yield;
  if (placed >= least || rule.optional) return;
  throw new Setback(
    `Option "populate" asks for ${least} of "${rule.kind}", but only ${placed} fit${blocking ? ' without blocking a way' : ''}. ` +
      `Lower the ${rule.count === undefined ? '"density"' : '"count"'}, loosen "place" or "minDistance", or set "optional".`,
  );
}

/** How many there must be, and how many to try for. A rule by chance has already rolled for each of its cells. */
function rollAmount({ count, density }: PopulateRule, cells: number, random: Random): [least: number, wanted: number] {
  if (typeof count === 'number') return [count, count];
  if (count) return [count[0], random.int(...count)];
  return density === undefined ? [0, cells] : [Math.round(density * cells), Math.round(density * cells)];
}
