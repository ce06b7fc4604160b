import { someCell } from '../../base/cells';
import { quote } from '../../base/errors';
import type { Random } from '../../base/random';
import type { Steps } from '../../base/steps';
import { definePass } from '../../kit/pass';
import { digAlcove } from '../../kit/placement/alcoves';
import { findTravelledSquares } from '../../kit/placement/exits';
import { valuesByRoom } from '../../kit/placement/room-values';
import { type PopulateRule, rulesOf } from '../../kit/placement/rules';
import { Spawner } from '../../kit/placement/spawner';
import { defaultSlotRules, fillSlots } from '../../kit/prefab/slots';
import { Setback } from '../../kit/setback';
import { countNearerThanPlace } from '../../kit/terrain/distances';
import { cornersCovering } from '../../kit/terrain/squares';
import { blocks, working, type WorkingDraft } from '../../kit/working-draft';
import { CellPool } from './cell-pool';
import { FreeCells } from './free-cells';

const DRAWS_A_SLICE = 512;

/** Fills the slots of pieces, and then runs the rules in order, so a new rule at the end moves nothing. */
export const population = definePass({
  name: 'populate',
  phase: 'furnish',
  *run(given, settings) {
    const draft = working(given);
    const request = draft.request!;
    yield* fillSlots(draft, defaultSlotRules(settings));
    const rules = rulesOf(request);
    if (rules.length === 0) return;
    const spawners = rules.map((rule) => new Spawner(rule, draft.grid.palette));
    const random = draft.random.fork('populate');
    const free = yield* FreeCells.of(draft, draft.walk!.distances);
    for (const spawner of spawners) yield* runRule(draft, spawner, free, random);
  },
});

function* runRule(draft: WorkingDraft, spawner: Spawner, free: FreeCells, random: Random): Steps {
  const { rule } = spawner;
  const pool = new CellPool(draft.walk!.distances.order, free.cells, free.gather(spawner));
  yield* draft.scratch.during(() => narrow(pool, draft, spawner, random));
  const [least, wanted] = rollAmount(rule, pool.count, random);
  const refused: number[] = [];
  let placed = 0;
  do {
    if (pool.count > DRAWS_A_SLICE * 8) yield;
    placed += placeSome(draft, spawner, pool, wanted - placed, random, refused);
  } while (placed < wanted && pool.count > 0);
  if (rule.optional) return;
  for (let next = 0; placed < least && spawner.blocks && next < refused.length; next++) {
    const alcove = digAlcove(draft, { x: refused[next] % draft.width, y: Math.floor(refused[next] / draft.width) });
    if (alcove) placed += Number(!!draft.add(spawner.spawn(alcove.x, alcove.y, random)));
    if (next % DRAWS_A_SLICE === 0) yield;
  }
  if (placed < least) throw shortfall(rule, least, placed);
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
    { isNarrow: least - placed <= Math.max(1, least / 5) },
  );
}

/** Draws a slice of cells at most, and returns how many of them took an entity. The others join `refused`. */
function placeSome(
  draft: WorkingDraft,
  spawner: Spawner,
  pool: CellPool,
  wanted: number,
  random: Random,
  refused: number[],
): number {
  let placed = 0;
  for (const cell of pool.draw(Math.min(DRAWS_A_SLICE, wanted), random)) {
    const y = (cell / draft.width) | 0;
    const x = cell - y * draft.width;
    if (!draft.canPlace(x, y, spawner.blocks)) {
      refused.push(cell);
      continue;
    }
    const { kind, variant, solid, data } = spawner.spawn(x, y, random);
    draft.put(kind, variant, x, y, solid, data);
    if (spawner.mustBeReached) draft.keepPassable({ x, y });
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

/** Applies those of a rule's conditions that `FreeCells` does not sort by. */
function* narrow(pool: CellPool, draft: WorkingDraft, spawner: Spawner, random: Random): Steps {
  const { grid, width, passageWidth } = draft;
  const { distances: reach } = draft.walk!;
  const { look, chance } = spawner.rule;
  if (spawner.asksOfRooms) {
    const isSuited = yield* valuesByRoom(draft, (room) => Number(spawner.suitsRoom(room)));
    yield* pool.keepOnly((cell) => isSuited[cell] === 1);
  }
  if (look !== undefined) {
    const { styles } = grid;
    const isSuited = [draft.look, ...(styles?.names ?? [])].map((name) => spawner.suitsLook(name));
    yield* pool.keepOnly((cell) => isSuited[styles ? styles.cells[cell] : 0]);
  }
  if (spawner.mustBeReached && passageWidth > 1) {
    const isTravelled = yield* findTravelledSquares(draft, draft.start);
    yield* pool.keepOnly((cell) =>
      someCell(cornersCovering({ x: cell % width, y: Math.floor(cell / width) }, passageWidth), isTravelled),
    );
  }
  if (typeof chance === 'number') yield* pool.keepOnly(() => random.chance(chance));
  if (typeof chance === 'function') {
    yield* pool.keepOnly((_, place) => {
      const nearer = countNearerThanPlace(reach, place);
      return random.chance(chance(nearer, nearer / reach.order.length));
    });
  }
}
