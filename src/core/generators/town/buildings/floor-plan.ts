import { type Box, contains, type Draft, intersect, overlaps, type Random, type Size, stepped } from '../../../kit';

/** What decides how large rooms and walls must be. */
export type Gauge = Pick<Draft, 'passageWidth' | 'minWall'>;

/** The floor of one storey. Each room is its box minus the notches. The first room is the one that is entered first. */
export interface FloorPlan {
  readonly interior: Box;
  /** What is cut from the corners of the interior, and lies outdoors. */
  readonly notches: readonly Box[];
  readonly rooms: readonly Box[];
}

export const LEAST_MAIN_ROOM: Size = { width: 5, height: 4 };
/** A notch must leave the main room this many cells, and more for wide doorways. */
const LEAST_MAIN_AREA = 22;

export function leastRoomSide({ passageWidth }: Gauge): number {
  return Math.max(3, passageWidth + 1);
}

/** The side of a box that runs the same way as a direction. Directions count as in `STEPS`. */
export function sideAlong(way: number): keyof Size {
  return way & 1 ? 'width' : 'height';
}

/** The cells of a box that lie within some depth of one of its edges. */
export function edgeOf(box: Box, way: number, depth: number): Box {
  const { x, y } = stepped(box, way, way === 1 || way === 2 ? box[sideAlong(way)] - depth : 0);
  return way & 1 ? { x, y, width: depth, height: box.height } : { x, y, width: box.width, height: depth };
}

export function shifted(box: Box, way: number, steps: number): Box {
  const { x, y } = stepped(box, way, steps);
  return { x, y, width: box.width, height: box.height };
}

/** Cuts a strip off one edge of a box, with a wall between the two. */
export function cut(box: Box, way: number, depth: number, { minWall }: Gauge): [strip: Box, rest: Box] {
  const side = sideAlong(way);
  return [edgeOf(box, way, depth), edgeOf(box, way ^ 2, box[side] - depth - minWall[side])];
}

/** How many rooms fit in a row along a length. */
export function roomsAlong(length: number, side: keyof Size, gauge: Gauge): number {
  return Math.floor((length + gauge.minWall[side]) / (leastRoomSide(gauge) + gauge.minWall[side]));
}

/** Divides a strip into rooms, starting from one end. The first is the largest. */
export function divide(strip: Box, way: number, count: number, gauge: Gauge): Box[] {
  if (count === 1) return [strip];
  const side = sideAlong(way);
  const [room, rest] = cut(strip, way, Math.ceil((strip[side] - (count - 1) * gauge.minWall[side]) / count), gauge);
  return [room, ...divide(rest, way, count - 1, gauge)];
}

/**
 * Lays out a main room at the front, and as many as fit of `count` more: in a row behind it, in a wing beside it, or both.
 *
 *     #########
 *     #...#...#   behind
 *     #########
 *     #.....#.#   the main room, and a wing
 *     ###+#####
 */
export function layOutRooms(
  interior: Box,
  facing: number,
  count: number,
  isSnug: boolean,
  gauge: Gauge,
  random: Random,
): Box[] {
  const [back, aside] = [facing ^ 2, (facing + random.pick([1, 3])) & 3];
  const least = leastRoomSide(gauge);
  const layOut = (wanted: number, ways: readonly number[]): Box[] => {
    let main = interior;
    const rooms: Box[] = [];
    for (const way of ways) {
      const side = sideAlong(way);
      // Wide ways to two flights of stairs take up the back wall, and must leave some of it for a counter.
      const forWays = side === 'width' && !isSnug ? 4 * gauge.passageWidth - 2 : 0;
      const leastMain = Math.max(LEAST_MAIN_ROOM[isSnug ? 'height' : side], gauge.passageWidth + 2, forWays);
      const spare = main[side] - leastMain - gauge.minWall[side] - least;
      const along = way === back ? aside ^ 2 : back;
      const fitting = Math.min(wanted - rooms.length, roomsAlong(main[sideAlong(along)], sideAlong(along), gauge));
      // In a snug house a room may be only two cells deep.
      if (spare < (isSnug && gauge.passageWidth === 1 && rooms.length === 0 ? -1 : 0) || fitting === 0) continue;
      const [strip, rest] = cut(main, way, least + Math.min(2, Math.floor((spare + random.next()) / 3)), gauge);
      rooms.push(...divide(strip, along, fitting, gauge));
      main = rest;
    }
    return [main, ...rooms];
  };
  const worthOf = ([main, ...rooms]: Box[]): number =>
    100 * rooms.length + Math.min(main.width, main.height + 1) + 2 * random.next();
  const [first, second] = [layOut(count, [back, aside]), layOut(count, [aside, back])];
  return worthOf(first) > worthOf(second) ? first : second;
}

