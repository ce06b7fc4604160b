import {
  type Box,
  centreOf,
  check,
  clamp,
  defineGenerator,
  type Draft,
  DungeonError,
  noiseAt,
  option,
  type Random,
  type Range,
  repeat,
  type SharedSettings,
  squareFits,
  type Steps,
} from '../../kit';
import { furnitureOption } from '../shared/castle';
import { furnishSquare, furnishTown } from './furnish';
import { buildingAreaOf, fitInLot, groundsOf, openGate, raiseBuilding, smallestBuilding } from './layout';
import { capacityOf, cutIntoLots } from './lots';
import { peopleOptions } from './people';
import { layStreets } from './streets';

export const town = defineGenerator({
  name: 'town',
  about: 'A walled town with a gate, streets, a square, furnished buildings and people.',
  size: { default: { width: 64, height: 48 }, min: { width: 30, height: 30 }, max: { width: 256, height: 256 } },
  stairs: false,
  entrance: 'gate',
  lockable: false,
  look: () => 'town',
  populate: () => [
    { kind: 'prop', variant: 'flowers', solid: false, density: 0.02, on: 'ground' },
    { kind: 'prop', variant: 'flowers', solid: false, density: 0.06, place: 'wall', on: 'ground' },
    { kind: 'prop', variant: ['barrel', 'crate', 'bush', 'bush', 'bush'], density: 0.035, place: 'wall', on: 'ground' },
  ],
  options: {
    buildings: option.range({ about: 'How many buildings there are.', default: usualBuildings, min: 1, max: 1000 }),
    buildingRoles: option.custom<readonly string[]>({
      about: 'The roles of the buildings, from the largest lot down. The rest are homes, with a few more of these.',
      default: ['inn', 'temple', 'smithy', 'shop'],
      parse: check.texts,
    }),
    strollers: option.integer({
      about: 'How many NPCs are out in the streets. The first guards the gate.',
      default: ({ width, height }) => Math.round((width * height) / 400),
      min: 0,
      max: 500,
    }),
    furniture: furnitureOption,
    ...peopleOptions,
  },
  *carve(draft, { buildings, buildingRoles, furniture }) {
    const random = draft.random.fork('town');
    draft.paving = 'ground';
    yield 'raise the wall';
    draft.fill(groundsOf(draft), 'ground');
    const gate = openGate(draft, random);
    yield 'raise buildings';
    const { square, lots } = planLots(draft, buildings, random);
    const doorsteps = lots.map((lot, rank) => raiseBuilding(draft, lot, roleOf(rank, buildingRoles, random), random));
    yield 'lay streets';
    yield* layStreets(draft, square, [gate, ...doorsteps.sort((a, b) => distance(a, square) - distance(b, square))]);
    if (furniture) furnishSquare(draft, square);
    yield 'plant trees';
    yield* plantTrees(draft, random);
  },
  furnish: furnishTown,
});

/** The cells that a lot usually takes each way beyond the smallest building, the gap included. */
const USUAL_ELBOW_ROOM = 6.5;

/** With thick walls a small town may hold only one lot. Its square is then the street around the building. */
function mostBuildings(shape: Draft | SharedSettings): number {
  return Math.max(1, capacityOf(buildingAreaOf(shape), smallestBuilding(shape)) - 1);
}

function usualBuildings(shape: SharedSettings): Range {
  const area = buildingAreaOf(shape);
  const { width, height } = smallestBuilding(shape);
  const lots = ((area.width + 3) * (area.height + 3)) / ((width + USUAL_ELBOW_ROOM) * (height + USUAL_ELBOW_ROOM));
  const most = clamp(Math.round(lots), 1, mostBuildings(shape));
  return [Math.ceil(0.75 * most), most];
}

/** The square takes the lot nearest the middle. The others come largest first. */
function planLots(draft: Draft, [least, most]: Range, random: Random): { square: Box; lots: Box[] } {
  if (most > mostBuildings(draft)) {
    throw new DungeonError(
      `Option "buildings" asks for ${least === most ? '' : 'up to '}${most}, but at most ${mostBuildings(draft)} fit in a ` +
        `town of ${draft.width} x ${draft.height}. Ask for fewer, or use a larger "width" and "height".`,
    );
  }
  const area = buildingAreaOf(draft);
  const smallest = smallestBuilding(draft);
  if (capacityOf(area, smallest) === 1) {
    const square = { ...area, y: area.y + smallest.height, height: area.height - smallest.height };
    return { square, lots: [{ ...area, height: smallest.height }] };
  }
  const [middle, ...lots] = cutIntoLots(area, random.int(least, most) + 1, smallest, random).sort(
    (a, b) => distance(a, area) - distance(b, area),
  );
  const square = fitInLot(middle, { width: 7, height: 7 }, { width: 11, height: 9 }, random);
  return { square, lots: lots.sort((a, b) => b.width * b.height - a.width * a.height) };
}

function roleOf(rank: number, roles: readonly string[], random: Random): string {
  return roles[rank] ?? (rank >= 3 * roles.length && random.chance(0.25) ? random.pick(roles) : 'home');
}

function distance(a: Box, b: Box): number {
  return Math.abs(centreOf(a).x - centreOf(b).x) + Math.abs(centreOf(a).y - centreOf(b).y);
}

/** Trees grow in clumps, clear of walls and streets, and never where one would close a way. */
function plantTrees(draft: Draft, random: Random): Steps {
  const salt = random.salt();
  const { x: left, y: top, width, height } = groundsOf(draft);
  const isGreen = (x: number, y: number): boolean => ['ground', 'tree'].includes(draft.terrainAt(x, y));
  return repeat(height, 4 * width, (row) => {
    const y = top + row;
    for (let x = left; x < left + width; x++) {
      if (!random.chance(Math.max(0.03, 2.4 * noiseAt(salt, x / 5, y / 5) - 1.05))) continue;
      if (squareFits(isGreen, x - 1, y - 1, 3) && draft.canPlace(x, y, true)) draft.set(x, y, 'tree');
    }
  });
}
