import type { Cell, Level, Room } from '../../core';
import { someCell } from '../../core/base/cells';
import { around } from '../../core/base/geometry';
import { isInRoom } from '../../core/model/room';
import type { Actor } from '../actor';
import type { Stage } from '../stage/stage';

/** A way between two rooms that is no longer than this is a doorway, and not a corridor. */
const LONGEST_DOORWAY = 4;

/** Which room each player is in. A player in a doorway still counts as in the room that they came from. */
export class Whereabouts {
  /** In the order in which they last changed rooms. */
  readonly places = new Map<Actor, { cell: Cell; room?: Room }>();

  constructor(private readonly stage: Stage) {}

  /** Returns the players who have entered or left a room since the last call. */
  update(heroes: readonly Actor[]): Actor[] {
    const { places, stage } = this;
    const moved: Actor[] = [];
    for (const hero of places.keys()) if (!heroes.includes(hero)) places.delete(hero);
    for (const hero of heroes) {
      const [cell, last] = [stage.cellOf(hero), places.get(hero)];
      if (last?.cell.x === cell.x && last.cell.y === cell.y) continue;
      const room = roomHolding(stage.level, cell, last?.room);
      if (!last || room?.id !== last.room?.id) {
        moved.push(hero);
        places.delete(hero);
      }
      places.set(hero, { cell, room });
    }
    return moved;
  }

  /** The players in a room, or given `undefined`, those in no room. */
  in(room: Room | undefined): Actor[] {
    return [...this.places].flatMap(([hero, place]) => (place.room?.id === room?.id ? [hero] : []));
  }
}

function roomHolding(level: Level, cell: Cell, last?: Room): Room | undefined {
  // On a streamed level the room that a player arrives in is not discovered yet.
  const rooms = level.roomsAhead(around(cell, LONGEST_DOORWAY));
  const isWithin = (room: Room, steps: number): boolean =>
    someCell(around(cell, steps), (x, y) => isInRoom(room, x, y));
  const own = rooms.find((room) => isWithin(room, 0));
  if (own || !last) return own;
  if (isWithin(last, 1)) return last;
  for (let steps = 2; steps <= LONGEST_DOORWAY; steps++) {
    if (!isWithin(last, steps)) continue;
    return rooms.some((room) => room.id !== last.id && isWithin(room, LONGEST_DOORWAY + 1 - steps)) ? last : undefined;
  }
  return undefined;
}

/** Whether a room still looks like solid wall. A room that only has a hidden alcove does not. */
export function isSecret({ level, painter: { secrets } }: Stage, room: Room): boolean {
  const isShown = (x: number, y: number): boolean =>
    isInRoom(room, x, y) && level.isWalkable(x, y) && !secrets.hides(x, y);
  return secrets.hasDoors && !someCell(room.interior, isShown);
}
