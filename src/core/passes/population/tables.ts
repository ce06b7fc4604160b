import { type CellTest, someCell } from '../../base/cells';
import { around, type Box, type Cell } from '../../base/geometry';
import type { Random, Range } from '../../base/random';
import { finish, repeat, type Steps } from '../../base/steps';
import type { SharedSettings } from '../../kit/config';
import { findTravelledSquares } from '../../kit/placement/exits';
import { listOf, parseRules, type PopulateRule, populateOption } from '../../kit/placement/rules';
import type { Spawner } from '../../kit/placement/spawner';
import { DraftSite } from '../../kit/tables/draft-site';
import { Dealer, type Drawn, rangeOf } from '../../kit/tables/draw';
import { PackPlacer } from '../../kit/tables/packs';
import { parseTableFields } from '../../kit/tables/table';
import { cornersCovering } from '../../kit/terrain/squares';
import type { WorkingDraft } from '../../kit/working-draft';
import { mustBeReached } from '../../model/entity';
import { forEachRun, type Room } from '../../model/room';
import { keepByChance, rollAmount, shortfall } from './amounts';
import { CellPool } from './cell-pool';
import type { Tables } from './index';

/** The part behind a rule's `table`, `holds`, `perRoom` and `budget`. */
export const tables: Tables = {
  name: 'tables',
  options: { populate: { ...populateOption, parse } },
  runRule,
};

function parse(rules: SharedSettings['populate'] | false, name: string): SharedSettings['populate'] {
  return parseRules(rules, name).map((rule, index) =>
    rule === 'defaults' ? rule : parseTableFields(rule, `${name}[${index}]`),
  );
}

const DRAWS_A_SLICE = 256;

/** `pool` has the cells that suit the rule. A pack spreads over those alone. */
function* runRule(draft: WorkingDraft, spawner: Spawner, pool: CellPool, random: Random): Steps {
  const { rule } = spawner;
  const isSuited = draft.scratch.bytes(draft.marks.length);
  // Without a table there are no packs, and so no cell is tried that the pool did not give.
  if (rule.table === undefined && rule.perRoom === undefined) isSuited.fill(1);
  else yield* pool.keepOnly((cell) => (isSuited[cell] = 1) === 1);
  const site = new DraftSite(draft, suitsOf(draft, isSuited));
  const dealer = new Dealer(draft.depth, random);
  const drawsFrom = (cells: CellPool, amount: Range): Draws =>
    new Draws(draft, rule, new PackPlacer(site, dealer, rule, rule.budget), cells, amount, random);

  if (rule.perRoom === undefined) {
    yield* keepByChance(pool, draft, rule, random);
    for (const draws = drawsFrom(pool, rollAmount(rule, pool.count, random)); draws.makeSome();) yield;
    return;
  }
  const [least, most] = rangeOf(rule.perRoom);
  const [cells, places] = [draft.scratch.list(pool.count), draft.scratch.list(pool.count)];
  yield* repeat(draft.rooms.length, 400, (index) => {
    const room = draft.rooms[index];
    // A building counts as one room. A room inside it counts separately only if the rule names it.
    if (!spawner.suitsRoom(room) || (room.building && (rule.role ?? rule.tags) === undefined)) return;
    const count = gather(room, draft.width, isSuited, cells, places);
    if (count === 0 || count < least) return;
    const draws = drawsFrom(new CellPool(cells, places, count), [least, random.int(least, most)]);
    while (draws.makeSome());
  });
}

/** Lists the cells of a room that suit the rule, each with its index in the list, and returns their count. */
function gather(room: Room, stride: number, isSuited: Uint8Array, cells: Int32Array, places: Int32Array): number {
  if (!hasAny(room.interior, stride, isSuited)) return 0;
  let count = 0;
  forEachRun(room, (x, y, width, height) => {
    for (let first = y * stride + x; height > 0; height--, first += stride)
      for (let cell = first; cell < first + width; cell++) if (isSuited[cell]) cells[(places[count] = count++)] = cell;
  });
  return count;
}

/** Most rooms have no suited cell, and their boxes tell that more quickly than their masks. */
function hasAny({ x, y, width, height }: Box, stride: number, isSuited: Uint8Array): boolean {
  let any = 0;
  for (let first = (y * stride + x) | 0, rows = height | 0; rows > 0 && !any; rows--, first += stride)
    for (let cell = first, end = (first + width) | 0; cell < end; cell++) any |= isSuited[cell];
  return any !== 0;
}

/** A key or the like must also be where a wide hero can get to it. */
function suitsOf(draft: WorkingDraft, isSuited: Uint8Array): (x: number, y: number, drawn: Drawn) => boolean {
  const { width, passageWidth } = draft;
  let isTravelled: CellTest | undefined;
  return (x, y, { kind }) =>
    isSuited[y * width + x] === 1 &&
    (passageWidth === 1 ||
      !mustBeReached(kind) ||
      someCell(
        cornersCovering({ x, y }, passageWidth),
        (isTravelled ??= finish(findTravelledSquares(draft, draft.start))),
      ));
}

/** The rolls of one rule, on a level or in one room. */
class Draws {
  private made = 0;

  constructor(
    private readonly draft: WorkingDraft,
    private readonly rule: PopulateRule,
    private readonly placer: PackPlacer,
    private readonly pool: CellPool,
    /** How many there must be, and how many to try for. */
    private readonly amount: Range,
    private readonly random: Random,
  ) {}

  /** Returns whether there are more to make. */
  makeSome(): boolean {
    const { draft, rule, pool, random } = this;
    const [least, wanted] = this.amount;
    const nextCell = (): Cell | undefined => {
      const cell: number | undefined = pool.draw(1, random)[0];
      return cell === undefined ? undefined : { x: cell % draft.width, y: Math.floor(cell / draft.width) };
    };
    for (let left = DRAWS_A_SLICE; this.made < wanted && pool.count > 0; left--) {
      if (left === 0) return true;
      const before = draft.entities.length;
      const outcome = this.placer.place(nextCell);
      if (outcome === 'spent') return false;
      if (outcome === 'placed') this.made++;
      // The end of a wide passage is several cells, but gets only one entity, as a narrow one does.
      if (draft.entities.length > before && listOf(rule.place).includes('deadEnd'))
        draft.keepClear(around(draft.entities[before], draft.passageWidth - 1));
    }
    if (this.made < least && !rule.optional) throw shortfall(rule, least, this.made);
    return false;
  }
}
