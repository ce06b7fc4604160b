import { parseChoice, refuse } from '../../base/check';
import { Random } from '../../base/random';
import { CELLS_A_SLICE, repeat, type Steps } from '../../base/steps';
import type { SharedSettings } from '../../kit/config';
import { option } from '../../kit/option';
import type { CorePart } from '../../kit/part';
import { isReservedRoom } from '../../kit/placement/spots';
import { defineRoomTheme, type RoomTheme } from '../../kit/room-theme';
import type { WorkingDraft } from '../../kit/working-draft';
import { builtInRoomThemes } from './built-in';
import { Chooser } from './choose';
import { Furnisher } from './furnisher';
import { dressPiece } from './pieces';
import { type Scheme, schemeOf } from './scheme';
import { hangCorridorTorches } from './torches';

/**
 * The first rooms of a game also have to prepare their room themes, which is slow, so there is a pause after each room.
 */
const CELLS_A_ROOM = CELLS_A_SLICE;

type Choices = SharedSettings['roomThemes'];

/** The option `roomThemes`: each room is furnished as a library, a forge or the like. */
export const roomThemes: CorePart = {
  name: 'roomThemes',
  options: {
    roomThemes: /* @__PURE__ */ option.custom<Choices>({
      about:
        "What rooms are furnished as: built-in names, values from `defineRoomTheme`, and `'defaults'` for all the built-in ones.",
      default: ['defaults'],
      parse: parseChoices,
    }),
  },
  furnishRooms,
};

function parseChoices(given: Choices, name: string): Choices {
  if (!Array.isArray(given)) throw refuse(name, "a list such as ['library', 'forge']", given);
  const names = ['defaults', ...Object.keys(builtInRoomThemes)];
  return Array.from(given, (choice) =>
    typeof choice === 'string' ? parseChoice(choice, name, names) : defineRoomTheme(choice),
  );
}

const known = new WeakMap<Choices, readonly Scheme[]>();

/** A game's own theme takes the place of a built-in one of the same name. */
function schemesOf(choices: Choices): readonly Scheme[] {
  if (known.has(choices)) return known.get(choices)!;
  const all: Readonly<Record<string, RoomTheme>> = builtInRoomThemes;
  const builtIn = choices.flatMap((name) =>
    name === 'defaults' ? Object.values(all) : typeof name === 'string' ? all[name] : [],
  );
  const own = choices.filter((choice) => typeof choice !== 'string');
  const schemes = [...new Map([...builtIn, ...own].map((theme) => [theme.name, schemeOf(theme)])).values()];
  known.set(choices, schemes);
  return schemes;
}

function* furnishRooms(draft: WorkingDraft, { roomThemes: choices, populate, seed }: SharedSettings): Steps {
  if (choices.length === 0) return;
  const { rooms } = draft;
  const isChunk = 'chunk' in draft;
  const random = draft.random.fork('furniture');
  const chooser = new Chooser(schemesOf(choices), isChunk ? undefined : random);
  const furnisher = new Furnisher(draft, chooser, isChunk, populate.includes('defaults'));
  yield* repeat(rooms.length, CELLS_A_ROOM, (index) => {
    const room = rooms[index];
    // A reserved room has its own contents, as a prefab does. The exceptions are flows and chunks, which reserve cells
    // for other reasons.
    const isSpokenFor = draft.hasReserved && !isChunk && room.node === undefined && isReservedRoom(draft, room);
    if (isSpokenFor) return;
    if (room.name !== undefined) return dressPiece(draft, room);
    // A room that lies in several chunks must be furnished alike in each.
    furnisher.furnish(room, isChunk ? new Random(`${seed}/stream/${room.id}`) : random);
  });
  yield* repeat(draft.height - 1, draft.width >> 2, (y) => hangCorridorTorches(draft, y));
}
