import { type Draft, isDoorway, isReservedRoom, option, Random, repeat, type Room, type Steps } from '../../kit';
import { type Furnishing, furnishRoom } from './furniture';

export const doorsOption = option.boolean({ about: 'Whether doorways get doors.', default: true });

export const furnitureOption = option.boolean({
  about: 'Whether rooms are furnished. By default they are, unless `populate` leaves out the defaults.',
  default: ({ populate }) => populate.includes('defaults'),
});

/** A pillared hall, a library, a mess, a store, a shrine, a barracks, a guard room, a gallery and a cellar. */
const FURNISHINGS: readonly Furnishing[] = [
  { colonnade: 'pillar' },
  { back: ['shelf', 'shelf', ''], group: ['shelf', 'shelf', 'shelf'] },
  { group: ['chair', 'table', 'chair'] },
  { corners: 'barrel', back: ['', 'crate', '', '', ''] },
  { back: ['altar', '', 'statue', '', '', 'statue', ''], corners: 'brazier', group: ['bench', 'rug', 'bench'] },
  { sides: ['', 'bed'] },
  { back: ['rack', '', '', ''], corners: 'brazier' },
  { colonnade: 'statue', corners: 'brazier' },
  { sides: ['', 'crate', 'barrel', '', ''] },
];

export function* furnishCastle(
  draft: Draft,
  { furniture, doors, seed }: { furniture: boolean; doors: boolean; seed: string },
): Steps {
  const { rooms } = draft;
  const isChunk = 'chunk' in draft;
  if (doors && draft.hasReserved && !isChunk)
    yield* repeat(rooms.length, 100, (index) => hangMissingDoors(draft, rooms[index]));
  const random = draft.random.fork('furniture');
  // A room that lies in several chunks must be furnished alike in each.
  const diceFor = (room: Room): Random => (isChunk ? new Random(`${seed}/stream/${room.id}`) : random);
  yield* repeat(furniture ? rooms.length : 0, 200, (index) =>
    furnishCastleRoom(draft, rooms[index], diceFor(rooms[index])),
  );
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

function furnishCastleRoom(draft: Draft, room: Room, random: Random): void {
  if (!isReservedRoom(draft, room)) furnishAtRandom(draft, room, random);
}

export function furnishAtRandom(draft: Draft, { interior, kind }: Room, random: Random): void {
  const furnishing = random.pick(FURNISHINGS);
  // Halls overlap, and tables set out for one would crowd another.
  furnishRoom(draft, interior, kind === 'hall' ? { ...furnishing, group: undefined } : furnishing, random);
}
