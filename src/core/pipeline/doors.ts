import { grow } from '../base/geometry';
import { repeat, type Steps } from '../base/steps';
import { Mark } from '../kit/marks';
import { isDoorway, SHORT_CORRIDOR } from '../kit/terrain/doorways';
import type { WorkingDraft } from '../kit/working-draft';
import { type Entity, footprintOf, isDoor } from '../model/entity';
import { forEachRun, type Room } from '../model/room';

/** An opening with no doorway within this many squares of `passageWidth` is an arch. */
const LARGEST_PORCH = 12;

/**
 * Carries out `draft.tidiesDoors`. `mayLack` says whether any entrance to a room might still have no door. Returns
 * whether every plain room has its doors close by.
 */
export function* tidyDoors(draft: WorkingDraft, mayLack: boolean): Steps<boolean> {
  if (!draft.tidiesDoors) return true;
  const { rooms, entities } = draft;
  const doors = new Doors(draft);
  yield* repeat(entities.length, 8, (index) => doors.note(index, index + 1));
  yield* repeat(mayLack ? rooms.length : 0, 200, (index) => doors.shut(rooms[index]));
  const kept: Entity[] = [];
  yield* repeat(entities.length, 32, (index) => doors.takeDownIfSpare(index) || kept.push(entities[index]));
  draft.entities = kept;
  return !doors.hasLeak;
}

/**
 * Keeps tunnels out of the corners of rooms and the sides of doorways, so that they enter rooms squarely and do not
 * spoil doors.
 */
export function* guardDoorways(draft: WorkingDraft): Steps {
  if (!draft.tidiesDoors) return;
  const { rooms, entities, minWall } = draft;
  const guardCorners = (x: number, y: number, across: number, down: number): void => {
    for (const left of [x - minWall.width, x + across])
      for (const top of [y - minWall.height, y + down])
        draft.mark({ x: left, y: top, width: minWall.width, height: minWall.height }, Mark.Firm);
  };
  yield* repeat(rooms.length, 100, (index) => rooms[index].kind === 'room' && forEachRun(rooms[index], guardCorners));
  yield* repeat(entities.length, 16, (index) => {
    const door = entities[index];
    if (isDoor(door) && !draft.isReserved(door.x, door.y))
      draft.mark(grow(footprintOf(door), minWall.width, minWall.height), Mark.Firm);
  });
}

class Doors {
  /** Whether a plain room opens onto more than a short corridor with no door between. */
  hasLeak = false;
  /** For each cell under a door, 1 more than the door's index among the entities. */
  private readonly numbers: Int32Array;
  private readonly offsets: number[];

  constructor(private readonly draft: WorkingDraft) {
    this.numbers = draft.scratch.ints(draft.marks.length);
    this.offsets = [-draft.width, 1, draft.width, -1];
  }

  note(index: number, number: number): void {
    const { entities, width, passageWidth } = this.draft;
    const door = entities[index];
    for (let along = 0; along < passageWidth && isDoor(door); along++)
      this.numbers[door.y * width + door.x + along * (door.data.axis === 'y' ? width : 1)] = number;
  }

  /** Adds a door to each way out of a room that has none. The gaps between halls stay as arches. */
  shut(room: Room): void {
    const { width, minWall, marks, passageWidth } = this.draft;
    const longestPorch = (SHORT_CORRIDOR + Math.max(minWall.width, minWall.height)) * passageWidth;
    forEachRun(room, (x, y, across, down) => {
      for (let side = 0; side < 4; side++) {
        const out = this.offsets[side];
        const wall = out * (side & 1 ? minWall.width : minWall.height);
        let cell = (y + (side === 2 ? down - 1 : 0)) * width + x + (side === 1 ? across - 1 : 0) + out;
        for (let left = side & 1 ? down : across; left > 0; left--, cell += side & 1 ? width : 1) {
          if (!this.isPassage(cell) || (room.kind === 'hall' && marks[cell + wall] & Mark.Room)) continue;
          if (this.shutPorch(cell) > longestPorch && room.kind === 'room' && room.name === undefined)
            this.hasLeak = true;
        }
      }
    });
  }

