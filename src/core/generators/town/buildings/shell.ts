import {
  type Box,
  contains,
  type Draft,
  furnishRoom,
  grow,
  overlaps,
  type Random,
  type Room,
  type RoomTheme,
} from '../../../kit';
import type { BuildingRoom } from './define';
import { type FloorPlan, type Opening } from './floor-plan';
import { ROOMS } from './rooms';

/** A floor plan with its doorways. */
export interface Shell extends FloorPlan {
  readonly openings: readonly Opening[];
}

function maskOf(box: Box, notches: readonly Box[]): ((x: number, y: number) => boolean) | undefined {
  const near = notches.filter((notch) => overlaps(notch, box));
  return near.length > 0 ? (x, y) => !near.some((notch) => contains(notch, x, y)) : undefined;
}

/** Builds the walls and floors, and records the whole as one room. */
export function raiseShell(draft: Draft, shell: Shell, kind: string, role: string): Room {
  const { interior, notches, rooms, openings } = shell;
  const { width, height } = draft.minWall;
  const floors = rooms.flatMap((room) => stripsOf(room, notches));
  for (const floor of floors) draft.fill(grow(floor, width, height), 'wall');
  for (const floor of floors) draft.fill(floor, 'floor');
  for (const { gap, passage } of openings) {
    draft.fill(gap, 'floor');
    draft.keepClear(passage);
  }
  return draft.addRoom({ kind, role, interior, mask: maskOf(interior, notches) });
}

/** Splits a room into boxes, from the top down. Notches lie at corners, so each row is one unbroken run. */
function stripsOf(room: Box, notches: readonly Box[]): Box[] {
  const near = notches.filter((notch) => overlaps(notch, room));
  if (near.length === 0) return [room];
  return Array.from({ length: room.height }, (_, row) => {
    const y = room.y + row;
    let [left, right] = [room.x, room.x + room.width];
    for (const notch of near) {
      if (contains(notch, left, y)) left = notch.x + notch.width;
      else if (contains(notch, right - 1, y)) right = notch.x;
    }
    return { x: left, y, width: right - left, height: 1 };
  });
}

/** Records the rooms inside a building or a storey, and furnishes them if asked. */
export function fitOut(
  draft: Draft,
  whole: Room,
  { rooms, notches, openings }: Shell,
  uses: readonly BuildingRoom[],
  isFurnished: boolean,
  random: Random,
): void {
  const themes = uses.map((use): RoomTheme => {
    const choice = random.pick([use].flat());
    return typeof choice === 'string' ? ROOMS[choice] : choice;
  });
  const added = rooms.map((interior, at) => {
    const { name, tags = [] } = themes[at];
    const room = draft.addRoom({ interior, mask: maskOf(interior, notches), role: name });
    return Object.assign(room, { building: whole.id, tags: [name, ...tags], depth: whole.depth });
  });
  added.forEach((room, at) => {
    const theme = themes[at];
    const links = openings.flatMap(({ joins }) => (joins.includes(at) ? joins.filter((other) => other !== at) : []));
    Object.assign(room, { links: links.map((other) => added[other].id) }, theme.floor && { floor: theme.floor });
    if (isFurnished) furnishRoom(draft, room, theme, random);
  });
  // The building's own floor pattern is what shows in the doorways.
  if (added[0].floor) Object.assign(whole, { floor: added[0].floor });
}
