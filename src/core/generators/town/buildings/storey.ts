import {
  blankDraft,
  type Box,
  type Cell,
  check,
  contains,
  defineGenerator,
  type Draft,
  DungeonError,
  everyCell,
  grow,
  isInRoom,
  option,
  overlaps,
  quote,
  Random,
  type Room,
  type Size,
} from '../../../kit';
import { type BuildingSettings, buildingTypesOption, typeOf } from './define';
import {
  cut,
  divide,
  edgeOf,
  type FloorPlan,
  type Gauge,
  holds,
  leastRoomSide,
  planDoorways,
  roomsAlong,
  sideAlong,
  trim,
} from './floor-plan';
import { placesIn, type Premises, roomsOfBuilding } from './places';
import { fitOut, raiseShell, type Shell } from './shell';
import { addStairs, stairsTo, type Stairwell, stairwellsOf } from './stairs';

/** What a storey must know of the ground floor. */
export interface Footprint extends FloorPlan {
  /** The building's id in its town. */
  readonly id: string;
  readonly role: string;
  /** Where the ground floor's stairs towards this storey are. */
  readonly stairs: Cell;
}

interface StoreySettings extends BuildingSettings {
  readonly seed: string;
  readonly storey: number;
  readonly footprint: Footprint;
  readonly furniture: boolean;
  readonly stairsDown?: boolean;
}

/** The config of one storey of a building. */
export interface StoreyConfig extends StoreySettings, Size {
  readonly generator: typeof storey;
}

/** A finished town. */
interface Town extends Premises, Size {
  readonly config: { readonly seed: string };
}

type TownSettings = BuildingSettings & { readonly seed: string; readonly furniture?: boolean };

const EXAMPLE: Footprint = {
  id: 'r0',
  role: 'inn',
  interior: { x: 4, y: 3, width: 12, height: 9 },
  notches: [],
  rooms: [{ x: 4, y: 3, width: 12, height: 9 }],
  stairs: { x: 4, y: 3 },
};

export const storey = /* @__PURE__ */ defineGenerator({
  name: 'storey',
  about: "An upper storey or the cellar of a town's building. `storeyConfig` gives its options.",
  size: { default: { width: 20, height: 15 }, min: { width: 20, height: 15 }, max: { width: 256, height: 256 } },
  stairs: false,
  lockable: false,
  look: () => 'town',
  populate: () => [],
  // A cellar is too small for its stairs down to be far from the start.
  defaults: () => ({ stairsDistance: 0 }),
  options: {
    storey: /* @__PURE__ */ option.integer({
      about: 'Which one it is: from 1 upward, or -1 for the cellar.',
      default: 1,
      min: -1,
      max: 8,
    }),
    footprint: /* @__PURE__ */ option.custom<Footprint>({
      about: 'The walls and stairs of the ground floor.',
      default: EXAMPLE,
      parse: parseFootprint,
    }),
    furniture: /* @__PURE__ */ option.boolean({ about: 'Whether rooms are furnished.', default: true }),
    buildingTypes: buildingTypesOption,
  },
  carve: (draft, settings) => void buildStorey(draft, settings),
});

function parseFootprint(given: Footprint, name: string): Footprint {
  const parse = (fields: string[]) => (value: unknown, path: string) => {
    const numbers = check.record(value, path, fields);
    for (const field of fields) check.integer(numbers[field], `${path}.${field}`, 1, 256);
  };
  const parseBox = parse(['x', 'y', 'width', 'height']);
  const { id, role, interior, notches, rooms, stairs } = check.record(given, name, Object.keys(EXAMPLE));
  const lists = [notches, rooms];
  if (
    typeof id !== 'string' ||
    typeof role !== 'string' ||
    !lists.every(Array.isArray) ||
    !lists[1][0] ||
    lists.flat().length > 16
  )
    throw check.refusal(name, 'a footprint from storeyConfig', given);
  for (const box of [interior, ...lists.flat()]) parseBox(box, name);
  parse(['x', 'y'])(stairs, `${name}.stairs`);
  return given;
}

