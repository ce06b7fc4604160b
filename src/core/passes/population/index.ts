import { someCell } from '../../base/cells';
import { leftOut } from '../../base/errors';
import type { Random } from '../../base/random';
import { repeat, type Steps } from '../../base/steps';
import type { CorePart } from '../../kit/part';
import { definePass } from '../../kit/pass';
import { digAlcove } from '../../kit/placement/alcoves';
import { findTravelledSquares } from '../../kit/placement/exits';
import { valuesByRoom } from '../../kit/placement/room-values';
import { needsTables, rulesOf } from '../../kit/placement/rules';
import { Spawner } from '../../kit/placement/spawner';
import { cornersCovering } from '../../kit/terrain/squares';
import { working, type WorkingDraft } from '../../kit/working-draft';
import { keepByChance, rollAmount, shortfall } from './amounts';
import { CellPool } from './cell-pool';
import { FreeCells } from './free-cells';

const DRAWS_A_SLICE = 512;

/** The part that runs the rules which need tables. */
export interface Tables extends CorePart {
  runRule(draft: WorkingDraft, spawner: Spawner, pool: CellPool, random: Random): Steps;
}

/**
 * Fills the slots of prefabs, and then runs the spawn rules in order, so that adding a rule at the end moves nothing
 * else.
 */
export const population = definePass({
  name: 'populate',
  phase: 'furnish',
  *run(given) {
    const draft = working(given);
    const { slots, request } = draft;
    const slotRandom = draft.random.fork('slots');
    yield* repeat(slots.length, 50, (index) => slots[index].fill(draft, slots[index], slotRandom));
    const rules = rulesOf(request!);
    if (rules.length === 0) return;
    const spawners = rules.map((rule) => new Spawner(rule, draft.grid.palette));
    const tables = draft.parts.find(({ name }) => name === 'tables') as Tables | undefined;
    if (!tables && request!.settings.populate.some((rule) => rule !== 'defaults' && needsTables(rule)))
      throw leftOut('The part "tables"', 'tables', 'parts');
    const random = draft.random.fork('populate');
    const free = yield* FreeCells.of(draft, draft.walk!.distances);
    for (const spawner of spawners) {
      const { rule } = spawner;
      const pool = new CellPool(draft.walk!.distances.order, free.cells, free.gather(spawner));
      yield* draft.scratch.during(() => narrow(pool, draft, spawner));
      // Without the part `tables`, a generator's own rule falls back on its `variant`, and a rule with `perRoom` places
      // nothing.
      if (tables && needsTables(rule)) yield* draft.scratch.during(() => tables.runRule(draft, spawner, pool, random));
      else if (rule.perRoom === undefined) yield* runRule(draft, spawner, pool, random);
    }
  },
});

function* runRule(draft: WorkingDraft, spawner: Spawner, pool: CellPool, random: Random): Steps {
  const { rule } = spawner;
  if (rule.chance !== undefined) yield* keepByChance(pool, draft, rule, random);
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

/** Tries one batch of random cells, and returns how many of them got an entity. The others are added to `refused`. */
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

/** Applies those of a rule's conditions that `FreeCells` does not sort by. */
function* narrow(pool: CellPool, draft: WorkingDraft, spawner: Spawner): Steps {
  const { grid, width, passageWidth } = draft;
  const { look } = spawner.rule;
  if (spawner.asksOfRooms) {
    const isSuited = yield* valuesByRoom(draft, (room) => Number(spawner.suitsRoom(room)));
    yield* pool.keepOnly((cell) => isSuited[cell] === 1);
  }
  if (look !== undefined) {
    const { styles } = grid;
    const isSuited = [draft.look, ...(styles?.names ?? [])].map((name) => spawner.suitsLook(name));
    yield* pool.keepOnly((cell) => isSuited[styles ? styles.cells[cell] : 0]);
  }
  if (spawner.rule.biome) {
    const { biomes } = grid;
    const isSuited = (biomes?.names ?? [draft.request!.settings.biome]).map((name) => spawner.suitsBiome(name));
    yield* pool.keepOnly((cell) => isSuited[biomes?.cells[cell] ?? 0]);
  }
  if (spawner.mustBeReached && passageWidth > 1) {
    const isTravelled = yield* findTravelledSquares(draft, draft.start);
    yield* pool.keepOnly((cell) =>
      someCell(cornersCovering({ x: cell % width, y: Math.floor(cell / width) }, passageWidth), isTravelled),
    );
  }
}
