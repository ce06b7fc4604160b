import { forEachCell } from '../../base/cells';
import { type Box, movedBox } from '../../base/geometry';
import type { Entity } from '../../model/entity';
import { copyData } from '../../model/record/data';
import type { Room } from '../../model/room';
import { Code } from '../../model/terrain';
import type { Draft, NewRoom } from '../draft';
import { Mark } from '../marks';
import { working, type WorkingDraft } from '../working-draft';
import type { Doorway } from './doorways';
import { linkingSlot } from './links';
import type { Piece } from './piece';
import { fillSlot, type SlotRule } from './slots';

/**
 * A piece (a prefab in one orientation) and its position in a draft. Only wall of its box may lie outside the draft.
 */
export interface PlacedPiece extends Box {
  readonly piece: Piece;
}

/** Positions a piece with the top left corner of its box at a cell. Nothing is copied until `stampPiece`. */
export function placePiece(piece: Piece, x: number, y: number): PlacedPiece {
  return { piece, x, y, width: piece.width, height: piece.height };
}

/** How a piece is copied into a draft. */
export interface StampOptions {
  /** False leaves out the entities that are drawn in it. */
  furnished?: boolean;
  /** What its slots hold, unless it has rules of its own. */
  slotRules?: readonly SlotRule[];
  /** More fields for the room. `tags` here replace those of the prefab. */
  room?: Pick<NewRoom, 'name' | 'role' | 'node' | 'tags' | 'data'>;
}

/** Copies a piece into a draft as a room, with its outer doorways shut. */
export function stampPiece(
  into: Draft,
  placing: PlacedPiece,
  { furnished = true, slotRules, room: more }: StampOptions = {},
): Room {
  const draft = working(into);
  const { prefab, grid, core, interior, mask, entities, slots, innerDoorways, entityCells } = placing.piece;
  const { palette, paint, codes } = draft.grid;
  const ownCodes = grid.palette.terrains.map(({ name }) => palette.codeOf(name));
  for (let y = core.y; y < core.y + core.height; y++) {
    for (let x = core.x, index = (y + placing.y) * draft.width + x + placing.x; x < core.x + core.width; x++, index++) {
      codes[index] = ownCodes[grid.codeAt(x, y)];
      const tiles = grid.paintAt(x, y);
      if (tiles) paint.set(index, tiles);
    }
  }
  const room = draft.addRoom({
    interior: movedBox(interior, placing),
    mask,
    bounds: placing,
    name: prefab.name,
    tags: prefab.tags,
    ...more,
    data: prefab.data ? { ...prefab.data, ...more?.data } : more?.data,
  });
  makeWallsFirm(draft, placing);
  for (const { kind, variant, x, y, solid, mounted, data } of furnished ? entities : []) {
    const [left, top] = [(x + placing.x) | 0, (y + placing.y) | 0];
    const copy = copyData(data, 'The data in a prefab');
    // Two prefabs may share a wall.
    if (mounted) draft.place({ kind, variant, x: left, y: top, solid, mounted, data: copy });
    else draft.put(kind, variant, left, top, solid, copy);
  }
  for (const { x, y, name } of slots)
    draft.slots.push({
      x: x + placing.x,
      y: y + placing.y,
      name,
      rules: prefab.slotRules ?? slotRules,
      fill: fillSlot,
    });
  if (furnished && entityCells) draft.slots.push(linkingSlot(placing.piece, room.interior));
  for (const doorway of innerDoorways) openDoorway(draft, placing, doorway, true);
  return room;
}

/**
 * Marks a piece's walls so that tunnels cannot cut through them. A tunnel may still enter by a shut doorway, unless
 * that lies in another piece's wall.
 */
function makeWallsFirm(draft: WorkingDraft, placing: PlacedPiece): void {
  for (const wall of placing.piece.walls) draft.mark(movedBox(wall, placing), Mark.Firm);
}

/** Opens one of a stamped piece's doorways, and returns its door if it gets one. */
export function openDoorway(into: Draft, placing: PlacedPiece, doorway: Doorway, hasDoor: boolean): Entity | undefined {
  const draft = working(into);
  const { grid, sills } = placing.piece;
  const gap = movedBox(doorway.gap, placing);
  forEachCell(gap, (x, y) => {
    draft.grid.setCode(x, y, Code.Floor);
    const tiles = sills.get((y - placing.y) * grid.width + x - placing.x);
    if (tiles) draft.grid.paint.set(y * draft.width + x, tiles);
  });
  draft.keepClear(gap);
  if (!hasDoor) return undefined;
  const { variant, data } = doorway.drawn ?? {};
  const door = draft.addDoor(
    doorway.door.x + placing.x,
    doorway.door.y + placing.y,
    doorway.way & 1 ? 'y' : 'x',
    variant,
  );
  const { span, axis } = door.data;
  if (data) Object.assign(door.data, copyData(data, 'The data in a prefab'), { span, axis });
  return door;
}
