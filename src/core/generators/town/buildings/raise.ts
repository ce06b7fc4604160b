import {
  type Box,
  type Cell,
  findCell,
  forEachCell,
  isInRoom,
  type TerrainName,
  DIRECTIONS,
  type Draft,
  DungeonError,
  grow,
  movedBox,
  openDoorway,
  type Piece,
  piecesOf,
  placePiece,
  parsePrefab,
  type Prefab,
  prefabOf,
  quote,
  Random,
  type Room,
  type Size,
  stampPiece,
} from '../../../kit';
import { type BuildingSettings, type BuildingType, typeOf } from './define';
import {
  cutCorners,
  edgeOf,
  type FloorPlan,
  type Gauge,
  layOutRooms,
  LEAST_MAIN_ROOM,
  leastRoomSide,
  planDoor,
  planDoorways,
  shifted,
} from './floor-plan';
import { raiseShell, type Shell } from './shell';

type Facing = (typeof DIRECTIONS)[number];

/** Where a building goes. */
export interface Site {
  /** Its box, including the walls. */
  readonly bounds: Box;
  /** The side that its door is on. */
  readonly facing: Facing;
  /** Whether it has neighbours against its walls, and so fills its bounds. */
  readonly terraced?: boolean;
}

/** What is remembered about a building between raising its walls and furnishing it. A prefab has no shell. */
export interface Raised {
  readonly type: BuildingType;
  readonly shell?: Shell;
  readonly doorstep: Box;
  /** The direction that its door faces, as an index into `STEPS`. */
  readonly way: number;
}

export const raised = /* @__PURE__ */ new WeakMap<Room, Raised>();

const SMALLEST_FLOOR = 5;
/** By default, a type's largest size is this many cells more than its smallest. */
const USUAL_SLACK = 3;

/**
 * The smallest and the largest size of a building, including its walls. The smallest has space for all of its `rooms`.
 */
export function sizeOfBuilding(
  role: string,
  settings: BuildingSettings,
  facing: Facing = 'south',
): { least: Size; most: Size } {
  const type = typeOf(role, settings);
  if (type.prefab) {
    const [{ width, height }] = piecesFacing(type, DIRECTIONS.indexOf(facing), settings);
    return { least: { width, height }, most: { width, height } };
  }
  const { minWall, passageWidth } = settings;
  const others = type.rooms!.length - 1;
  const room = leastRoomSide(settings);
  const main = Math.max(LEAST_MAIN_ROOM.width, passageWidth + 2);
  // A single extra room goes beside the main one. Several go in a row behind it.
  const needed: Size =
    others > 1
      ? { width: others * (room + minWall.width) - minWall.width, height: main + minWall.height + room }
      : { width: main + others * (room + minWall.width), height: main };
  const least = (side: keyof Size): number => Math.max(needed[side], type.size?.least?.[side] ?? SMALLEST_FLOOR);
  const most = (side: keyof Size): number =>
    Math.max(least(side), type.size?.most?.[side] ?? least(side) + USUAL_SLACK);
  const outer = (floor: typeof least): Size => ({
    width: floor('width') + 2 * minWall.width,
    height: floor('height') + 2 * minWall.height,
  });
  return { least: outer(least), most: outer(most) };
}

/** Builds the walls, floors and front door of a building, and returns the cells just outside that door. */
export function raiseBuilding(
  draft: Draft,
  site: Site,
  role: string,
  random: Random,
  settings: BuildingSettings = draft,
): Box {
  const type = typeOf(role, settings);
  if (type.prefab) return raisePrefab(draft, site, type, random);
  const way = DIRECTIONS.indexOf(site.facing);
  const shell = planShell(draft, site, type, random);
  const building = raiseShell(draft, shell, 'building', role);
  const door = edgeOf(shell.openings[0].gap, way, 1);
  draft.addDoor(door.x, door.y, way & 1 ? 'y' : 'x').data.facing = site.facing;
  const doorstep = shifted(door, way, 1);
  raised.set(building, { type, shell, doorstep, way });
  return doorstep;
}

const TRIES_FOR_A_SHAPE = 4;

