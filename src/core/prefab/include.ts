import { DungeonError, quote } from '../errors';
import type { SharedSettings } from '../generation/config';
import { type Draft, Mark } from '../generation/draft';
import {
  option,
  parseBoolean,
  parseChoice,
  parseInteger,
  parseRange,
  parseRecord,
  refuse,
} from '../generation/options';
import { Setback } from '../generation/setback';
import type { Steps } from '../generation/steps';
import { isStairsDown } from '../level/entity';
import { canHoldExit } from '../passes/exits';
import { isDiggable } from '../passes/tunnels';
import type { Random, Range } from '../random/random';
import { everyCell, forEachCell } from '../space/cells';
import { around, type Box, type Cell, grow, intersect, stepsBetween } from '../space/geometry';
import { squareFits } from '../space/stays-joined';
import type { Doorway } from './doorways';
import type { Prefab } from './prefab';
import { type Shape, shapesOf } from './shape';
import { parsePrefab, prefabOf } from './shipped';
import { openDoorway, placed, placedCell, type Placing, placingAt, stamp } from './stamp';

/** A piece that a floor must have, whichever generator makes the rest. */
export interface IncludedPiece {
  /** A piece, or the name of a built-in one. */
  prefab: Prefab | string;
  /** Exactly this many, or a random number from `[least, most]`: 1 by default. */
  count?: number | Range;
  /** Whether it holds the stairs down. By default it does if they are drawn in it. */
  stairs?: boolean;
  /** Before the first lock, behind the last, or anywhere. With the stairs it is behind the last. */
  zone?: 'first' | 'last' | 'any';
  /** The most doorways to open: 1 with the stairs, otherwise 2. */
  doorways?: number;
}

const MOST_COPIES = 1000;
const TRIES = 400;

export const includeOption = option.custom<
  readonly Required<IncludedPiece>[],
  readonly (IncludedPiece | Prefab | string)[]
>({
  about: 'Drawn pieces that the floor is built around: `[{ prefab, count, stairs, zone, doorways }]`.',
  default: [],
  parse(given, name) {
    if (!Array.isArray(given)) throw refuse(name, 'a list such as [{ prefab, stairs: true }]', given);
    const entries = Array.from(given, (entry, index) =>
      parseEntry(entry?.prefab ? entry : { prefab: entry }, `${name}[${index}]`),
    );
    if (entries.filter(({ stairs }) => stairs).length < 2) return entries;
    throw new DungeonError(`Option "${name}": only one piece can hold the stairs; set "stairs: false" on the others.`);
  },
});

function parseEntry(entry: IncludedPiece, name: string): Required<IncludedPiece> {
  parseRecord(entry, name, ['prefab', 'count', 'stairs', 'zone', 'doorways']);
  const prefab = parsePrefab(entry.prefab, name);
  const hasDrawnStairs = prefabOf(prefab).entities.some(isStairsDown);
  const { count = 1, stairs = hasDrawnStairs, zone = stairs ? 'last' : 'any', doorways = stairs ? 1 : 2 } = entry;
  return {
    prefab,
    stairs: parseBoolean(stairs, `${name}.stairs`),
    count: parseRange(count, `${name}.count`, Number(stairs), stairs ? 1 : MOST_COPIES),
    zone: parseChoice(zone, `${name}.zone`, stairs ? ['last'] : ['first', 'last', 'any']),
    doorways: parseInteger(doorways, `${name}.doorways`, 1, MOST_COPIES),
  };
}

/**
 * Stamps and reserves the included pieces, largest first, before any carving. The square before each chosen doorway
 * becomes a join. Returns a function that opens the doorways: until the floor is connected they stay shut, or the
 * piece itself would count as the way to all but one of them.
 */
