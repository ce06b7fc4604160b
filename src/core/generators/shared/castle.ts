import {
  type Draft,
  furnishRooms,
  isDoorway,
  option,
  repeat,
  type Room,
  type SharedSettings,
  type Steps,
} from '../../kit';

export const doorsOption = option.boolean({ about: 'Whether doorways get doors.', default: true });

export const furnitureOption = option.boolean({
  about:
    'Whether rooms are furnished. By default they are, unless `populate` leaves out the defaults and `roomThemes` names none.',
  default: ({ populate, roomThemes }) =>
    populate.includes('defaults') || roomThemes.some((theme) => theme !== 'defaults'),
});

export function* furnishCastle(draft: Draft, settings: SharedSettings & { furniture: boolean; doors: boolean }): Steps {
  const { rooms } = draft;
  if (settings.doors && draft.hasReserved && !('chunk' in draft))
    yield* repeat(rooms.length, 100, (index) => hangMissingDoors(draft, rooms[index]));
  if (settings.furniture) yield* furnishRooms(draft, settings) ?? [];
}

/** The tunnels that the shared passes dig to gates and given pieces break into rooms, and those gaps get doors too. */
function hangMissingDoors(draft: Draft, { kind, interior: { x, y, width, height } }: Room): void {
  const hang = (doorX: number, doorY: number, axis: 'x' | 'y'): void => {
    if (draft.canPlace(doorX, doorY, false) && isDoorway(draft, doorX, doorY, axis)) draft.addDoor(doorX, doorY, axis);
  };
  if (kind !== 'room') return;
  for (const row of [y - 1, y + height]) for (let column = x; column < x + width; column++) hang(column, row, 'x');
  for (const column of [x - 1, x + width]) for (let row = y; row < y + height; row++) hang(column, row, 'y');
}
