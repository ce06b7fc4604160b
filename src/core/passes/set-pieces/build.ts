import { forEachCell } from '../../base/cells';
import { type Cell, movedBox, stepped, stepsBetween } from '../../base/geometry';
import type { Random } from '../../base/random';
import type { SharedSettings } from '../../kit/config';
import type { Settings } from '../../kit/generator';
import type { SetPiece } from '../../kit/prefab/set-piece';
import type { SlotRule } from '../../kit/prefab/slots';
import { openDoorway, stampPiece } from '../../kit/prefab/stamp';
import { Dealer } from '../../kit/tables/draw';
import type { WorkingDraft } from '../../kit/working-draft';
import { doorKindOf, isSpecialDoor, isSwitch } from '../../model/door';
import { isDoor } from '../../model/entity';
import { Code } from '../../model/terrain';
import { approachAt } from './approach';
import { findLeverCells } from './levers';
import { LEAST_STEPS, type RockPocket, wayIn } from './sites';

/** What a chest holds, unless the prefab gives it `data.holds`. */
const TREASURE = { table: 'loot', count: [2, 4] } as const;

/** Builds a set piece, unless there is no place for a lever that it needs. Returns whether it did. */
export function build(
  draft: WorkingDraft,
  { name, floor }: SetPiece,
  site: RockPocket,
  settings: SharedSettings,
  random: Random,
): boolean {
  const { placing, doorway } = site;
  const { landing, way } = doorway;
  const outside = stepped({ x: landing.x + placing.x, y: landing.y + placing.y }, way, site.passage);
  const missing = missingLevers(site);
  const leverCells = missing.length > 0 ? findLeverCells(draft, outside, missing.length, random) : [];
  if (leverCells.length < missing.length) return false;

  const needsDoor = (settings as Settings).doors !== false && !approachAt(draft, outside).hasDoor;
  const first = draft.entities.length;
  const firstSlot = draft.slots.length;
  const slotRules = (settings as Settings).slotRules as SlotRule[] | undefined;
  const tags = ['setPiece', ...placing.piece.prefab.tags];
  const room = stampPiece(draft, placing, { slotRules, room: { name, tags, role: 'treasure' } });
  if (floor && (settings as Settings).furniture && settings.roomThemes.length > 0) Object.assign(room, { floor });
  draft.annexes.push(room);
  openWayIn(draft, site, outside, needsDoor);
  // Fill its slots now. It is about to be kept clear, so they could not be filled later with the rest of the floor's.
  for (const slot of draft.slots.splice(firstSlot))
    if (!site.isPlot || stepsBetween(slot, draft.start!) >= LEAST_STEPS) slot.fill(draft, slot, random);
  draft.keepClear(movedBox(placing.piece.core, placing));
  draft.reserve(movedBox(placing.piece.core, placing));
  missing.forEach((needed, index) => addLever(draft, leverCells[index], needed));

  const dealer = new Dealer(draft.depth, random);
  // The solver has played the prefab by itself. That result is not enough if the hero is wide, a lever is outside, or
  // the entrance has a drawn door.
  const isPlayed = missing.length === 0 && draft.passageWidth === 1 && !isDoor({ kind: doorway.drawn?.kind ?? '' });
  for (const entity of draft.entities.slice(first)) {
    if (entity.kind === 'chest') entity.data.holds ??= dealer.fill(TREASURE);
    // Two copies must not open each other's gates.
    if (entity.data.switch !== undefined) entity.data.switch = `${room.id}/${entity.data.switch}`;
    if (!isSpecialDoor(entity)) continue;
    draft.plannedDoors.push(entity);
    if (isPlayed) draft.playedDoors.push(entity);
  }
  return true;
}

/** The switches that a prefab's gates need and that are not drawn in it. */
function missingLevers({ placing: { piece }, doorway }: RockPocket): string[] {
  const missing: string[] = [];
  for (const { drawn } of [doorway, ...piece.innerDoorways]) {
    const needed = drawn?.data?.switch;
    if (needed === undefined || missing.includes(needed)) continue;
    if (!piece.entities.some((entity) => isSwitch(entity) && entity.data.switch === needed)) missing.push(needed);
  }
  return missing;
}

function openWayIn(draft: WorkingDraft, site: RockPocket, outside: Cell, needsDoor: boolean): void {
  const { placing, doorway } = site;
  const { gap, way, drawn } = doorway;
  const side = draft.passageWidth;
  const cells = wayIn(site, side);
  forEachCell(cells, (x, y) => draft.grid.setCode(x, y, Code.Floor));
  const { kind = '', variant = '', data = {} } = drawn ?? {};
  // A door that looks like wall must be flush with the outside of it.
  const outermost = { x: way === 1 ? gap.x + gap.width - 1 : gap.x, y: way === 2 ? gap.y + gap.height - 1 : gap.y };
  const door = doorKindOf({ variant, data }).opener === 'search' ? outermost : doorway.door;
  openDoorway(draft, placing, door === doorway.door ? doorway : { ...doorway, door }, needsDoor || isDoor({ kind }));
  draft.keepClear(cells);
  draft.keepClear({ x: outside.x, y: outside.y, width: side, height: side });
}

function addLever(draft: WorkingDraft, cell: Cell, name: string): void {
  draft.put('switch', '', cell.x, cell.y, false, { switch: name });
  draft.keepPassable(cell);
}
