import { type Cell, contains, type Entity, isInRoom, moved, type Room } from '../../../kit';

/** A finished level, or a draft. */
export interface Premises {
  readonly rooms: readonly Room[];
  readonly entities: readonly Entity[];
}

/** Where people sleep, sit and work. */
export interface Places {
  /** Open cells where somebody works, starting with the keeper's. Standing there blocks no route. */
  readonly posts: Cell[];
  readonly beds: Entity[];
  readonly seats: Entity[];
  readonly counters: Entity[];
}

const SEATS = ['chair', 'stool', 'bench'];

/** The rooms inside a building or a storey. The first is the one that the entrance leads into. */
export function roomsOfBuilding({ rooms }: Pick<Premises, 'rooms'>, { id }: Room): Room[] {
  return rooms.filter(({ building }) => building === id);
}

/**
 * The room inside a building that contains a cell, or `undefined` in a doorway. `level.roomAt` gives the whole building
 * instead.
 */
export function innerRoomAt({ rooms }: Pick<Premises, 'rooms'>, x: number, y: number): Room | undefined {
  return rooms.find((room) => room.building !== undefined && isInRoom(room, Math.floor(x), Math.floor(y)));
}

/** The posts, beds, seats and counters in a building or a storey, or in one of their rooms. */
export function placesIn(level: Premises, room: Room): Places {
  const props = level.entities.filter(
    ({ kind, x, y }) => contains(room, x, y) && kind === 'prop' && isInRoom(room, x, y),
  );
  return {
    posts: [room, ...roomsOfBuilding(level, room)].flatMap(({ posts = [], interior }) =>
      posts.map((post) => moved(post, interior)),
    ),
    beds: props.filter(({ variant }) => variant === 'bed'),
    seats: props.filter(({ variant }) => SEATS.includes(variant)),
    counters: props.filter(({ variant }) => variant === 'counter'),
  };
}
