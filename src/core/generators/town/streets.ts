import { type Box, centreOf, clamp, grow, noiseAt, STEPS } from '../../kit';
import { sizeOfBuilding } from './buildings';
import { planGate } from './defences';
import {
  bottomOf,
  groundsOf,
  hasWall,
  laneWidthOf,
  MAIN_STREET,
  rightOf,
  slotsAlong,
  smallestBuilding,
} from './layout';
import type { Plan } from './plan';
import { TRAITS } from './styles';
import { boxAt, Use } from './survey';

/** The squares that a street covers, a step apart. Only those from `first` up to `end` are needed, and will be paved. */
export interface Street {
  readonly squares: Box[];
  first: number;
  end: number;
}

/** A street that runs east or west from a main one, with houses on its north side. */
export interface Lane extends Street {
  /** 1 if it runs east, and -1 if west. */
  readonly way: number;
  /** The main streets that it begins on and ends on. */
  readonly from?: Street;
  readonly to?: Street;
}

const [NORTH, EAST, SOUTH, WEST] = STEPS;
/** Above this `squeeze`, a large building may lose some of its rooms. */
export const SQUEEZE_THAT_SHRINKS = 0.7;
const MAIN_STREET_SPACING = 40;
/** A main street keeps this far from the sides, which leaves room for a gatehouse and a house. */
const SIDE_ROOM = 14;

/**
 * Traces a street from a square along an axis until `last`. It wanders as `strayAt` says, and goes round barred cells
 * by up to `detour` cells. It stops early if it cannot get through.
 */
function trace(
  { survey, random, settings }: Plan,
  start: Box,
  axis: 'x' | 'y',
  last: number,
  detour: number,
  strayAt: (along: number) => number,
): Box[] {
  const across = axis === 'x' ? 'y' : 'x';
  const squareAt = (along: number, aside: number): Box =>
    axis === 'x' ? boxAt(along, aside, start.width) : boxAt(aside, along, start.width);
  const shiftAt = (along: number, aside: number): number | undefined => {
    for (let shift = 0; Math.abs(shift) <= detour; shift = shift < 0 ? -shift : -shift - 1)
      if (survey.isAtMost(squareAt(along, aside + shift), Use.River)) return shift;
    return undefined;
  };
  const way = Math.sign(last - start[axis]);
  const squares: Box[] = [];
  const [shortest, longest] = TRAITS[settings.style].straight;
  let [along, aside, straight] = [start[axis], start[across], longest];
  for (; ; along += way) {
    const isBegun = squares.length > 0;
    const shift = shiftAt(along, aside);
    if (shift === undefined && isBegun) break;
    if (shift !== undefined) {
      for (let left = Math.abs(shift); left > 0; left--) {
        aside += Math.sign(shift);
        if (isBegun) squares.push(squareAt(along - way, aside));
      }
      squares.push(squareAt(along, aside));
    }
    if (along === last) break;
    // A bridge is straight, and so is the way to a gate.
    if (--straight > 0 || shift !== 0 || Math.abs(last - along) < 5) continue;
    const turn = Math.sign(start[across] + Math.round(strayAt(along) - strayAt(start[axis])) - aside);
    const ahead = grow(squareAt(along, aside + turn), axis === 'x' ? 3 : 0, axis === 'x' ? 0 : 3);
    if (!turn || !survey.isAtMost(ahead, Use.Street)) continue;
    squares.push(squareAt(along, (aside += turn)));
    straight = random.int(shortest, longest);
  }
  return squares;
}

function markStreet({ survey, squeeze }: Plan, squares: readonly Box[]): void {
  for (const square of squares) {
    survey.mark(square, Use.Street);
    // A roof should not hang over the street behind it.
    if (squeeze < 1) survey.mark(boxAt(square.x, bottomOf(square), square.width, 1), Use.Verge);
  }
}

/** Marks a street as needed as far as one of its squares. */
function need(street: Street, index: number): void {
  street.first = Math.min(street.first, index);
  street.end = Math.min(street.squares.length, Math.max(street.end, index + 1));
}

/**
 * Marks a lane as needed up to a square, along with the main streets where it meets them. A lane that joins two main
 * streets is kept whole.
 */
export function needLane(lane: Lane, index: number): void {
  const { squares, from, to } = lane;
  need(lane, to ? squares.length - 1 : index);
  if (from) need(from, indexAtRow(from, squares[0].y));
  if (to) need(to, indexAtRow(to, squares[squares.length - 1].y));
}

function indexAtRow({ squares }: Street, y: number): number {
  const index = squares.findIndex((square) => square.y >= y);
  return index < 0 ? squares.length - 1 : index;
}

