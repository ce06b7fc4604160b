import { type Cell, contains, type Entity, isInRoom, moved, type Room } from '../../../kit';

/** A finished level, or a draft. */
export interface Premises {
  readonly rooms: readonly Room[];
  readonly entities: readonly Entity[];
}

/** Where people sleep, sit and work. */
export interface Places {
  /** Open cells where somebody works, the keeper's first. Standing there blocks no way. */
  readonly posts: Cell[];
  readonly beds: Entity[];
  readonly seats: Entity[];
  readonly counters: Entity[];
}

const SEATS = ['chair', 'stool', 'bench'];

/** The rooms inside a building or a storey. The first is the one that is come into. */
export function roomsOfBuilding({ rooms }: Pick<Premises, 'rooms'>, { id }: Room): Room[] {
  return rooms.filter(({ building }) => building === id);
}

/** The room inside a building that a cell is in, where `level.roomAt` gives the whole building. A doorway is in none. */
export function innerRoomAt({ rooms }: Pick<Premises, 'rooms'>, x: number, y: number): Room | undefined {
  return rooms.find((room) => room.building !== undefined && isInRoom(room, Math.floor(x), Math.floor(y)));
}

/** The places in a building or a storey, or in one of their rooms. */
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
