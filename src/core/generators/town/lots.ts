import { type Box, type Cell, centreOf, grow, type Size, type Steps } from '../../kit';
import { sizeOfBuilding } from './buildings';
import { type District, districtAt, districtsOf } from './districts';
import { MAIN_STREET, rightOf, smallestBuilding } from './layout';
import type { Plan } from './plan';
import { type Lane, needLane, SQUEEZE_THAT_SHRINKS } from './streets';
import { TRAITS } from './styles';
import { boxAt, Use } from './survey';

/** The place of one building. */
export interface Lot {
  readonly bounds: Box;
  readonly role: string;
  facing: 'south' | 'east' | 'west';
  readonly terraced?: boolean;
  readonly district?: string;
}

/** A square of a lane, as a position where a house might begin. */
interface Frontage extends Cell {
  readonly lane: Lane;
  readonly index: number;
  readonly district?: District;
}

/** The longest path between a house and its lane. */
const DEEPEST_SETBACK = 3;

/**
 * Sets buildings along the lanes: those that are named first, and then the rest from the heart of the town outward.
 * Returns whether the named ones all found room.
 */
export function* planLots(plan: Plan, wanted: number): Steps<boolean> {
  const { settings, lots, random, squeeze, heart } = plan;
  const districts = districtsOf(plan);
  const frontages = plan.lanes.flatMap((lane) =>
    lane.squares.map((square, index): Frontage => {
      const x = lane.way > 0 ? square.x : rightOf(square) - 1;
      return { x, y: square.y, lane, index, district: districtAt(districts, square) };
    }),
  );
  const from = ({ x, y }: Cell): Frontage[] => {
    const rings: Frontage[][] = [];
    for (const frontage of frontages)
      (rings[(Math.abs(frontage.x - x) + Math.abs(frontage.y - y)) | 0] ??= []).push(frontage);
    // `flat` is slow on a list with holes.
    return ([] as Frontage[]).concat(...rings.filter(Boolean));
  };
  const central = from(heart);
  const named = settings.buildingRoles.slice(0, wanted);
  if (plan.bailey) named.splice(named.indexOf('keep'), 1);
  const first = named.slice(0, wanted - lots.length);
  // Wide streets leave few deep lots. The inn has the most rooms to lose, so it chooses first and the others give way.
  const isInnFirst = settings.passageWidth > 2 && squeeze > SQUEEZE_THAT_SHRINKS / 2;
  if (isInnFirst) first.sort((a, b) => Number(b === 'inn') - Number(a === 'inn'));
  for (const role of first) {
    const district = districts.find(({ roles }) => roles.includes(role));
    const choices = district && squeeze < 1 ? from(district.heart) : central;
    const least = squeeze < 1 ? sizeOfBuilding(role, settings).least : smallestBuilding(settings);
    const isPlaced =
      choices.some((frontage) => isSnug(plan, frontage, least) && fitLot(plan, frontage, role, least)) ||
      choices.some((frontage) => fitLot(plan, frontage, role, least)) ||
      ((squeeze > SQUEEZE_THAT_SHRINKS || (isInnFirst && squeeze > 0.5 && role !== 'inn')) &&
        choices.some((frontage) => fitLot(plan, frontage, role, smallestBuilding(settings))));
    if (!isPlaced) return squeeze === 1;
    yield;
  }

  const repeated = named.filter((role) => role !== 'keep');
  const nextRole = ({ district }: Frontage): string => {
    if (squeeze === 1 || !random.chance(district ? 0.2 : 0.25)) return 'home';
    const role = random.pick(district?.roles.slice(0, 2) ?? repeated);
    return repeated.includes(role) && (district || lots.length >= 3 * named.length) ? role : 'home';
  };
  const smallest = smallestBuilding(settings);
  for (const frontage of central) {
    if (lots.length >= wanted) break;
    if (plan.survey.at(frontage.x, frontage.y - smallest.height) > Use.Terrace) continue;
    const role = nextRole(frontage);
    const isPlaced = role !== 'home' && fitLot(plan, frontage, role, sizeOfBuilding(role, settings).least);
    if (isPlaced || fitLot(plan, frontage, 'home', smallest)) yield;
  }
  turnCornerHouses(plan);
  return true;
}