/** A room's box without the rows and columns that notches remove completely, or `undefined` if too little is left. */
export function trim(room: Box, notches: readonly Box[], least: number): Box | undefined {
  for (const notch of notches) {
    if (!overlaps(room, notch)) continue;
    const lost = intersect(room, notch);
    const [width, height] = [room.width - lost.width, room.height - lost.height];
    if (width === 0 && height >= least) room = edgeOf(room, lost.y > room.y ? 0 : 2, height);
    else if (height === 0 && width >= least) room = edgeOf(room, lost.x > room.x ? 3 : 1, width);
    else if (width < least || height < least) return undefined;
  }
  return room;
}

/** Cuts corners from a plan, to make an L, a T, a Z or a cross of it. Symmetric notches come in pairs. */
export function cutCorners(plan: FloorPlan, isSymmetric: boolean, gauge: Gauge, random: Random): FloorPlan {
  const { interior } = plan;
  const least = leastRoomSide(gauge);
  const doorwayArea = (gauge.passageWidth * gauge.passageWidth - 1) * (plan.rooms.length + 1);
  const most = isSymmetric ? random.pick([2, 4, 4]) : random.pick([1, 1, 1, 2, 2, 3]);
  for (const corner of random.shuffle(isSymmetric ? [0, 2] : [0, 1, 2, 3])) {
    const [across, down] = [corner & 1 ? 1 : 3, corner & 2 ? 2 : 0];
    const cornerOf = (width: number, height: number, way = across): Box =>
      edgeOf(edgeOf(interior, way, width), down, height);
    const room = plan.rooms.find((each) => overlaps(each, cornerOf(1, 1)));
    if (!room || plan.notches.length >= most) continue;
    const part = (side: keyof Size): number =>
      isSymmetric
        ? side === 'width' && room.width > 10
          ? 3
          : 2
        : random.int(2, Math.max(2, Math.min(room[side] - least, room[side] >> 1)));
    const whole = (side: keyof Size): number => room[side] + gauge.minWall[side];
    const sizes = [[part('width'), part('height')]];
    if (room !== plan.rooms[0] && !isSymmetric)
      sizes.unshift(
        ...random.shuffle([
          [whole('width'), part('height')],
          [part('width'), whole('height')],
        ]),
      );
    for (const [width, height] of sizes) {
      if (width > interior.width - least || height > interior.height - least) continue;
      const notches = [...plan.notches, cornerOf(width, height), ...(isSymmetric ? [cornerOf(width, height, 1)] : [])];
      const rooms = plan.rooms.map((each) => trim(each, notches, least));
      if (
        !rooms.every((each) => each !== undefined) ||
        areaOf(rooms[0], notches) < Math.min(LEAST_MAIN_AREA + doorwayArea, areaOf(plan.rooms[0], plan.notches))
      )
        continue;
      if (notches.some((a, at) => notches.some((b, other) => other < at && gapBetween(a, b) < least))) continue;
      plan = { interior, notches, rooms };
      break;
    }
  }
  return plan;
}

