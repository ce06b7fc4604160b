import {
  type Box,
  type Cell,
  centreOf,
  type Draft,
  DungeonError,
  forEachCell,
  grow,
  type Random,
  type Range,
  type SharedSettings,
  type Steps,
  type Values,
} from '../../kit';
import type { buildingOptions } from './buildings';
import { planCitadel } from './defences';
import { buildingAreaOf, groundsOf, slotsAlong, smallestBuilding, type TownShape } from './layout';
import { type Lot, planLots } from './lots';
import { type Lane, planLanes, planMainStreets, type Street } from './streets';
import { type TownStyle, TRAITS } from './styles';
import { boxAt, Survey, Use } from './survey';
import { planRiver, planSea } from './water';

export interface TownSettings extends SharedSettings, Values<typeof buildingOptions> {
  readonly style: TownStyle;
  readonly river: boolean;
  readonly buildings: Range;
  readonly buildingRoles: readonly string[];
  readonly furniture: boolean;
}

/** A way out: the cells on the map's edge, and the step that leads into town. */
export interface Gate extends Box {
  readonly inward: Cell;
}

/** Where everything in a town will go. */
export interface Plan {
  readonly settings: TownSettings;
  readonly random: Random;
  /** How tightly the town is packed: from 0 for a spacious town, to 1 for straight rows of the smallest buildings. */
  readonly squeeze: number;
  readonly survey: Survey;
  readonly area: Box;
  readonly water: Box[];
  /** The streets that run north to south, from west to east, and the one among them that the town grows from. */
  readonly mainStreets: Street[];
  highStreet?: Street;
  readonly lanes: Lane[];
  readonly gates: Gate[];
  readonly lots: Lot[];
  /** Buildings crowd towards this cell. */
  heart: Cell;
  square?: Box;
  quay?: Box;
  /** The ground inside the wall around a city's keep. */
  bailey?: Box;
}

const SQUEEZES = [0, 0, 0.2, 0.2, 0.4, 0.4, 0.4, ...Array<number>(12).fill(0.6), 0.8, 0.8, 0.9];
const MOST_PLANS = 70;

/** One lot is kept for the square, unless there is only one. */
function mostBuildings(shape: TownShape): number {
  const slots = slotsAlong(shape, 'width') * slotsAlong(shape, 'height');
  return Math.max(1, shape.style === 'city' ? Math.floor(1.25 * slots) : slots - 1);
}

export function usualBuildings(shape: TownShape & { river: boolean }): Range {
  const area = buildingAreaOf(shape);
  const { width, height } = smallestBuilding(shape);
  const { elbowRoom } = TRAITS[shape.style];
  const dry = area.width + 3 - (shape.river ? width + 3 : 0);
  const lots = Math.round((dry * (area.height + 3)) / ((width + elbowRoom) * (height + elbowRoom)));
  const columns = slotsAlong(shape, 'width') - (shape.river ? 1 : 0);
  const sure = columns * slotsAlong(shape, 'height') - 1;
  const most = Math.max(1, Math.min(lots, sure));
  // Water, a keep's wall and a thick-walled inn take a share of the ground that varies from seed to seed.
  const isThin = shape.minWall.width * shape.minWall.height === 1;
  const share = !isThin ? 0.5 : shape.style === 'walled' ? 0.75 : 0.65;
  return [Math.ceil(share * most), most];
}

/** Plans the town again and again, a little tighter each time, until it holds enough buildings. */
export function* planTown(draft: Draft, settings: TownSettings): Steps<Plan> {
  const [least, most] = settings.buildings;
  const tooMany = (asked: string, fit: string): string =>
    `Option "buildings" asks for ${asked}, but ${fit} fit in a town of ${draft.width} x ${draft.height}. ` +
    'Ask for fewer, or use a larger "width" and "height".';
  if (most > mostBuildings(settings))
    throw new DungeonError(tooMany(`${least === most ? '' : 'up to '}${most}`, `at most ${mostBuildings(settings)}`));
  const random = draft.random.fork('plan');
  // A city always aims for the maximum number of buildings.
  const wanted = settings.style === 'city' ? most : random.int(least, most);
  let best = 0;
  for (let tried = 0; tried < MOST_PLANS; tried++) {
    const plan = beginPlan(draft, settings, random, SQUEEZES[tried] ?? 1);
    planSea(plan);
    planCitadel(plan);
    if (!planMainStreets(plan) || !planRiver(plan)) continue;
    // The square is the last thing to be given up.
    planLanes(plan, tried < MOST_PLANS / 2);
    yield;
    // Each failed attempt lowers the target, down to the minimum that was asked for.
    const aim = settings.style === 'city' ? least : Math.max(least, wanted - ((tried * (most - least)) >> 3));
    if ((yield* planLots(plan, wanted)) && plan.lots.length >= aim && plan.gates.length > 0) return plan;
    best = Math.max(best, plan.lots.length);
  }
  const reason = tooMany(`${least === most ? '' : 'at least '}${least}`, `only ${best}`);
  // A retry may put the included prefabs in better places.
  if (draft.hasReserved) draft.retry(reason);
  throw new DungeonError(reason);
}

function beginPlan(draft: Draft, settings: TownSettings, random: Random, squeeze: number): Plan {
  const survey = new Survey(draft);
  const area = buildingAreaOf(settings);
  survey.markAround(area, Use.Verge);
  survey.markAround(groundsOf(settings), Use.Barred);
  if (draft.hasReserved) {
    forEachCell(draft, (x, y) => {
      if (!draft.isReserved(x, y)) return;
      survey.mark(boxAt(x, y, 1), Use.Barred);
      survey.mark(grow(boxAt(x, y, 1), 3), Use.Verge);
    });
  }
  const heart = centreOf(area);
  return { settings, random, squeeze, survey, area, heart, water: [], mainStreets: [], lanes: [], gates: [], lots: [] };
}
