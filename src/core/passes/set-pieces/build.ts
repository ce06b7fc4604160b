import { forEachCell } from '../../base/cells';
import { type Cell, moved, movedBox, stepped } from '../../base/geometry';
import type { Random } from '../../base/random';
import { finish } from '../../base/steps';
import type { SharedSettings } from '../../kit/config';
import type { Settings } from '../../kit/generator';
import { defaultSlotRules, fillSlots, type SlotRule } from '../../kit/prefab/slots';
import { openDoorway, stampPiece } from '../../kit/prefab/stamp';
import type { WorkingDraft } from '../../kit/working-draft';
import { doorKindOf, isSpecialDoor, isSwitch } from '../../model/door';
import { isDoor } from '../../model/entity';
import { Code } from '../../model/terrain';
import { findLeverCells } from './levers';
import { type Site, wayIn } from './sites';

/** Builds a set piece, unless there is no place for a lever that it needs. Returns whether it did. */
export function build(
  draft: WorkingDraft,
  name: string,
  site: Site,
  settings: SharedSettings,
  random: Random,
): boolean {
  const { placing, doorway } = site;
  const outside = stepped(moved(doorway.landing, placing), doorway.way, site.passage);
  const missing = missingLevers(site);
  const leverCells = missing.length > 0 ? findLeverCells(draft, outside, missing.length, random) : [];
  if (leverCells.length < missing.length) return false;

  const first = draft.entities.length;
  const othersSlots = draft.slots.splice(0);
  const tags = ['setPiece', ...placing.piece.prefab.tags];
  const room = stampPiece(draft, placing, { room: { name, tags, role: 'treasure' } });
  openWayIn(draft, site, (settings as Settings).doors !== false);
  // Nothing else may be placed in it, so its slots cannot wait for the floor's.
  const slotRules = (settings as Settings).slotRules as SlotRule[] | undefined;
  if (draft.slots.length > 0) finish(fillSlots(draft, slotRules ?? defaultSlotRules(settings)));
  for (const slot of othersSlots) draft.slots.push(slot);
  draft.keepClear(movedBox(placing.piece.core, placing));
  draft.reserve(movedBox(placing.piece.core, placing));
  missing.forEach((needed, index) => addLever(draft, leverCells[index], needed));

  for (const entity of draft.entities.slice(first)) {
    // Two copies must not open each other's gates.
    if (entity.data.switch !== undefined) entity.data.switch = `${room.id}/${entity.data.switch}`;
    if (isSpecialDoor(entity)) draft.plannedDoors.push(entity);
  }
  return true;
}

/** The switches that a piece's gates name and that are not drawn in it. */
function missingLevers({ placing: { piece }, doorway }: Site): string[] {
  const missing: string[] = [];
  for (const { drawn } of [doorway, ...piece.innerDoorways]) {
    const needed = drawn?.data?.switch;
    if (needed === undefined || missing.includes(needed)) continue;
    if (!piece.entities.some((entity) => isSwitch(entity) && entity.data.switch === needed)) missing.push(needed);
  }
  return missing;
}

function openWayIn(draft: WorkingDraft, site: Site, hasDoors: boolean): void {
  const { placing, doorway } = site;
  const { gap, way, drawn } = doorway;
  const side = draft.passageWidth;
  const cells = wayIn(site, side);
  forEachCell(cells, (x, y) => draft.grid.setCode(x, y, Code.Floor));
  const { kind = '', variant = '', data = {} } = drawn ?? {};
  // A door that looks like wall must be flush with the outside of it.
  const outermost = { x: way === 1 ? gap.x + gap.width - 1 : gap.x, y: way === 2 ? gap.y + gap.height - 1 : gap.y };
  const door = doorKindOf({ variant, data }).opener === 'search' ? outermost : doorway.door;
  openDoorway(draft, placing, { ...doorway, door }, hasDoors || isDoor({ kind }));
  const outside = stepped(moved(doorway.landing, placing), way, site.passage);
  draft.keepClear(cells);
  draft.keepClear({ x: outside.x, y: outside.y, width: side, height: side });
}

function addLever(draft: WorkingDraft, cell: Cell, name: string): void {
  draft.put('switch', '', cell.x, cell.y, false, { switch: name });
  draft.keepPassable(cell);
}