export function* includePieces(
  draft: Draft,
  { include, stairsDown }: SharedSettings,
  zones: readonly Box[],
): Steps<() => void> {
  const chosen: [Placing, Doorway][] = [];
  const openDoorways = (): void => chosen.forEach(([placing, doorway]) => openDoorway(draft, placing, doorway, true));
  if (include.length === 0) return openDoorways;
  const random = draft.random.fork('include');
  const side = draft.passageWidth;
  const areaOf = ([{ core }]: Shape[]): number => core.width * core.height;
  const entries = include
    .map((entry) => ({ ...entry, prefab: prefabOf(entry.prefab) }))
    .filter(({ prefab: { depth } }) => draft.depth >= depth[0] && draft.depth <= depth[1])
    .map((entry) => ({ ...entry, shapes: shapesOf(entry.prefab, draft) }))
    .sort((a, b) => areaOf(b.shapes) - areaOf(a.shapes));
  for (const join of draft.joins) draft.mark(around(join, side), Mark.Passable);
  for (const { prefab, shapes, count, stairs, zone, doorways } of entries) {
    const [least, most] = count as Range;
    const choices = zone === 'any' ? zones : [zones[zone === 'first' ? 0 : zones.length - 1]];
    for (let copies = 0, wanted = random.int(least, most); copies < wanted; copies++) {
      const found = yield* findPlace(draft, shapes, choices, stairs, random);
      if (!found && copies >= least) break;
      if (!found) {
        throw new Setback(
          `Option "include" asks for ${least} of ${quote(prefab.name)}, but only ${copies} fit. ` +
            'Use a larger "width" and "height", or fewer pieces or "locks".',
        );
      }
      const [placing, usable] = found;
      stamp(draft, placing);
      draft.reserve(placing);
      for (const doorway of random.shuffle(usable).slice(0, doorways)) {
        chosen.push([placing, doorway]);
        const [inside, landing] = [doorway.inside, doorway.landing].map((corner) =>
          placed(placing, { ...corner, width: side, height: side }),
        );
        draft.joins.push({ x: landing.x + ((side - 1) >> 1), y: landing.y + ((side - 1) >> 1) });
        for (const box of [inside, placed(placing, doorway.gap), landing]) draft.mark(box, Mark.Passable);
        draft.keepClear(landing);
      }
      if (stairs && stairsDown) addStairs(draft, placing, usable[0]);
    }
  }
  return openDoorways;
}

/**
 * A place and the doorways that can be used there. At first it must have a lane all round, so that it cannot cut the
 * floor in two; where room is short it may lean on the edge and on other reserved walls.
 */
function* findPlace(
  draft: Draft,
  shapes: Shape[],
  zones: readonly Box[],
  isRemote: boolean,
  random: Random,
): Steps<[Placing, Doorway[]] | undefined> {
  const side = draft.passageWidth;
  const isFree = (x: number, y: number): boolean => isDiggable(draft, x, y) && !draft.isReserved(x, y);
  const isUnwanted = (x: number, y: number): boolean => !draft.isMarked(x, y, Mark.Passable) && !draft.isWalkable(x, y);
  for (let tried = 0; tried < 2 * TRIES; tried++) {
    yield;
    const shape = random.pick(shapes);
    const { core } = shape;
    const hasLane = tried < TRIES;
    const zone = intersect(random.pick(zones), grow(draft, -1));
    const room = hasLane ? grow(zone, -side - core.x, -side - core.y) : zone;
    if (room.width < core.width || room.height < core.height) continue;
    const roll = (slack: number): number => {
      // Stairs go to the outskirts, to leave a long walk.
      const steps = random.int(0, isRemote ? slack >> 2 : slack);
      return random.chance(0.5) ? steps : slack - steps;
    };
    const placing = placingAt(
      shape,
      room.x + roll(room.width - core.width) - core.x,
      room.y + roll(room.height - core.height) - core.y,
    );
    if (!everyCell(hasLane ? grow(placing, side) : placed(placing, core), isFree) || !everyCell(placing, isUnwanted))
      continue;
    const usable = shape.doorways.filter(({ gap, landing }) =>
      [gap, { ...landing, width: side, height: side }].every((box) => everyCell(placed(placing, box), isFree)),
    );
    if (usable.length > 0) return [placing, usable];
  }
  return undefined;
}

/** Where they are drawn, or else in open floor as far from the way in as may be. */
function addStairs(draft: Draft, placing: Placing, entrance: Doorway): void {
  const { prefab, interior, stairs } = placing.shape;
  const isTravelled = (x: number, y: number): boolean => squareFits(draft.isOpen, x, y, draft.passageWidth);
  const door = placedCell(placing, entrance.door);
  let spot: Cell | undefined;
  let best = 0;
  forEachCell(placed(placing, stairs ? around(stairs, 0) : interior), (x, y) => {
    const score = stepsBetween({ x, y }, door) + (squareFits(draft.isOpen, x - 1, y - 1, 3) ? 8 : 0);
    if (score > best && canHoldExit(draft, { x, y }, isTravelled)) [spot, best] = [{ x, y }, score];
  });
  if (!spot) throw new Setback(`Piece ${quote(prefab.name)}: the stairs need a floor cell where they block no way.`);
  draft.add({ kind: 'exit', variant: 'down', ...spot });
}