/** Whether a lot here would leave no strip of useless ground behind it. */
function isSnug({ survey }: Plan, { x, y, lane, district }: Frontage, { height }: Size): boolean {
  return survey.at(x - lane.way, y - (height >> 1) - 1) > (district?.isTerraced ? Use.Terrace : Use.Free);
}

/** Adds a lot that begins at a frontage, if there is room for one of the least size. */
function fitLot(plan: Plan, { x, y, lane, index, district }: Frontage, role: string, least: Size): boolean {
  const { survey, settings, random, squeeze } = plan;
  const terraced = !!district?.isTerraced;
  const latestUse = terraced ? Use.Terrace : Use.Free;
  if (survey.at(x, y - least.height) > latestUse) return false;
  const lotOf = ({ width, height }: Size, setback: number): Box =>
    boxAt(lane.way > 0 ? x : x + 1 - width, y - setback - height, width, height);
  const fits = (size: Size, setback: number): boolean => survey.isAtMost(lotOf(size, setback), latestUse);
  let setback = 0;
  while (!fits(least, setback)) if (++setback > DEEPEST_SETBACK) return false;

  const { most } = sizeOfBuilding(role, settings);
  const size = { width: least.width, height: least.height };
  // Some homes are made as large as their lots allow, so that a few have a bedroom and an upper storey.
  const isRoomy = role === 'home' && squeeze < SQUEEZE_THAT_SHRINKS && random.chance(0.4);
  for (const side of ['height', 'width'] as const) {
    const spare = Math.min(
      most[side] - least[side],
      least[side] > 10 || (terraced && side === 'width' && !isRoomy) ? 1 : 3,
    );
    const wanted = least[side] + (isRoomy ? spare : random.int(0, Math.round(spare * (1 - squeeze))));
    while (
      size[side] < wanted &&
      fits({ width: size.width + +(side === 'width'), height: size.height + +(side === 'height') }, setback)
    )
      size[side]++;
  }
  // A house that stands alone has a front garden where the lot is deep enough.
  for (let more = terraced || role === 'warehouse' || squeeze === 1 ? 0 : random.int(0, 2); more > 0; more--)
    if (setback < DEEPEST_SETBACK && fits(size, setback + 1)) setback++;

  const bounds = lotOf(size, setback);
  const gap = Math.max(squeeze === 1 ? MAIN_STREET : TRAITS[settings.style].gap, settings.passageWidth);
  survey.mark(bounds, Use.Lot);
  survey.mark(grow(bounds, gap), terraced ? Use.Terrace : Use.Verge);
  survey.mark(grow(bounds, 0, gap), Use.Verge);
  // Now and then an alley breaks a terrace.
  if (terraced && squeeze < 1 && random.chance(0.2))
    survey.mark({ ...bounds, x: bounds.x + lane.way * gap }, Use.Verge);
  survey.mark(boxAt(bounds.x, bounds.y, size.width, size.height + setback), Use.Verge);
  plan.lots.push({ bounds, role, facing: 'south', terraced, district: district?.name });
  needLane(lane, index + (size.width >> 1));
  return true;
}

/** Some homes on a corner face the main street. They stay few, since the camera sees the south wall best. */
function turnCornerHouses({ lots, mainStreets, random }: Plan): void {
  let left = Math.floor(lots.length / 6);
  for (const lot of lots) {
    if (left === 0 || lot.role !== 'home' || lot.terraced || !random.chance(0.6)) continue;
    const { bounds } = lot;
    for (const { squares, first, end } of mainStreets) {
      const beside = squares.slice(first, end).find(({ y }) => y === centreOf(bounds).y);
      if (!beside || Math.max(beside.x - rightOf(bounds), bounds.x - rightOf(beside)) > 2) continue;
      lot.facing = beside.x > bounds.x ? 'east' : 'west';
      left--;
      break;
    }
  }
}
