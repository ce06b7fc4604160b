import { type Box, type Cell, type Draft, grow, type Random, type Size, STEPS } from '../../kit';

type TownSize = Size & Pick<Draft, 'passageWidth' | 'minWall'>;

/** With its thin walls a building is 7 to 16 cells a side. Thicker walls grow outward. */
const SMALLEST_INTERIOR = 5;
const LARGEST_INTERIOR = 14;
/** These have too little furniture to fill a larger one. */
const LARGEST_INTERIORS = new Map(Object.entries({ home: 8, smithy: 9, shop: 9 }));

/** The ground inside the town wall. */
export function groundsOf({ width, height, minWall }: TownSize): Box {
  const thickness = (side: keyof Size): number => (Math.min(width, height) < 40 ? 1 : Math.min(2, minWall[side]));
  return grow({ x: 0, y: 0, width, height }, -thickness('width'), -thickness('height'));
}

/** Where buildings may stand: a street's width inside the town wall. */
export function buildingAreaOf(shape: TownSize): Box {
  return grow(groundsOf(shape), -streetWidthOf(shape));
}

export function streetWidthOf({ passageWidth }: TownSize): number {
  return Math.max(2, passageWidth);
}

export function smallestBuilding({ minWall }: TownSize): Size {
  return { width: SMALLEST_INTERIOR + 2 * minWall.width, height: SMALLEST_INTERIOR + 2 * minWall.height };
}

/** A box of a random size, at a random spot in a lot. */
export function fitInLot(lot: Box, smallest: Size, largest: Size, random: Random): Box {
  const roll = (side: keyof Size): number => {
    const most = Math.min(lot[side], largest[side]);
    return random.int(Math.max(smallest[side], Math.min(most - 2, smallest[side] + 1)), most);
  };
  const width = roll('width');
  const height = roll('height');
  return { x: lot.x + random.int(0, lot.width - width), y: lot.y + random.int(0, lot.height - height), width, height };
}

/** Builds a floored house with one door, and returns the cells just outside that door. */
export function raiseBuilding(draft: Draft, lot: Box, role: string, random: Random): Box {
  const { minWall, passageWidth } = draft;
  const smallest = smallestBuilding(draft);
  const spare = (LARGEST_INTERIORS.get(role) ?? LARGEST_INTERIOR) - SMALLEST_INTERIOR;
  const bounds = fitInLot(lot, smallest, { width: smallest.width + spare, height: smallest.height + spare }, random);
  const interior = grow(bounds, -minWall.width, -minWall.height);
  draft.fill(bounds, 'wall');
  draft.fill(interior, 'floor');
  draft.addRoom({ kind: 'building', role, interior, bounds });

  const side = random.pick(STEPS);
  const offset = random.int(1, (side.x ? interior.height : interior.width) - 1 - passageWidth);
  const inside = cellsAlongSide(interior, side, offset, passageWidth);
  const thickness = side.x ? minWall.width : minWall.height;
  for (let depth = 1; depth <= thickness; depth++) draft.fill(shifted(inside, side, depth), 'floor');
  const doorway = shifted(inside, side, thickness);
  draft.addDoor(doorway.x, doorway.y, side.x ? 'y' : 'x');
  draft.keepClear(inside);
  return shifted(doorway, side, 1);
}

/** Opens the town wall on a random side, sets the start just inside, and returns the cells inside the gate. */
export function openGate(draft: Draft, random: Random): Box {
  const grounds = groundsOf(draft);
  const side = random.pick(STEPS);
  const length = side.x ? grounds.height : grounds.width;
  const inside = cellsAlongSide(grounds, side, random.int(length >> 2, (3 * length) >> 2), draft.passageWidth);
  const thickness = side.x ? grounds.x : grounds.y;
  for (let depth = 1; depth <= thickness; depth++) draft.fill(shifted(inside, side, depth), 'road');
  const gate = shifted(inside, side, thickness);
  for (let i = 0; i < draft.passageWidth; i++) {
    const cell = side.x ? { x: gate.x, y: gate.y + i } : { x: gate.x + i, y: gate.y };
    draft.add({ kind: 'exit', variant: 'gate', ...cell, data: { axis: side.x ? 'y' : 'x' } });
  }
  draft.start = { x: gate.x + (gate.width >> 1) - side.x, y: gate.y + (gate.height >> 1) - side.y };
  return inside;
}

/** Some of the outermost cells on one side of a box. */
function cellsAlongSide(box: Box, side: Cell, offset: number, length: number): Box {
  return side.x
    ? { x: side.x > 0 ? box.x + box.width - 1 : box.x, y: box.y + offset, width: 1, height: length }
    : { x: box.x + offset, y: side.y > 0 ? box.y + box.height - 1 : box.y, width: length, height: 1 };
}

function shifted(box: Box, way: Cell, cells: number): Box {
  return { ...box, x: box.x + way.x * cells, y: box.y + way.y * cells };
}
