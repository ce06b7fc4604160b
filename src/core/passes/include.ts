import { cellsIn, everyCell } from '../base/cells';
import { parseBoolean, parseChoice, parseInteger, parseRange, parseRecord, refuse } from '../base/check';
import { DungeonError, quote } from '../base/errors';
import {
  around,
  type Box,
  type Cell,
  centreOf,
  grow,
  intersect,
  moved,
  movedBox,
  stepsBetween,
} from '../base/geometry';
import type { Random, Range } from '../base/random';
import type { Steps } from '../base/steps';
import type { SharedSettings } from '../kit/config';
import type { Draft } from '../kit/draft';
import type { Settings } from '../kit/generator';
import { Mark } from '../kit/marks';
import { option } from '../kit/option';
import type { CorePart } from '../kit/part';
import { findExitCell } from '../kit/placement/exits';
import { listedSpots } from '../kit/placement/spots';
import type { Doorway } from '../kit/prefab/doorways';
import { type Piece, piecesOf } from '../kit/prefab/piece';
import type { IncludedPiece, Prefab } from '../kit/prefab/prefab';
import { parsePrefab, prefabOf } from '../kit/prefab/shipped';
import type { SlotRule } from '../kit/prefab/slots';
import { openDoorway, type PlacedPiece, placePiece, stampPiece } from '../kit/prefab/stamp';
import { Setback } from '../kit/setback';
import { squareFits } from '../kit/stays-joined';
import { isDiggable } from '../kit/terrain/tunnels';
import { working, type WorkingDraft } from '../kit/working-draft';
import { isStairsDown } from '../model/entity';

const MOST_COPIES = 1000;
const TRIES = 400;

const includeOption = option.custom<readonly Required<IncludedPiece>[], readonly (IncludedPiece | Prefab | string)[]>({
  about: 'Prefabs that the floor is built around: `[{ prefab, count, start, stairs, zone, doorways }]`.',
  default: [],
  parse(given, name) {
    if (!Array.isArray(given)) throw refuse(name, 'a list such as [{ prefab, stairs: true }]', given);
    const entries = Array.from(given, (entry, index) =>
      parseEntry(entry?.prefab ? entry : { prefab: entry }, `${name}[${index}]`),
    );
    for (const end of ['start', 'stairs'] as const) {
      if (entries.filter((entry) => entry[end]).length > 1)
        throw new DungeonError(
          `Option "${name}": only one prefab can hold the ${end}; set "${end}: false" on the others.`,
        );
    }
    return entries;
  },
});

function parseEntry(entry: IncludedPiece, name: string): Required<IncludedPiece> {
  parseRecord(entry, name, ['prefab', 'count', 'start', 'stairs', 'zone', 'doorways']);
  const prefab = parsePrefab(entry.prefab, name);
  const start = parseBoolean(entry.start ?? false, `${name}.start`);
  const stairs = parseBoolean(
    entry.stairs ?? (!start && prefabOf(prefab).entities.some(isStairsDown)),
    `${name}.stairs`,
  );
  if (start && stairs)
    throw new DungeonError(`Option "${name}": one prefab cannot hold both the start and the stairs.`);
  const endZone = stairs ? 'last' : start ? 'first' : undefined;
  const { count = 1, zone = endZone ?? 'any', doorways = stairs ? 1 : 2 } = entry;
  return {
    prefab,
    start,
    stairs,
    count: parseRange(count, `${name}.count`, endZone ? 1 : 0, endZone ? 1 : MOST_COPIES),
    zone: parseChoice(zone, `${name}.zone`, endZone ? [endZone] : ['first', 'last', 'any']),
    doorways: parseInteger(doorways, `${name}.doorways`, 1, MOST_COPIES),
  };
}

/** The doorways of each draft's included prefabs that are still to be opened. */
const shutDoorways = new WeakMap<Draft, [PlacedPiece, Doorway][]>();

const when = ({ include }: SharedSettings): boolean => include.length > 0;

/**
 * The option `include`. The prefabs' doorways stay shut until the floor is connected. Otherwise a prefab would itself
 * count as the route to all but one of them.
 */
export const includes: CorePart = {
  name: 'includes',
  options: { include: includeOption },
  passes: [
    {
      name: 'include pieces',
      phase: 'reserve',
      when,
      run: (draft, settings) => includePieces(working(draft), settings),
    },
    {
      name: 'open pieces',
      phase: 'refine',
      when,
      run: (draft) =>
        shutDoorways.get(draft)?.forEach(([placing, doorway]) => openDoorway(draft, placing, doorway, true)),
    },
  ],
};