/** The numbers of the storeys that a building has besides its ground floor, from the cellar up. */
export function storeysOf(town: Town, id: string): number[] {
  return storeysIn(town, buildingIn(town, id), town.config as TownSettings);
}

function storeysIn({ entities }: Premises, { id, role = 'home' }: Room, settings: BuildingSettings): number[] {
  const upper = stairsTo(entities, id, 1) ? (typeOf(role, settings).upstairs ?? []) : [];
  return [...(stairsTo(entities, id, -1) ? [-1] : []), ...upper.map((_, at) => at + 1)];
}

function buildingIn({ rooms }: Premises, id: string): Room {
  const building = rooms.find((room) => room.id === id && room.kind === 'building');
  if (!building) throw new DungeonError(`The town has no building with the id ${quote(id)}.`);
  return building;
}

/** What `generate` needs to make one storey of a building. It has the size of the town, and its stairs are on the same cells. */
export function storeyConfig(town: Town, id: string, number: number): StoreyConfig {
  const storeys = storeysOf(town, id);
  if (!storeys.includes(number))
    throw new DungeonError(
      `Building ${quote(id)} has no storey ${quote(number)}. ` +
        (storeys.length > 0
          ? `It has ${storeys.join(', ')}.`
          : 'It has no stairs, which need the town option "storeys".'),
    );
  return configOf(town, buildingIn(town, id), number, town.config as TownSettings);
}

function configOf(town: Premises & Size, building: Room, number: number, settings: TownSettings): StoreyConfig {
  const { passageWidth, minWall, seed, furniture = true, buildingTypes = [] } = settings;
  const { id, role = 'home', interior } = building;
  const { x, y } = stairsTo(town.entities, id, Math.sign(number))!;
  const rooms = roomsOfBuilding(town, building).map((room) => room.interior);
  return {
    generator: storey,
    seed: `${seed}/${id}/${number}`,
    width: town.width,
    height: town.height,
    passageWidth,
    minWall,
    storey: number,
    footprint: { id, role, interior, notches: notchesOf(building), rooms, stairs: { x, y } },
    furniture,
    buildingTypes: buildingTypes.filter(({ name }) => name === role),
  };
}

function notchesOf(building: Room): Box[] {
  const isOutdoors = (box: Box): boolean => everyCell(box, (x, y) => !isInRoom(building, x, y));
  return [0, 1, 2, 3].flatMap((corner) => {
    const cornerOf = (width: number, height: number): Box =>
      edgeOf(edgeOf(building.interior, corner & 1 ? 1 : 3, width), corner & 2 ? 2 : 0, height);
    let [width, height] = [0, 0];
    while (width < building.width && isOutdoors(cornerOf(width + 1, 1))) width++;
    while (height < building.height && isOutdoors(cornerOf(1, height + 1))) height++;
    return width > 0 ? [cornerOf(width, height)] : [];
  });
}

/** A cell of an upper storey. */
export type Upstairs = Cell & { readonly storey: number };

/** The places on the upper storeys of a building, while its town is still being made. */
export function placesUpstairs(
  draft: Draft,
  building: Room,
  settings: TownSettings,
): Record<'beds' | 'posts' | 'seats', Upstairs[]> {
  const found: ReturnType<typeof placesUpstairs> = { beds: [], posts: [], seats: [] };
  for (const number of storeysIn(draft, building, settings).filter((each) => each > 0)) {
    const upper = blankDraft(draft);
    const places = placesIn(upper, buildStorey(upper, configOf(draft, building, number, settings)));
    for (const kind of ['beds', 'posts', 'seats'] as const)
      found[kind].push(...places[kind].map(({ x, y }) => ({ x, y, storey: number })));
  }
  return found;
}

