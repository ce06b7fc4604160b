import { type Box, centreOf, clamp, type Draft, everyCell, grow, noiseAt, overlaps } from '../../kit';
import { bottomOf, groundsOf, hasWall, laneWidthOf, QUAY_DEPTH, rightOf } from './layout';
import { placeProp, raiseLandmark } from './props';
import type { Plan } from './plan';
import { boxAt, Use } from './survey';

/** A port's sea: straight along the quay, with a bay on one side and a headland on the other. */
export function planSea(plan: Plan): void {
  const { settings, area, random, survey, squeeze } = plan;
  if (settings.style !== 'port') return;
  const { width, height } = settings;
  const [left, right] = [0, 1].map(() => Math.round(width * (0.12 + 0.16 * random.next())));
  const quay = boxAt(left, bottomOf(area), width - left - right, QUAY_DEPTH);
  const [salt, baySide] = [random.salt(), random.pick([-1, 1])];
  const depth = height - bottomOf(quay);
  const bay = (settings.river ? 0.6 : 0.5 + 2.2 * random.next()) * depth * (1 - squeeze);
  for (let x = 0; x < width; x++) {
    const beyond = x < quay.x ? x - quay.x : Math.max(0, x + 1 - rightOf(quay));
    const share = Math.abs(beyond) / (beyond < 0 ? left : right);
    const rise = Math.sign(beyond) === baySide ? -share * share * bay : Math.sqrt(share) * 0.7 * depth;
    const y = clamp(bottomOf(quay) + Math.round(rise * (0.7 + 0.6 * noiseAt(salt, x / 5, 0))), 6, height - 2);
    const column = boxAt(x, y, 1, height - y);
    plan.water.push(column);
    survey.mark(column, Use.Barred);
    survey.mark(grow(column, 3), Use.Verge);
  }
  survey.mark(quay, Use.Street);
  plan.quay = quay;
  plan.heart = { x: centreOf(quay).x, y: quay.y };
}

/** A river winds from north to south between two main streets. Returns whether it found a way. */
export function planRiver(plan: Plan): boolean {
  const { settings, random, survey, mainStreets, area, squeeze, bailey } = plan;
  if (!settings.river) return true;
  const grounds = groundsOf(settings);
  const edges = [[grounds.x, grounds.x]];
  for (const { squares } of mainStreets)
    edges.push([Math.min(...squares.map(({ x }) => x)), Math.max(...squares.map(rightOf))]);
  edges.push([rightOf(grounds), rightOf(grounds)]);
  const breadth = area.width < 45 ? 2 : area.width < 80 ? 3 : 4;
  const bank = laneWidthOf(settings) + 1;
  const wards = edges.slice(1).map(([next], at) => {
    const [left, right] = [edges[at][1], next];
    const isEast = bailey && left > bailey.x;
    const [from, to] = !bailey
      ? [left, right]
      : isEast
        ? [Math.max(left, rightOf(bailey) + 3), right]
        : [left, Math.min(right, bailey.x - 3)];
    return [from + bank, to - bank - breadth];
  });
  const ward = random.pickByWeight(wards, ([from, to]) => Math.max(0, to - from + 1));
  if (!ward) return false;
  const [from, to] = ward;
  const swing = Math.min(to - from, Math.round(12 - 9 * squeeze));
  const [salt, left] = [random.salt(), random.int(from, to - swing)];
  const [top, bottom] = hasWall(settings) ? [grounds.y, bottomOf(grounds)] : [0, settings.height];
  const wantedAt = (y: number): number => Math.round(left + swing * noiseAt(salt, 0, y / 10));
  for (let y = top, x = wantedAt(top); y < bottom; y++) {
    const next = x + Math.sign(wantedAt(y) - x);
    const stretch = boxAt(Math.min(x, next), y, breadth + Math.abs(next - x), 1);
    const isInland = y >= grounds.y && y < bottomOf(area) - 12;
    if (isInland && !survey.isAtMost(stretch, Use.Street)) return false;
    plan.water.push(stretch);
    survey.mark(stretch, Use.River);
    survey.mark(grow(stretch, 1), Use.Verge);
    x = next;
  }
  return true;
}

/** Piers run out from the quay, with boats beside them and cargo on the stones. */
export function buildHarbour(draft: Draft, { quay, random, settings }: Plan): void {
  if (!quay) return;
  const side = laneWidthOf(settings);
  const top = bottomOf(quay);
  const isSea = (box: Box): boolean => everyCell(box, (x, y) => draft.terrainAt(x, y) === 'water');
  const piers: Box[] = [];
  for (let x = quay.x + random.int(1, 3); x + side < rightOf(quay); x++) {
    if (draft.terrainAt(x - 1, top - 1) !== 'road' || draft.terrainAt(x + side, top - 1) !== 'road') continue;
    const longest = draft.height - top - 3;
    const pier = boxAt(x, top, side, random.int(Math.ceil(longest / 2), longest));
    if (!isSea(grow(pier, 1, 0))) continue;
    draft.fill(pier, 'bridge');
    const head = boxAt(x - random.pick([0, 2]), bottomOf(pier) - side, side + random.pick([2, 4]), side);
    if (pier.height > 6 && random.chance(0.5)) draft.fill(head, 'bridge');
    draft.keepClear(boxAt(x, top - side, side, 2 * side));
    piers.push(pier);
    x += side + random.int(8, 11);
  }
  const moored: Box[] = [];
  const moor = (variant: string, berth: Box): boolean => {
    if (!isSea(berth) || moored.some((other) => overlaps(other, berth))) return false;
    moored.push(berth);
    return !!draft.place({ kind: 'fixture', variant, mounted: true, x: centreOf(berth).x, y: bottomOf(berth) - 1 });
  };
  const reef = random
    .shuffle([quay.x - 3, rightOf(quay) + 2])
    .map((x) => boxAt(x - 2, draft.height - 6, 5))
    .find(isSea);
  if (reef && reef.y > top + 2) {
    moored.push(reef);
    for (const [x, y] of [
      [0, 2],
      [0, 3],
      [4, 1],
      [4, 2],
      [2, 4],
      [3, 4],
      [1, 1],
    ])
      if (random.chance(0.7)) draft.set(reef.x + x, reef.y + y, 'rock');
    raiseLandmark(draft, 'lighthouse', centreOf(reef), { light: { colour: 0xfff0b0, radius: 8 } });
  }
  let ships = random.int(1, 2) * Math.ceil(piers.length / 4);
  for (const pier of random.shuffle(piers))
    if (ships > 0 && moor('ship', boxAt(rightOf(pier), top + random.int(0, 1), 7, 5))) ships--;
  for (const pier of piers) {
    for (const x of [pier.x - 3, rightOf(pier)])
      if (random.chance(0.7)) moor('boat', boxAt(x, random.int(top + 1, bottomOf(pier) - 1), 3, 1));
    if (settings.furniture) placeProp(draft, 'lamp', pier.x, bottomOf(pier) - 1);
  }
  for (let x = quay.x; settings.furniture && x < rightOf(quay); x++) {
    if (draft.terrainAt(x, top - 1) !== 'road') continue;
    if (x % 5 === 0) placeProp(draft, 'bollard', x, top - 1);
    else if (noiseAt(top, x / 2, moored.length) > 0.62)
      placeProp(draft, random.pick(['crate', 'barrel', 'nets']), x, top - 1);
  }
}