/** Stamps and reserves the prefabs, largest first. The square in front of each chosen doorway becomes a join. */
function* includePieces(draft: WorkingDraft, settings: SharedSettings): Steps {
  const { include, stairsDown } = settings;
  const within = draft.request?.generator.includeWithin?.(settings as Settings);
  const zones = within ? [within] : draft.zones;
  const chosen: [PlacedPiece, Doorway][] = [];
  shutDoorways.set(draft, chosen);
  const random = draft.random.fork('include');
  const side = draft.passageWidth;
  const areaOf = ([{ core }]: Piece[]): number => core.width * core.height;
  const entries = include
    .map((entry) => ({ ...entry, prefab: prefabOf(entry.prefab) }))
    .filter(({ prefab: { depth } }) => draft.depth >= depth[0] && draft.depth <= depth[1])
    .map((entry) => ({ ...entry, pieces: piecesOf(entry.prefab, draft) }))
    .sort((a, b) => areaOf(b.pieces) - areaOf(a.pieces));
  for (const join of draft.joins) draft.mark(around(join, side), Mark.Passable);
  let otherEnd: Cell | undefined;
  for (const { prefab, pieces, count, start, stairs, zone, doorways } of entries) {
    const [least, most] = count as Range;
    const choices = zone === 'any' ? zones : [zones[zone === 'first' ? 0 : zones.length - 1]];
    for (let copies = 0, wanted = random.int(least, most); copies < wanted; copies++) {
      const found = yield* findPlace(draft, pieces, choices, start || stairs ? (otherEnd ?? true) : false, random);
      if (!found && copies >= least) break;
      if (!found) {
        throw new Setback(
          `Option "include" asks for ${least} of ${quote(prefab.name)}, but only ${copies} fit. ` +
            'Use a larger "width" and "height", or fewer prefabs or "locks".',
        );
      }
      const [placing, usable] = found;
      const room = stampPiece(draft, placing, {
        slotRules: (settings as Settings).slotRules as SlotRule[] | undefined,
      });
      draft.reserve(placing);
      if (start) draft.startRoom = room;
      if (start || stairs) otherEnd = centreOf(placing);
      for (const doorway of random.shuffle(usable).slice(0, doorways)) {
        chosen.push([placing, doorway]);
        const [inside, landing] = [doorway.inside, doorway.landing].map((corner) =>
          movedBox({ x: corner.x, y: corner.y, width: side, height: side }, placing),
        );
        draft.joins.push({ x: landing.x + ((side - 1) >> 1), y: landing.y + ((side - 1) >> 1) });
        for (const box of [inside, movedBox(doorway.gap, placing), landing]) draft.mark(box, Mark.Passable);
        draft.keepClear(landing);
      }
      if (stairs && stairsDown) addStairs(draft, placing, usable[0]);
    }
  }
}

/**
 * Finds a position for a prefab, and the doorways that can be used there. At first it must have a free lane all round,
 * so that it cannot cut the floor in two. If space is short, it may touch the edge and other reserved walls. With
 * `remote` it goes near the edge of its zone, to leave a long walk; if `remote` is a cell, it goes on the opposite side
 * from that.
 */
export function* findPlace(
  draft: WorkingDraft,
  pieces: Piece[],
  zones: readonly Box[],
  remote: boolean | Cell,
  random: Random,
  mayLean: boolean = true,
): Steps<[PlacedPiece, Doorway[]] | undefined> {
  const side = draft.passageWidth;
  const isFree = (x: number, y: number): boolean => isDiggable(draft, x, y) && !draft.isReserved(x, y);
  const isUnwanted = (x: number, y: number): boolean => !draft.isMarked(x, y, Mark.Passable) && !draft.isWalkable(x, y);
  for (let tried = 0; tried < (mayLean ? 2 : 1) * TRIES; tried++) {
    yield;
    const piece = random.pick(pieces);
    const { core } = piece;
    const hasLane = tried < TRIES;
    const zone = intersect(random.pick(zones), grow(draft, -1));
    const room = hasLane ? grow(zone, -side - core.x, -side - core.y) : zone;
    if (room.width < core.width || room.height < core.height) continue;
    const roll = (slack: number, axis: 'x' | 'y'): number => {
      const steps = random.int(0, remote ? slack >> 2 : slack);
      const isNear = typeof remote === 'object' ? remote[axis] > centreOf(room)[axis] : random.chance(0.5);
      return isNear ? steps : slack - steps;
    };
    const placing = placePiece(
      piece,
      room.x + roll(room.width - core.width, 'x') - core.x,
      room.y + roll(room.height - core.height, 'y') - core.y,
    );
    if (!everyCell(hasLane ? grow(placing, side) : movedBox(core, placing), isFree) || !everyCell(placing, isUnwanted))
      continue;
    const usable = piece.doorways.filter(({ gap, landing }) =>
      [gap, { ...landing, width: side, height: side }].every((box) => everyCell(movedBox(box, placing), isFree)),
    );
    if (usable.length > 0) return [placing, usable];
  }
  return undefined;
}

/** Puts the stairs where they are drawn, or else on open floor as far from the entrance as possible. */
function addStairs(draft: WorkingDraft, placing: PlacedPiece, entrance: Doorway): void {
  const { prefab, interior, stairs } = placing.piece;
  const isTravelled = (x: number, y: number): boolean => squareFits(draft.isOpen, x, y, draft.passageWidth);
  const door = moved(entrance.door, placing);
  const cells = cellsIn(movedBox(stairs ? around(stairs, 0) : interior, placing));
  const spots = listedSpots(cells.sort((a, b) => stepsBetween(b, door) - stepsBetween(a, door)));
  const spot = findExitCell(draft, { spots, isTravelled });
  if (!spot) throw new Setback(`Prefab ${quote(prefab.name)}: the stairs need a floor cell where they block no way.`);
  draft.add({ kind: 'exit', variant: 'down', ...spot });
}