function areaOf(room: Box, notches: readonly Box[]): number {
  const lost = notches.map((notch) => intersect(room, notch));
  return lost.reduce((area, { width, height }) => area - width * height, room.width * room.height);
}

function gapBetween(a: Box, b: Box): number {
  return Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
}

/** Whether all of a box is floor of one room. */
export function holds(room: Box, notches: readonly Box[], box: Box): boolean {
  return (
    contains(room, box.x, box.y) &&
    contains(room, box.x + box.width - 1, box.y + box.height - 1) &&
    !notches.some((notch) => overlaps(notch, box))
  );
}

/** A doorway through a wall. */
export interface Opening {
  /** The cells of wall that are opened. */
  readonly gap: Box;
  /** The gap, plus the square of `passageWidth` on each side of it that is indoors. */
  readonly passage: Box;
  /** The indexes in the plan of the rooms that it joins. */
  readonly joins: readonly number[];
}

/** The squares of `passageWidth` along one edge of a room that have `margin` cells of the room on both sides. */
function squaresAlong(room: Box, notches: readonly Box[], way: number, side: number, margin: number): Box[] {
  const strip = edgeOf(room, way, side);
  const along = way & 1 ? 2 : 1;
  const squares: Box[] = [];
  for (let at = margin; at + side + margin <= strip[sideAlong(along)]; at++) {
    if (holds(room, notches, shifted(edgeOf(strip, along ^ 2, side + 2 * margin), along, at - margin)))
      squares.push(shifted(edgeOf(strip, along ^ 2, side), along, at));
  }
  return squares;
}

function openingFrom(square: Box, way: number, beyond: number, joins: number[], { minWall }: Gauge): Opening {
  const side = sideAlong(way);
  const reach = minWall[side] + beyond;
  const { x, y } = stepped(square, way, way === 0 || way === 3 ? reach : 0);
  const passage = { x, y, width: square.width + (way & 1 ? reach : 0), height: square.height + (way & 1 ? 0 : reach) };
  return { gap: shifted(edgeOf(passage, way ^ 2, minWall[side]), way, square[side]), passage, joins };
}

/** The front door, in the outermost wall of the main room and clear of its corners. */
export function planDoor(
  plan: FloorPlan,
  facing: number,
  isCentred: boolean,
  gauge: Gauge,
  random: Random,
): Opening | undefined {
  const squares = squaresAlong(plan.rooms[0], plan.notches, facing, gauge.passageWidth, 1);
  const square = isCentred ? squares[squares.length >> 1] : random.pick(squares);
  return square && openingFrom(square, facing, 0, [0], gauge);
}

/**
 * Plans a doorway into each room, from the main room if they share a wall. No doorway uses the cells of `stairs`.
 * Returns `undefined` if a room cannot be reached.
 */
export function planDoorways(
  { rooms, notches }: FloorPlan,
  stairs: readonly Box[],
  gauge: Gauge,
  random: Random,
): Opening[] | undefined {
  const side = gauge.passageWidth;
  const openings: Opening[] = [];
  const joined = [0];
  for (const from of joined) {
    rooms.forEach((room, to) => {
      for (let way = 0; way < 4 && !joined.includes(to); way++) {
        const steps = gauge.minWall[sideAlong(way)] + side;
        if (!overlaps(shifted(edgeOf(room, way, side), way, steps), rooms[from])) continue;
        const choices = squaresAlong(room, notches, way, side, 0)
          .filter((square) => holds(rooms[from], notches, shifted(square, way, steps)))
          .map((square) => openingFrom(square, way, side, [from, to], gauge))
          .filter(({ passage }) => !stairs.some((flight) => overlaps(flight, passage)));
        if (choices.length === 0) continue;
        // A doorway at the end of a wall leaves the rest of it for furniture.
        openings.push(choices[random.chance(0.5) ? 0 : choices.length - 1]);
        joined.push(to);
      }
    });
  }
  return joined.length === rooms.length ? openings : undefined;
}
