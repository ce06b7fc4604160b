import {
  around,
  type Cell,
  stepped,
  stepsBetween,
  type Draft,
  findCell,
  cellsOfRoom,
  contains,
  isInRoom,
  option,
  type Random,
  repeat,
  type Room,
  type Steps,
} from '../../../kit';
import { type BuildingSettings, type BuildingType, buildingTypesOption } from './define';
import { edgeOf, shifted } from './floor-plan';
import { placesIn } from './places';
import { type Raised, raised } from './raise';
import { fitOut, type Shell } from './shell';
import { addStairs, isFreeForStairs, type Stairwell, stairwellsOf } from './stairs';

export const buildingOptions = {
  buildingTypes: buildingTypesOption,
  storeys: /* @__PURE__ */ option.boolean({
    about: 'Whether buildings have stairs to upper storeys and cellars. A world turns this on.',
    default: false,
  }),
};

/** A home or a shop with less floor than this has no room for stairs. */
const LEAST_FLOOR_FOR_STAIRS = 48;
/** Stairs must leave this many cells of the main room for its furniture. */
const LEAST_FREE_FLOOR = 9;

/** Gives each building its rooms, stairs, furniture and sign. */
export function furnishBuildings(
  draft: Draft,
  settings: BuildingSettings & { furniture: boolean; storeys?: boolean },
): Steps {
  const random = draft.random.fork('buildings');
  const buildings = draft.rooms.filter((room) => raised.has(room));
  const texts = new Set<string>();
  return repeat(buildings.length, 1000, (index) => {
    const building = buildings[index];
    const built = raised.get(building)!;
    const { type, shell } = built;
    if (shell) {
      if (settings.storeys) addStairwells(draft, building, shell, type);
      const { rooms, extraRooms = [], oneRoom } = type;
      const uses = oneRoom && shell.rooms.length === 1 ? [oneRoom] : [...rooms!, ...extraRooms];
      fitOut(draft, building, shell, uses, settings.furniture, random);
    } else markPost(draft, building, built.doorstep);
    if (settings.furniture) hangSign(draft, building, built, texts, random);
  });
}

/** In a prefab with a counter, the keeper's post is on the side of it that is farther from the door. */
function markPost(draft: Draft, building: Room, doorstep: Cell): void {
  const isFloor = ({ x, y }: Cell): boolean => isInRoom(building, x, y) && draft.openAt(x, y) === 1;
  const { counters } = placesIn(draft, building);
  const posts = counters.flatMap((counter) =>
    [0, 1, 2, 3].flatMap((way) => {
      const [behind, before] = [stepped(counter, way, 1), stepped(counter, way, -1)];
      const isFarSide = stepsBetween(behind, doorstep) > stepsBetween(before, doorstep);
      return isFarSide && isFloor(behind) && isFloor(before) ? [behind] : [];
    }),
  );
  const post = posts.find(({ x, y }) => draft.canPlace(x, y, true)) ?? posts[posts.length >> 1];
  if (!post) return;
  Object.assign(building, { posts: [{ x: post.x - building.interior.x, y: post.y - building.interior.y }] });
  draft.keepClear(around(post, 0));
}

function addStairwells(draft: Draft, building: Room, shell: Shell, { name, upstairs, cellar }: BuildingType): void {
  const { width, height } = shell.interior;
  if ((name === 'home' || name === 'shop') && width * height < LEAST_FLOOR_FOR_STAIRS) return;
  const wells = upstairs?.length || cellar ? stairwellsOf(shell, draft.passageWidth) : [];
  const freeBeside = ({ approach }: Stairwell): number =>
    cellsOfRoom({ interior: shell.rooms[0] }).filter(
      ({ x, y }) => isInRoom(building, x, y) && !contains(approach, x, y) && draft.canPlace(x, y, false),
    ).length;
  for (const storey of [...(upstairs?.length ? [1] : []), ...(cellar ? [-1] : [])]) {
    const well = wells.find((each) => isFreeForStairs(draft, each) && freeBeside(each) >= LEAST_FREE_FLOOR);
    if (well) addStairs(draft, well, building.id, 0, storey);
  }
}

/** A sign hangs beside a front door. By another door it stands outside, where the roof cannot hide it. */
function hangSign(
  draft: Draft,
  building: Room,
  { type, doorstep, way }: Raised,
  used: Set<string>,
  random: Random,
): void {
  const { name, sign = {} } = type;
  if (!sign) return;
  const all = [sign.text ?? name.charAt(0).toUpperCase() + name.slice(1)].flat();
  const fresh = all.filter((each) => !used.has(each));
  const text = random.pick(fresh.length > 0 ? fresh : all);
  used.add(text);
  const data = { text, emblem: sign.emblem ?? name, building: building.id };
  const mounted = way === 2;
  const row = mounted ? shifted(doorstep, 0, 1) : doorstep;
  const spots = [1, 2].flatMap((steps) =>
    (way & 1 ? [2, 0] : [1, 3]).map((side) => shifted(edgeOf(row, side, 1), side, steps)),
  );
  const isFit = (x: number, y: number): boolean =>
    mounted ? draft.terrainAt(x, y) === 'wall' : draft.isWalkable(x, y) && draft.terrainAt(x, y) !== 'floor';
  const isTaken = (x: number, y: number): boolean => draft.entities.some((other) => other.x === x && other.y === y);
  // The cells by a door are kept clear, but a sign may go there since it is not solid.
  const spot = spots.find((each) =>
    findCell(each, (x, y) => isFit(x, y) && !isTaken(x, y) && (draft.start?.x !== x || draft.start.y !== y)),
  );
  if (spot)
    draft.add({
      kind: mounted ? 'fixture' : 'prop',
      variant: 'signboard',
      x: spot.x,
      y: spot.y,
      solid: false,
      mounted,
      data,
    });
}
