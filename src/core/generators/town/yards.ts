import {
  biomeOf,
  type Box,
  type Cell,
  centreOf,
  type Draft,
  everyCell,
  forEachCell,
  grow,
  intersect,
  overlaps,
  type Random,
  randomCellIn,
  type Size,
  squareFits,
  type Steps,
} from '../../kit';
import { bottomOf, groundsOf, laneWidthOf } from './layout';
import type { Plan } from './plan';
import { fence, placeProp, raiseLandmark } from './props';
import { TRAITS, type YardKind } from './styles';
import { boxAt, Survey, Use } from './survey';

const CROPS = ['wheat', 'cabbages', 'wheat', 'pumpkins'];
/** What the first yard beside a building of some roles is used for. */
const CLAIMS: Readonly<Record<string, YardKind>> = { temple: 'graves', warehouse: 'cargo' };
const IN_WINTER: Partial<Record<YardKind, YardKind>> = { crops: 'pasture', garden: 'cargo', park: 'orchard' };
const SMALLEST_YARDS: readonly Size[] = [
  { width: 9, height: 7 },
  { width: 6, height: 5 },
  { width: 5, height: 4 },
];

/** Fills the ground that no building took with fields, gardens and the like, the largest first. */
export function* layOutYards(draft: Draft, plan: Plan): Steps {
  const { settings, random, lots } = plan;
  const { yards, largestYard } = TRAITS[settings.style];
  // Nothing is grown in snow.
  const kinds = biomeOf(settings.biome).like === 'snow' ? yards.map((kind) => IN_WINTER[kind] ?? kind) : yards;
  const isHamlet = settings.style === 'hamlet';
  const grounds = grow(groundsOf(settings), isHamlet ? -2 : -1);
  const spare = new Survey(draft);
  spare.markAround(grounds, Use.Barred);
  const isGround = (x: number, y: number): boolean => draft.terrainAt(x, y) === 'ground' && draft.openAt(x, y) === 1;
  const isOpen = (x: number, y: number): boolean => draft.openAt(x, y) === 1 && !draft.isReserved(x, y);
  const margin = draft.passageWidth;
  const seeds: Cell[] = [];
  forEachCell(grounds, (x, y) => {
    if (!isGround(x, y) || !squareFits(isOpen, x - margin, y - margin, 2 * margin + 1))
      spare.mark(boxAt(x, y, 1), Use.Barred);
    else if ((x + y) % 2 === 0) seeds.push({ x, y });
  });
  for (const box of [plan.square, plan.bailey]) if (box) spare.mark(box, Use.Barred);
  for (const box of plan.quay ? plan.water : []) spare.mark(grow(box, 3), Use.Barred);
  random.shuffle(seeds);
  const claimants = isHamlet ? [] : lots.filter(({ role }) => Object.hasOwn(CLAIMS, role));
  const claimOn = (yard: Box): YardKind | undefined => {
    const at = claimants.findIndex(({ bounds }) => overlaps(grow(bounds, 4), yard));
    return at < 0 ? undefined : CLAIMS[claimants.splice(at, 1)[0].role];
  };
  let [laid, turn, hasMill] = [0, isHamlet ? 0 : random.int(0, yards.length), false];
  for (const least of SMALLEST_YARDS.slice(0, isHamlet ? 2 : 3)) {
    yield;
    for (const { x, y } of seeds) {
      if (laid > (isHamlet ? 1 : 0.5) * lots.length + 1) return;
      if (least.width > largestYard.width || !spare.isAtMost(boxAt(x, y, least.width, least.height), Use.Free))
        continue;
      const yard = spread(spare, boxAt(x, y, least.width, least.height), largestYard);
      spare.mark(grow(yard, draft.passageWidth), Use.Lot);
      if (isHamlet && !hasMill && least.width < 9) hasMill = raiseLandmark(draft, 'windmill', centreOf(yard));
      else fillYard(draft, plan, yard, claimOn(yard) ?? kinds[turn++ % kinds.length], laid++);
    }
  }
}

/** Grows a box on each side in turn, as far as the ground is free. */
function spread(spare: Survey, box: Box, largest: Size): Box {
  for (let turn = 0; turn < 32; turn++) {
    const [across, down] = turn & 1 ? [0, 1] : [1, 0];
    const back = turn & 2 ? 1 : 0;
    const larger = boxAt(box.x - back * across, box.y - back * down, box.width + across, box.height + down);
    if (larger.width <= largest.width && larger.height <= largest.height && spare.isAtMost(larger, Use.Free))
      box = larger;
  }
  return box;
}

function scatter(draft: Draft, box: Box, variants: readonly string[], share: number, random: Random): void {
  forEachCell(box, (x, y) => random.chance(share) && placeProp(draft, random.pick(variants), x, y));
}

function fillYard(
  draft: Draft,
  { settings, random, heart, quay }: Plan,
  yard: Box,
  kind: YardKind,
  rank: number,
): void {
  const inner = grow(yard, -1);
  const middle = centreOf(yard);
  const { furniture } = settings;
  const side = inner.width > 5 ? laneWidthOf(settings) : Math.min(inner.width, draft.passageWidth);
  const gap = boxAt(
    inner.x + random.int(0, inner.width - side),
    heart.y < yard.y ? yard.y : bottomOf(yard) - 1,
    side,
    1,
  );
  if (kind === 'orchard') {
    forEachCell(yard, (x, y) => {
      if ((x - yard.x) % 2 === 0 && (y - yard.y) % 3 === 1 && draft.canPlace(x, y, true)) draft.set(x, y, 'tree');
    });
  } else if (kind === 'crops' || kind === 'pasture') {
    if (furniture) fence(draft, yard, gap, 'fence');
    const { x, y } = randomCellIn(intersect(inner, grow(inner, -1)), random);
    if (furniture && random.chance(0.6)) placeProp(draft, kind === 'crops' ? 'scarecrow' : 'haystack', x, y);
    if (furniture && kind === 'pasture') scatter(draft, inner, ['sheep', 'sheep', 'sheep', 'haystack'], 0.1, random);
    const role = kind === 'crops' ? CROPS[(rank + yard.x) % CROPS.length] : kind;
    if (everyCell(gap, (column, row) => draft.openAt(column, row) === 1))
      draft.addRoom({ kind: 'field', role, interior: inner, bounds: yard });
  } else if (!furniture) return;
  else if (kind === 'cargo')
    scatter(draft, inner, ['crate', 'crate', 'barrel', 'barrel', quay ? 'nets' : 'crate'], 0.6, random);
  else if (kind === 'graves') {
    fence(draft, yard, gap, ['snow', 'desert'].includes(biomeOf(settings.biome).like) ? 'fence' : 'hedge');
    forEachCell(
      inner,
      (x, y) => (x - inner.x) % 2 === 0 && (y - inner.y) % 2 === 0 && placeProp(draft, 'headstone', x, y),
    );
  } else if (kind === 'garden') {
    fence(draft, yard, gap, 'fence');
    const crop = random.pick(['flowerbed', 'vegetables', 'vegetables']);
    scatter(draft, inner, [crop], 1, random);
  } else {
    fence(draft, yard, gap, 'hedge');
    placeProp(draft, random.pick(['statue', 'bench']), middle.x, middle.y);
    forEachCell(inner, (x, y) => (x - middle.x) * (y - middle.y) !== 0 && placeProp(draft, 'flowerbed', x, y));
  }
  draft.keepClear(yard);
}
