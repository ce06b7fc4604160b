import { quote } from '../errors';
import { blocks, type Draft } from '../generation/draft';
import { Setback } from '../generation/setback';
import { inSlices, type Steps } from '../generation/steps';
import { isSolidByDefault } from '../level/entity';
import type { Room } from '../level/room';
import type { Random } from '../random/random';
import { countNearerThan, type Distances } from './distances';
import { FreeCells } from './free-cells';
import { copyOf, listOf, pickVariant, type PopulateRule } from './rules';
import type { Structure } from './structure';

type IndexTest = (cell: number) => boolean;

const DRAWS_A_SLICE = 512;

/** Runs the rules in order, so a new rule at the end moves nothing. */
export function* populate(
  draft: Draft,
  rules: readonly PopulateRule[],
  distances: Distances,
  structure: Structure,
): Steps {
  if (rules.length === 0) return;
  const random = draft.random.fork('populate');
  const free = yield* FreeCells.of(draft, distances);
  const cells = draft.scratch.ints(distances.order.length);
  for (const rule of rules) {
    const hat = new Hat(cells, free.gather(rule, cells));
    for (const test of testsOf(draft, rule, distances, structure, random)) yield* hat.keepOnly(test);
    const [least, wanted] = rollAmount(rule, hat.count, random);
    let placed = 0;
    do {
      if (hat.count > DRAWS_A_SLICE * 8) yield;
      placed += placeSome(draft, rule, hat, wanted - placed, random);
    } while (placed < wanted && hat.count > 0);
    if (placed < least && !rule.optional) throw shortfall(rule, least, placed);
  }
}

const CONDITIONS = ['minDistance', 'place', 'on', 'role', 'roomDepth', 'onMainPath', 'look'] as const;

function shortfall(rule: PopulateRule, least: number, placed: number): Setback {
  const conditions = CONDITIONS.filter((name) => rule[name] !== undefined).map(
    (name) => `"${name}": ${quote(rule[name])}`,
  );
  const where = conditions.length > 0 ? ` with ${conditions.join(', ')}` : '';
  return new Setback(
    `Option "populate" asks for ${least} of "${rule.kind}", but only ${placed} fit${where}${blocks(rule) ? ' without blocking a way' : ''}. ` +
      `Lower the ${rule.count === undefined ? '"density"' : '"count"'}, ${where && 'loosen the rule, '}or set "optional".`,
  );
}

/** Cells to draw from at random, each once. */
class Hat {
  constructor(
    private readonly cells: Int32Array,
    public count: number,
  ) {}

  keepOnly(test: IndexTest): Steps {
    const { cells, count } = this;
    this.count = 0;
    return inSlices(count, 2, (from, to) => {
      for (let i = from; i < to; i++) if (test(cells[i])) cells[this.count++] = cells[i];
    });
  }

  draw(random: Random): number {
    const place = random.int(0, --this.count);
    const cell = this.cells[place];
    this.cells[place] = this.cells[this.count];
    return cell;
  }
}

/** Draws a slice of cells at most, and returns how many of them took an entity. */
function placeSome(draft: Draft, rule: PopulateRule, hat: Hat, wanted: number, random: Random): number {
  const { kind, variant, data, solid = isSolidByDefault(kind) } = rule;
  const blocking = blocks(rule);
  let placed = 0;
  for (let drawn = 0; drawn < DRAWS_A_SLICE && placed < wanted && hat.count > 0; drawn++) {
    const cell = hat.draw(random);
    const y = (cell / draft.width) | 0;
    const x = cell - y * draft.width;
    if (!draft.canPlace(x, y, blocking)) continue;
    draft.put(kind, pickVariant(variant, random), x, y, solid, copyOf(data));
    placed++;
  }
  return placed;
}

/** How many there must be, and how many to try for. A rule by chance has already rolled for each of its cells. */
function rollAmount({ count, density }: PopulateRule, cells: number, random: Random): [least: number, wanted: number] {
  if (typeof count === 'number') return [count, count];
  if (count) return [count[0], random.int(...count)];
  return density === undefined ? [0, cells] : [Math.round(density * cells), Math.round(density * cells)];
}

/** Tests for those of a rule's conditions that `FreeCells` does not sort by. */
function testsOf(
  { grid, width }: Draft,
  rule: PopulateRule,
  distances: Distances,
  structure: Structure,
  random: Random,
): IndexTest[] {
  const { role, roomDepth, onMainPath, look, chance } = rule;
  const tests: IndexTest[] = [];
  if (role !== undefined || roomDepth !== undefined || onMainPath !== undefined) {
    tests.push(structure.isInRoom((room) => suitsRoom(rule, room)));
  }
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

function suitsRoom({ role, roomDepth, onMainPath }: PopulateRule, room: Room): boolean {
  const depths = listOf(roomDepth);
  const { depth = 0 } = room;
  return (
    (role === undefined || listOf<string | undefined>(role).includes(room.role)) &&
    (roomDepth === undefined || (depth >= depths[0] && depth <= depths[depths.length - 1])) &&
    (onMainPath === undefined || room.onMainPath === onMainPath)
  );
}