/** Builds a storey completely, with its own random numbers, so that `placesUpstairs` can predict the result. */
function buildStorey(draft: Draft, settings: StoreySettings): Room {
  const { footprint, storey: number } = settings;
  const { id, role, stairs } = footprint;
  const random = new Random(settings.seed);
  const type = typeOf(role, settings);
  const uses = number < 0 ? type.cellar : type.upstairs?.[number - 1];
  if (!uses) throw new DungeonError(`A building of the type ${quote(role)} has no storey ${number}.`);
  const bounds = grow(footprint.interior, draft.minWall.width, draft.minWall.height);
  const wells = stairwellsOf(footprint, draft.passageWidth);
  const first = wells.find(({ flight }) => contains(flight, stairs.x, stairs.y));
  if (!first || !holds(draft, [], bounds))
    throw check.refusal('footprint', 'one that storeyConfig gave for these options', footprint);
  // Flights of stairs alternate between two places, so that each storey's stairs up are apart from its stairs down.
  const second =
    wells.find(({ approach }) => !overlaps(approach, grow(first.approach, 1))) ??
    wells.find(({ flight, approach }) => !overlaps(flight, first.approach) && !overlaps(approach, first.flight))!;
  const [toGround, onward] = number & 1 ? [first, second] : [second, first];
  const hasMore = number > 0 ? number < type.upstairs!.length : settings.stairsDown;
  const shell = planStorey(
    footprint,
    hasMore ? [toGround, onward] : [toGround],
    number > 0 && uses.length > 1,
    draft,
    random,
  );
  const whole = raiseShell(draft, shell, 'storey', role);
  addStairs(draft, toGround, id, number, number - Math.sign(number));
  if (hasMore && number > 0) addStairs(draft, onward, id, number, number + 1);
  else if (hasMore) {
    draft.add({ kind: 'exit', variant: 'down', x: onward.flight.x, y: onward.flight.y });
    draft.keepClear(onward.approach);
  }
  const { flight, approach } = toGround;
  draft.start = { x: flight.x, y: flight.y + (flight.y === approach.y ? 1 : -1) };
  const inTurn = shell.rooms.map((_, at) => uses[at && uses.length > 1 ? 1 + ((at - 1) % (uses.length - 1)) : 0]);
  fitOut(draft, whole, shell, inTurn, settings.furniture, random);
  return whole;
}

/**
 * A storey has the same walls as the ground floor. On upper storeys, most of the main room is divided into more rooms.
 */
function planStorey(
  ground: FloorPlan,
  wells: readonly Stairwell[],
  isParted: boolean,
  gauge: Gauge,
  random: Random,
): Shell {
  const { interior, notches } = ground;
  const [main, ...others] = ground.rooms;
  const least = leastRoomSide(gauge);
  const layouts: (readonly (Box | undefined)[])[] = [];
  for (const way of isParted ? (main.width > main.height ? [2, 0, 1, 3] : [1, 3, 2, 0]) : []) {
    const [side, along] = [sideAlong(way), way & 1 ? 0 : 3];
    for (let landing = gauge.passageWidth + 1; main[side] - landing - gauge.minWall[side] >= least; landing++) {
      const [strip, rest] = cut(main, way, main[side] - landing - gauge.minWall[side], gauge);
      const most = Math.min(roomsAlong(strip[sideAlong(along)], sideAlong(along), gauge), 3);
      for (let count = most; count > 0; count--) {
        const rooms = divide(strip, along, count, gauge).map((room) => trim(room, notches, least));
        layouts.push([trim(rest, notches, gauge.passageWidth + 1), ...rooms, ...others]);
      }
    }
  }
  const flights = wells.map(({ flight }) => flight);
  let best: Shell = { interior, notches, rooms: [interior], openings: [] };
  let bestWorth = -Infinity;
  for (const rooms of [...layouts, ground.rooms]) {
    if (!rooms.every((room) => room !== undefined) || rooms.length <= bestWorth) continue;
    const hasStairs = wells.every(({ approach }) => holds(rooms[0], notches, approach));
    const openings = hasStairs && planDoorways({ interior, notches, rooms }, flights, gauge, random);
    if (!openings) continue;
    // Penalise rooms that can be reached only through another bedroom.
    const worth = rooms.length - 1.5 * openings.filter(({ joins }) => joins[0] > 0).length;
    if (worth > bestWorth) [best, bestWorth] = [{ interior, notches, rooms, openings }, worth];
  }
  return best;
}
