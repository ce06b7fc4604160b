import { defineGenerator, type Draft, Lattice, option, type Range, repeat, type Shaper, type Steps } from '../../kit';
import { doorsOption, furnishCastle, furnitureOption } from '../shared/castle';
import { placeRooms } from '../shared/place-rooms';
import { CASTLE_POPULATION } from '../shared/population';
import { chooseLinks } from './choose-links';
import { Corridors } from './corridors';

const TRIES_FOR_A_DEAD_END = 12;

export interface RoomsOptions {
  density: number;
  rooms: number;
  roomSize: Range;
  loops: number;
  deadEnds: number;
  doors: boolean;
}

/** The generator `rooms`, with rectangular rooms only. */
export const plainRooms = defineGenerator({
  name: 'rooms',
  about: 'A castle floor: rooms joined by corridors, with doors and some loops.',
  populate: () => CASTLE_POPULATION,
  // An exact count of rooms must not get extra rooms as set pieces.
  defaults: ({ rooms }) => (rooms > 0 ? { setPieces: [] } : {}),
  options: {
    density: option.number({
      about: 'Rooms are placed until they cover this share of the map, or no more fit.',
      default: 0.32,
      min: 0.02,
      max: 0.8,
    }),
    rooms: option.integer({
      about: 'The exact number of rooms, or 0 to let `density` decide. Secret rooms and included prefabs are extra.',
      default: 0,
      min: 0,
      max: 100_000,
    }),
    roomSize: option.range({
      about: "The sides of a room's inside, in cells, as nearly as `passageWidth` and `minWall` allow.",
      default: ({ width, height, passageWidth, minWall }) => {
        // Wide passages and thick walls make the lattice coarse, and its rooms must still be able to fill a map.
        const fourNodes = 4 * passageWidth + 3 * Math.max(minWall.width, minWall.height);
        return width * height < 1200 ? [3, Math.max(9, fourNodes)] : [5, Math.max(13, fourNodes)];
      },
      min: 3,
      max: 64,
    }),
    loops: option.number({ about: 'The chance that each useful shortcut is dug.', default: 0.3, min: 0, max: 1 }),
    deadEnds: option.number({ about: 'Dead-end corridors per room, if they fit.', default: 0.15, min: 0, max: 2 }),
    doors: doorsOption,
    furniture: furnitureOption,
  },
  *carve(draft, options) {
    yield* carveRooms(draft, options, Corridors);
  },
  furnish: furnishCastle,
});

export function* carveRooms<Dug extends Corridors>(
  draft: Draft,
  { density, rooms, roomSize, loops, deadEnds, doors }: RoomsOptions,
  Digger: new (...made: ConstructorParameters<typeof Corridors>) => Dug,
  shaper?: Shaper,
): Steps<Dug> {
  draft.tidiesDoors = doors;
  const random = draft.random.fork('rooms');
  const lattice = yield* Lattice.over(draft);
  yield 'place rooms';
  const blocks = yield* placeRooms(lattice, random, roomSize, rooms > 0 ? { count: rooms } : { density }, shaper);
  yield 'dig corridors';
  const links = yield* draft.scratch.during(() => chooseLinks(lattice, blocks, random, loops));
  const corridors = new Digger(lattice, blocks, random, doors);
  yield* repeat(links.length, 300, (i) => corridors.join(links[i][0], links[i][1]));
  yield 'dig dead ends';
  yield* repeat(Math.ceil(deadEnds * blocks.length), 100, () => {
    for (let tried = 0; tried < TRIES_FOR_A_DEAD_END; tried++) if (corridors.addDeadEnd()) return;
  });
  return corridors;
}
