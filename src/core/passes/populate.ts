import { quote } from '../errors';
import { blocks, type Draft } from '../generation/draft';
import { Setback } from '../generation/setback';
import { inSlices, type Steps } from '../generation/steps';
import { isSolidByDefault } from '../level/entity';
import type { Room } from '../level/room';
import type { Random } from '../random/random';
import { copyData } from '../save/data';
import { digAlcove } from './alcoves';
import { countNearerThanPlace, type Reach } from './distances';
import { FreeCells } from './free-cells';
import { roomMask } from './room-mask';
import { entityOf, listOf, pickVariant, type PopulateRule } from './rules';

const DRAWS_A_SLICE = 512;

/** Runs the rules in order, so a new rule at the end moves nothing. */
export function* populate(draft: Draft, rules: readonly PopulateRule[], reach: Reach): Steps {
  if (rules.length === 0) return;
  const random = draft.random.fork('populate');
  const free = yield* FreeCells.of(draft, reach);
  for (const rule of rules) {
    const hat = new Hat(reach.order, free.cells, free.gather(rule));
    yield* draft.scratch.during(() => narrow(hat, draft, rule, reach, random));
    const [least, wanted] = rollAmount(rule, hat.count, random);
    const refused: number[] = [];
    let placed = 0;
    do {
      if (hat.count > DRAWS_A_SLICE * 8) yield;
      placed += placeSome(draft, rule, hat, wanted - placed, random, refused);
    } while (placed < wanted && hat.count > 0);
    if (rule.optional) continue;
    for (let next = 0; placed < least && blocks(rule) && next < refused.length; next++) {
      const alcove = digAlcove(draft, { x: refused[next] % draft.width, y: Math.floor(refused[next] / draft.width) });
      if (alcove) placed += Number(!!draft.add(entityOf(rule, alcove, random)));
      if (next % DRAWS_A_SLICE === 0) yield;
    }
    if (placed < least) throw shortfall(rule, least, placed);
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
    { isNarrow: least - placed <= Math.max(1, least / 5) },
  );
}

/** Cells to draw from at random, each once. They are held as places in `order`. */
class Hat {
  constructor(
    private readonly order: Int32Array,
    private readonly places: Int32Array,
    public count: number,
  ) {}

  keepOnly(test: (cell: number, place: number) => boolean): Steps {
    const { count } = this;
    this.count = 0;
    return inSlices(count, 2, (from, to) => this.sift(from, to, test));
  }

  /** Drawn together, the cells of a large map are fetched from memory side by side. */
  draw(most: number, random: Random): number[] {
    const { places } = this;
    const cells: number[] = [];
    while (cells.length < most && this.count > 0) {
      const drawn = random.int(0, --this.count);
      cells.push(this.order[places[drawn]]);
      places[drawn] = places[this.count];
    }
    return cells;
  }

  private sift(from: number, to: number, test: (cell: number, place: number) => boolean): void {
    const { order, places } = this;
    for (let i = from; i < to; i++) if (test(order[places[i]], places[i])) places[this.count++] = places[i];
  }
}

/** Draws a slice of cells at most, and returns how many of them took an entity. The others join `refused`. */
function placeSome(
  draft: Draft,
  rule: PopulateRule,
  hat: Hat,
  wanted: number,
  random: Random,
  refused: number[],
): number {
  const { kind, variant, data, solid = isSolidByDefault(kind) } = rule;
  const blocking = blocks(rule);
  let placed = 0;
  for (const cell of hat.draw(Math.min(DRAWS_A_SLICE, wanted), random)) {
    const y = (cell / draft.width) | 0;
    const x = cell - y * draft.width;
    if (!draft.canPlace(x, y, blocking)) {
      refused.push(cell);
      continue;
    }
    draft.put(kind, pickVariant(variant, random), x, y, solid, copyData(data, 'The data of a rule'));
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
function* narrow(hat: Hat, draft: Draft, rule: PopulateRule, reach: Reach, random: Random): Steps {
  const { grid, width } = draft;
  const { role, roomDepth, onMainPath, look, chance } = rule;
  if (role !== undefined || roomDepth !== undefined || onMainPath !== undefined) {
    const isSuited = yield* roomMask(draft, (room) => Number(suitsRoom(rule, room)));
    yield* hat.keepOnly((cell) => isSuited[cell] === 1);
  }
  if (look !== undefined) yield* hat.keepOnly((cell) => grid.styleAt(cell % width, Math.floor(cell / width)) === look);
  if (typeof chance === 'number') yield* hat.keepOnly(() => random.chance(chance));
  if (typeof chance === 'function') {
    yield* hat.keepOnly((_, place) => {
      const nearer = countNearerThanPlace(reach, place);
      return random.chance(chance(nearer, nearer / reach.order.length));
    });
  }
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