/** Plans a building's rooms and doorways. The first opening is the front door. */
function planShell(gauge: Gauge, { bounds, facing, terraced }: Site, type: BuildingType, random: Random): Shell {
  const way = DIRECTIONS.indexOf(facing);
  const isSymmetric = type.shape === 'symmetric';
  const floor = grow(bounds, -gauge.minWall.width, -gauge.minWall.height);
  // An aisle down the middle needs an odd width.
  const isNarrowed = isSymmetric && !terraced && type.rooms!.length === 1 && floor.width % 2 === 0;
  const interior = edgeOf(floor, way === 1 ? 1 : 3, floor.width - Number(isNarrowed));
  const count = type.rooms!.length + (type.extraRooms?.length ?? 0) - 1;
  for (let tried = 0; tried <= TRIES_FOR_A_SHAPE + count; tried++) {
    // A plan that fails is tried as a plain box, and then with fewer and fewer rooms.
    const wanted = count - Math.max(0, tried - TRIES_FOR_A_SHAPE);
    let rooms = layOutRooms(interior, way, wanted, !!type.oneRoom && type.rooms!.length === 1, gauge, random);
    if (rooms.length < type.rooms!.length) rooms = layOutRooms(interior, way, wanted, true, gauge, random);
    let plan: FloorPlan = { interior, notches: [], rooms };
    if (tried < TRIES_FOR_A_SHAPE && !terraced && type.shape !== 'box')
      plan = cutCorners(plan, isSymmetric, gauge, random);
    const door = planDoor(plan, way, isSymmetric, gauge, random);
    const doorways = door && planDoorways(plan, [], gauge, random);
    if (doorways) return { interior, notches: plan.notches, rooms: plan.rooms, openings: [door, ...doorways] };
  }
  throw new DungeonError(`A building cannot be as small as ${bounds.width} x ${bounds.height}.`);
}

const prefabs = /* @__PURE__ */ new WeakMap<BuildingType, Prefab>();

/**
 * The orientations of a prefab in which a doorway faces the street. If there are none, any orientation with a doorway
 * will do.
 */
function piecesFacing(type: BuildingType, way: number, { passageWidth, minWall }: Gauge): Piece[] {
  const { name, prefab } = type;
  const ground = { width: Infinity, height: Infinity, passageWidth, minWall, depth: 1, random: new Random(name) };
  if (!prefabs.has(type)) prefabs.set(type, prefabOf(parsePrefab(prefab, name)));
  const pieces = piecesOf(prefabs.get(type)!, ground).filter(({ doorways }) => doorways.length > 0);
  if (pieces.length === 0)
    throw new DungeonError(`The prefab of building ${quote(name)} needs a doorway in its outer wall.`);
  const facing = pieces.filter(({ doorways }) => doorways.some((doorway) => doorway.way === way));
  return facing.length > 0 ? facing : pieces;
}

function raisePrefab(draft: Draft, { bounds, facing }: Site, type: BuildingType, random: Random): Box {
  const wanted = DIRECTIONS.indexOf(facing);
  const pieces = piecesFacing(type, wanted, draft);
  const fitting = pieces.filter(({ width, height }) => width <= bounds.width && height <= bounds.height);
  if (fitting.length === 0)
    return draft.retry(
      `Building ${quote(type.name)} is ${pieces[0].width} x ${pieces[0].height}, and no lot is so large. ` +
        'Ask for fewer "buildings", or use a larger "width" and "height".',
    );
  const piece = random.pick(fitting);
  const doorway = piece.doorways.find(({ way }) => way === wanted) ?? piece.doorways[0];
  const { way } = doorway;
  const { x, y } = edgeOf(edgeOf(bounds, way === 1 ? 1 : 3, piece.width), way === 0 ? 0 : 2, piece.height);
  const placing = placePiece(piece, x, y);
  // A prefab expects to be stamped into solid rock: it does not build its own outer wall, and it fills the rest of its
  // box with wall. So remember the terrain outside its outline, to restore it afterwards.
  const shape = { interior: movedBox(piece.interior, placing), mask: piece.mask };
  const outdoors = new Map<Cell, TerrainName>();
  forEachCell(placing, (x, y) => {
    const near = grow({ x, y, width: 1, height: 1 }, draft.minWall.width, draft.minWall.height);
    if (!findCell(near, (column, row) => isInRoom(shape, column, row))) outdoors.set({ x, y }, draft.terrainAt(x, y));
  });
  draft.fill(placing, 'wall');
  const room = { kind: 'building', role: type.name };
  const building = stampPiece(draft, placing, { room });
  for (const [{ x, y }, terrain] of outdoors) draft.set(x, y, terrain);
  openDoorway(draft, placing, doorway, true)!.data.facing = DIRECTIONS[way];
  const doorstep = shifted(edgeOf(movedBox(doorway.gap, placing), way, 1), way, 1);
  raised.set(building, { type, doorstep, way });
  return doorstep;
}