/** Lays out the streets that run north to south, and the gate at an end of the high street. Returns whether there was a way. */
export function planMainStreets(plan: Plan): boolean {
  const { settings, area, random, squeeze, bailey, quay } = plan;
  const { style } = settings;
  const grounds = groundsOf(settings);
  const pitch = smallestBuilding(settings).width + MAIN_STREET;
  const slots = slotsAlong(settings, 'width');
  const spread = Math.min(10, area.width >> 3);
  let middle = bailey ? centreOf(bailey).x - 1 : centreOf(area).x - 1 + random.int(-spread, spread);
  if (squeeze === 1 && !bailey)
    middle = area.x + clamp((slots + random.int(-1, 2)) >> 1, 1, slots) * pitch - MAIN_STREET;
  const spacing = pitch * Math.round(MAIN_STREET_SPACING / pitch);
  const columns = [middle];
  for (let x = middle - spacing; x > area.x + SIDE_ROOM; x -= spacing) columns.unshift(x);
  for (let x = middle + spacing; x < rightOf(area) - SIDE_ROOM; x += spacing) columns.push(x);
  const salt = random.salt();
  const bend = 2 * TRAITS[style].bend * (1 - squeeze);
  const lastRow = quay?.y ?? bottomOf(grounds) - MAIN_STREET;
  const add = (x: number, top: number, side: number, stray: number): Street => {
    const squares = trace(plan, boxAt(x, top, side), 'y', lastRow, 24, (y) => stray * noiseAt(salt, x, y / 11));
    const street = { squares, first: Infinity, end: 0 };
    markStreet(plan, squares);
    plan.mainStreets.push(street);
    return street;
  };
  const lane = laneWidthOf(settings);
  if (bailey) add(grounds.x, grounds.y + 4, lane, 0);
  for (const x of columns) {
    if (x === middle)
      plan.highStreet = add(x, bailey ? bottomOf(bailey) + 3 : grounds.y, MAIN_STREET, bailey ? 0 : bend);
    else add(x, grounds.y, MAIN_STREET, bend);
  }
  if (bailey) add(rightOf(grounds) - lane, grounds.y + 4, lane, 0);
  if (plan.mainStreets.some(({ squares }) => squares.at(-1)?.y !== lastRow)) return false;

  const high = plan.highStreet!;
  const last = high.squares.length - 1;
  const isNorth = !!quay || (!bailey && (squeeze === 1 || random.chance(0.25)));
  if (bailey) need(high, 0);
  if (quay) need(high, last);
  // In this case a lane will lead to the gate instead.
  if ((style === 'hamlet' || style === 'walled') && squeeze < 1 && random.chance(0.4)) return true;
  need(high, isNorth ? 0 : last);
  return planGate(plan, high.squares[isNorth ? 0 : last], isNorth ? SOUTH : NORTH);
}

/** The rows that the lanes begin on, in one strip of town between two main streets. */
function rowsOfLanes({ settings, area, random, squeeze, quay, bailey }: Plan, hasDeepRow: boolean): number[] {
  const { height } = smallestBuilding(settings);
  const { style } = settings;
  if (squeeze === 1) {
    const count = slotsAlong(settings, 'height');
    const top = quay ? quay.y - (count - 1) * (height + MAIN_STREET) : area.y + height;
    return Array.from({ length: count }, (_, row) => top + row * (height + MAIN_STREET));
  }
  const verge = laneWidthOf(settings) + 1;
  const narrowest = height + verge + (bailey ? 1 : 0);
  const length = area.height + verge - (style === 'hamlet' ? 4 : 0);
  const usual = height + TRAITS[style].laneSpacing * (1 - 0.35 * squeeze);
  // The large buildings need a deep row: by the square, and in a city beside the keep too.
  const roles = settings.buildingRoles.filter((role) => !bailey || role !== 'keep');
  const deepest = Math.max(height, ...roles.map((role) => sizeOfBuilding(role, settings).least.height));
  const extra = hasDeepRow && squeeze < SQUEEZE_THAT_SHRINKS ? Math.max(0, deepest + verge - narrowest) : 0;
  const most = Math.floor((length - (bailey ? 2 : 1) * extra) / narrowest) || 1;
  const count = clamp(Math.floor(length / usual + 0.2 + 0.6 * random.next()), 1, Math.max(1, most));
  const pitches = Array.from({ length: count }, () => narrowest);
  let slack = length - count * narrowest;
  const deepen = (row: number, cells: number): void => {
    pitches[row] += clamp(cells, 0, Math.max(0, slack));
    slack -= cells;
  };
  deepen((count - (bailey ? 0 : 1)) >> 1, extra);
  if (bailey) deepen(0, extra);
  while (slack > 0) deepen(random.int(0, count - 1), 2);
  if (quay) pitches.sort((a, b) => a - b);
  let y = area.y - verge;
  return pitches.map((pitch) => (y += pitch));
}

