import { type Box, type Cell, centreOf, type Draft, everyCell, forEachCell, grow, overlaps, union } from '../../kit';
import { sizeOfBuilding } from './buildings';
import { bottomOf, groundsOf, hasWall, MAIN_STREET, moatOf, rightOf, type TownShape } from './layout';
import type { Gate, Plan } from './plan';
import { boxAt, Use } from './survey';

/** The side of a tower. It is thick enough for any `minWall`. */
const TOWER = 3;
const TOWER_SPACING = 16;

/** The towers stand along the inside of this box's edge. If there is a moat, they jut into it. */
function rimOf(shape: TownShape): Box {
  return moatOf(shape) ? grow(groundsOf(shape), TOWER) : boxAt(0, 0, shape.width, shape.height);
}

/** A large city reserves the top of its high street for the keep, inside a wall of its own. */
export function planCitadel(plan: Plan): void {
  const { settings, area, random, survey, squeeze } = plan;
  if (!moatOf(settings) || !settings.buildingRoles.includes('keep') || squeeze === 1) return;
  const { least } = sizeOfBuilding('keep', settings);
  const width = (least.width + 2) | 1;
  if (area.width < width + 46 || area.height < least.height + 32) return;
  const sway = Math.min(16, (area.width - width - 36) >> 1);
  const keep = boxAt(
    centreOf(area).x - (width >> 1) + random.int(-sway, sway),
    groundsOf(settings).y + 1,
    width,
    least.height,
  );
  const bailey = boxAt(keep.x - 3, keep.y - 1, width + 6, keep.height + 4);
  if (!survey.isAtMost({ ...grow(bailey, TOWER, 0), height: bailey.height + TOWER }, Use.Verge)) return;
  survey.mark(grow(bailey, TOWER), Use.Barred);
  survey.mark(grow(bailey, TOWER + 1), Use.Verge);
  plan.bailey = bailey;
  plan.lots.push({ bounds: keep, role: 'keep', facing: 'south', district: 'noble' });
}

/** Adds a gate where a street ends at the side of the grounds. Returns whether there was room. */
export function planGate(plan: Plan, end: Box, inward: Cell): boolean {
  const { settings, survey, squeeze } = plan;
  const grounds = groundsOf(settings);
  const span = settings.style === 'walled' ? settings.passageWidth : end.width;
  const offset = (end.width - span) >> 1;
  const gate = inward.x
    ? { ...boxAt(inward.x > 0 ? 0 : settings.width - 1, end.y + offset, 1, span), inward }
    : { ...boxAt(end.x + offset, inward.y > 0 ? 0 : settings.height - 1, span, 1), inward };
  if (!overlaps(grow(end, 1), boxAt(gate.x + inward.x * grounds.x, gate.y + inward.y * grounds.y, 1))) return false;
  plan.gates.push(gate);
  for (const tower of hasWall(settings) ? gatehouseOf(settings, gate) : []) {
    survey.mark(tower, Use.Barred);
    if (squeeze < 1) survey.mark(grow(tower, 1), Use.Verge);
  }
  return true;
}

function gatehouseOf(shape: TownShape, gate: Gate): Box[] {
  const rim = rimOf(shape);
  const { x, y } = gate.inward;
  return x
    ? [gate.y - TOWER, bottomOf(gate)].map((row) => boxAt(x > 0 ? rim.x : rightOf(rim) - TOWER, row, TOWER))
    : [gate.x - TOWER, rightOf(gate)].map((column) => boxAt(column, y > 0 ? rim.y : bottomOf(rim) - TOWER, TOWER));
}

/** Lays the ground, and around it the wall and its moat, or trees. */
export function enclose(draft: Draft, { settings }: Plan): void {
  const moat = moatOf(settings);
  draft.filler = 'tree';
  draft.paving = 'ground';
  draft.fill(draft, moat ? 'water' : hasWall(settings) ? 'wall' : 'tree');
  if (moat) draft.fill(grow(draft, -moat), 'wall');
  draft.fill(groundsOf(settings), 'ground');
}