  /**
   * Removes a door if a short corridor has another. Of two plain doors, the later in reading order is removed, so that
   * chunks agree.
   */
  takeDownIfSpare(index: number): boolean {
    const { entities, width, marks } = this.draft;
    const door = entities[index];
    if (!isDoor(door)) return false;
    const cell = (door.y * width + door.x) | 0;
    const step = door.data.axis === 'y' ? 1 : width;
    const other = this.doorBeyond(cell - step, index + 1) ?? this.doorBeyond(cell + step, index + 1);
    if (!other || !isPlain(door) || (isPlain(other) && other.y * width + other.x > cell)) return false;
    this.note(index, 0);
    marks[cell] &= ~Mark.Taken;
    return true;
  }

  /** Whether a cell is walkable, outside every room and under no door. */
  private isPassage(cell: number): boolean {
    const { grid, marks } = this.draft;
    return grid.palette.walkable[grid.codes[cell]] === 1 && !(marks[cell] & Mark.Room) && !this.numbers[cell];
  }

  /**
   * Adds a door to the first doorway in each direction from a cell beside a room, since a tunnel may have no doorway in
   * the wall itself. Returns how many cells are left open to the room.
   */
  private shutPorch(first: number): number {
    const { draft } = this;
    const cells = [first];
    const spots: Spot[] = [];
    for (const cell of cells) {
      const spot = this.doorwayOver(cell);
      if (spot) spots.push(spot);
      for (const offset of spot ? [] : this.offsets)
        if (this.isPassage(cell + offset) && !cells.includes(cell + offset)) cells.push(cell + offset);
      if (cells.length > LARGEST_PORCH * draft.passageWidth * draft.passageWidth) return Infinity;
    }
    for (const [x, y, axis] of spots) {
      if (!this.doorwayOver(y * draft.width + x)) continue;
      draft.addDoor(x, y, axis);
      this.note(draft.entities.length - 1, draft.entities.length);
    }
    return cells.length - spots.length;
  }

  /** A free doorway that a cell is part of. */
  private doorwayOver(cell: number): Spot | undefined {
    const { draft } = this;
    const { width, marks, passageWidth, start } = draft;
    for (const axis of ['x', 'y'] as const) {
      const step = axis === 'x' ? 1 : width;
      let [first, length] = [cell, 0];
      while (this.isPassage(first - step) && cell - first < passageWidth * step) first -= step;
      const isFree = (each: number): boolean =>
        this.isPassage(each) &&
        !(marks[each] & (Mark.Taken | Mark.Reserved)) &&
        !(start && start.y * width + start.x === each);
      while (length < passageWidth && isFree(first + length * step)) length++;
      const [x, y] = [first % width, (first / width) | 0];
      if (length === passageWidth && isDoorway(draft, x, y, axis)) return [x, y, axis];
    }
    return undefined;
  }

  /** The one door, other than the numbered one, that closes a short corridor from a cell. */
  private doorBeyond(first: number, own: number): Entity | undefined {
    const { numbers, offsets } = this;
    const { marks, passageWidth, entities, grid } = this.draft;
    if (marks[first] & Mark.Room) return undefined;
    if (numbers[first]) return entities[numbers[first] - 1];
    const cells = [first];
    let found = 0;
    for (let index = 0; index < cells.length; index++) {
      for (let side = 0; side < 4; side++) {
        const next = cells[index] + offsets[side];
        if (!grid.palette.walkable[grid.codes[next]] || numbers[next] === own || cells.includes(next)) continue;
        if (
          numbers[next]
            ? found && found !== numbers[next]
            : marks[next] & Mark.Room || cells.push(next) > SHORT_CORRIDOR * passageWidth
        )
          return undefined;
        found ||= numbers[next];
      }
    }
    return found ? entities[found - 1] : undefined;
  }
}

type Spot = [x: number, y: number, axis: 'x' | 'y'];

/** A door that a designer gave data is not plain, so it is never removed. */
function isPlain({ variant, data }: Entity): boolean {
  return variant === '' && Object.keys(data).length === 2;
}