/** Lays out the lanes, the square where the middle one meets the high street, and the gates that lanes lead to. */
export function planLanes(plan: Plan, hasSquare: boolean): void {
  const { settings, area, random, squeeze, mainStreets, survey, quay, bailey } = plan;
  const { style } = settings;
  const grounds = groundsOf(settings);
  const side = laneWidthOf(settings);
  const salt = random.salt();
  const bend = 2 * TRAITS[style].bend * (1 - squeeze);
  const high = mainStreets.indexOf(plan.highStreet!);
  const middleRow = centreOf(area).y + (bailey ? 8 : 3);
  const middles: Lane[] = [];
  const sharedRows = bailey && rowsOfLanes(plan, true);
  for (const way of random.shuffle([-1, 1])) {
    for (let index = high; mainStreets[index]; index += way) {
      const [from, to] = [mainStreets[index], mainStreets[index + way] as Street | undefined];
      if (bailey && !to) break;
      const lanes: Lane[] = [];
      for (const y of (index === high && sharedRows) || rowsOfLanes(plan, middles.length === 0)) {
        const start = from.squares[indexAtRow(from, y)];
        const x = way > 0 ? rightOf(start) - side : start.x;
        const last = to?.squares[indexAtRow(to, y)].x ?? (way > 0 ? rightOf(grounds) - side : grounds.x);
        const stray = y === quay?.y || (bailey && y < bottomOf(bailey)) ? 0 : bend;
        const squares = trace(
          plan,
          boxAt(x, y, side),
          'x',
          last,
          3,
          (along) => stray * noiseAt(salt, along / 13, y / 60),
        );
        const isJoined = squares[0]?.x === x && y + side >= start.y;
        const isThrough = !!to && squares.at(-1)?.x === last;
        if (!isJoined && !isThrough) continue;
        lanes.push({
          squares,
          first: 0,
          end: 0,
          way,
          from: isJoined ? from : undefined,
          to: isThrough ? to : undefined,
        });
        markStreet(plan, squares);
      }
      plan.lanes.push(...lanes);
      const offMiddle = ({ squares }: Lane): number => Math.abs(squares[0].y - middleRow);
      const middle = lanes.filter((lane) => lane.from).sort((a, b) => offMiddle(a) - offMiddle(b))[0];
      if (!middle) continue;
      if (index === high) middles.push(middle);
      // The middle lanes hold the town together, across the river too.
      const farBank = middle.squares.map(({ x, y }) => survey.at(x, y)).lastIndexOf(Use.River);
      needLane(middle, farBank < 0 ? 0 : farBank + 5);
      const end = middle.squares.at(-1)!;
      const isAtSide = way > 0 ? rightOf(end) === rightOf(grounds) : end.x === grounds.x;
      const isHighway = style === 'walled' ? plan.gates.length === 0 : style !== 'port' || random.chance(0.3);
      const hasRoom = !hasWall(settings) || (end.y > grounds.y + 5 && bottomOf(end) < bottomOf(grounds) - 5);
      if (isAtSide && isHighway && hasRoom && planGate(plan, end, way > 0 ? WEST : EAST)) needLane(middle, Infinity);
    }
  }
  if (hasSquare) middles.some((lane) => planSquare(plan, lane));
}

/** The square lies in the angle between the high street and a lane. A city's market lies across both. */
function planSquare(plan: Plan, { squares: [corner], way }: Lane): boolean {
  const { settings, survey, squeeze, random, bailey, lanes } = plan;
  const smallest = smallestBuilding(settings);
  const usual = TRAITS[settings.style].square;
  const shrink = (side: keyof typeof usual, least: number): number =>
    Math.min(plan.area[side] >> 1, Math.round(usual[side] - (bailey ? 0.3 : 1) * squeeze * (usual[side] - least))) | 1;
  const [width, height] =
    squeeze === 1
      ? [smallest.width + corner.width, smallest.height + corner.width]
      : [Math.max(7, shrink('width', 9) + 2 * random.int(-1, 0)), Math.max(7, shrink('height', 7))];
  const x = bailey ? centreOf(bailey).x - (width >> 1) : way > 0 ? corner.x : rightOf(corner) - width;
  const square = boxAt(x, bottomOf(corner) - height, width, height);
  if (!survey.isAtMost(square, Use.Street)) return false;
  markStreet(plan, [square]);
  plan.square = square;
  if (!plan.quay) plan.heart = centreOf(square);
  // Houses face the square as they would a lane.
  const front = Array.from({ length: width - 1 }, (_, step) =>
    boxAt(way > 0 ? x + step : x + width - 2 - step, square.y, 2),
  );
  lanes.push({ squares: front, first: 0, end: 0, way });
  need(plan.highStreet!, indexAtRow(plan.highStreet!, centreOf(square).y));
  return true;
}