/** Opens the gates, and sets the start just inside the first. Returns the ways through them. */
export function openGates(draft: Draft, { gates, settings }: Plan): Box[] {
  const grounds = groundsOf(settings);
  const [{ inward }] = gates;
  draft.start = { x: centreOf(gates[0]).x + inward.x, y: centreOf(gates[0]).y + inward.y };
  return gates.map((gate) => {
    const { x, y } = gate.inward;
    const depth = Math.max(TOWER, x ? grounds.x : grounds.y);
    const inside = boxAt(gate.x + x * depth, gate.y + y * depth, gate.width, gate.height);
    const way = union(gate, inside);
    forEachCell(way, (column, row) =>
      draft.set(column, row, draft.terrainAt(column, row) === 'water' ? 'bridge' : 'road'),
    );
    draft.keepClear(way);
    const axis = x ? 'y' : 'x';
    forEachCell(gate, (column, row) =>
      draft.add({
        kind: 'exit',
        variant: 'gate',
        x: column,
        y: row,
        data: { axis, ...(!hasWall(settings) && { unwalled: true }) },
      }),
    );
    return inside;
  });
}

/** Builds towers on both sides of each gate, and at the corners and along the wall wherever they block nothing. */
export function raiseTowers(draft: Draft, { settings, gates, bailey, lots }: Plan): void {
  if (!hasWall(settings)) return;
  const raised: Box[] = [];
  const variant = moatOf(settings) ? 'turret' : 'tower';
  const raise = (tower: Box, name: string, data = {}): void => {
    raised.push(tower);
    draft.fill(tower, 'wall');
    draft.place({ kind: 'fixture', variant: name, mounted: true, x: tower.x + 1, y: tower.y + TOWER - 1, data });
  };
  const raiseGatehouse = ([first, second]: Box[], inward: Cell): void => {
    // The arch is at the inner end, clear of where the player arrives.
    const arch = inward.x
      ? boxAt(first.x + 1 + inward.x, bottomOf(first), 1, second.y - bottomOf(first))
      : boxAt(rightOf(first), first.y + 1 + inward.y, second.x - rightOf(first), 1);
    raise(first, 'gatehouse', { arch: { ...arch } });
    raise(second, 'gatehouse');
  };
  for (const gate of gates) raiseGatehouse(gatehouseOf(settings, gate), gate.inward);
  if (bailey) {
    const { width, height } = settings.minWall;
    const [left, right, bottom] = [bailey.x - TOWER, rightOf(bailey), bottomOf(bailey)];
    const gate = boxAt(centreOf(bailey).x - 1, bottom, MAIN_STREET);
    for (const x of [bailey.x - Math.max(2, width), right])
      draft.fill(boxAt(x, bailey.y, Math.max(2, width), bailey.height), 'wall');
    draft.fill({ ...bailey, y: bottom, height: Math.max(2, height) }, 'wall');
    draft.fill(gate, 'road');
    draft.fill(boxAt(bailey.x + 3, bottom - 3, bailey.width - 6, 3), 'road');
    draft.keepClear(grow(gate, 0, 1));
    raiseGatehouse([boxAt(gate.x - TOWER, bottom, TOWER), boxAt(rightOf(gate), bottom, TOWER)], { x: 0, y: 0 });
    for (const x of [left, right]) for (const y of [bailey.y - TOWER, bottom]) raise(boxAt(x, y, TOWER), variant);
  }
  const rim = rimOf(settings);
  const stops = (from: number, length: number): number[] => {
    const count = Math.max(1, Math.round(length / TOWER_SPACING));
    return Array.from({ length: count + 1 }, (_, at) => from + Math.round((at * (length - TOWER)) / count));
  };
  const [columns, rows] = [stops(rim.x, rim.width), stops(rim.y, rim.height)];
  const isSpare = (x: number, y: number): boolean =>
    !draft.isReserved(x, y) && (!!moatOf(settings) || ['wall', 'ground'].includes(draft.terrainAt(x, y)));
  columns.forEach((x, column) =>
    rows.forEach((y, row) => {
      const sides = +(column % (columns.length - 1) === 0) + +(row % (rows.length - 1) === 0);
      const tower = boxAt(x, y, TOWER);
      if (
        sides === 0 ||
        !everyCell(tower, isSpare) ||
        raised.some((other) => overlaps(other, grow(tower, sides > 1 ? 0 : 4)))
      )
        return;
      if (sides > 1 || moatOf(settings) || !lots.some(({ bounds }) => overlaps(bounds, grow(tower, 1))))
        raise(tower, variant);
    }),
  );
}
