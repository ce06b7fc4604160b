import type { Cell, Room } from '../../core';
import { beside, forEachCell } from '../../core/base/cells';
import { cellKey } from '../../core/base/geometry';
import { isHiddenDoor } from '../../core/model/door';
import { footprintOf } from '../../core/model/entity';
import { cellsOfRoom, isInRoom } from '../../core/model/room';
import type { Stage } from '../stage/stage';

/** A room is glimpsed from another if the way between them is no longer than this. */
export const GLIMPSE = 12;
/** A longer way is followed only over discovered cells, and only this far. */
const LONGEST_WAY = 96;
/** A search of open ground ends after so many cells. */
const MOST_CELLS = 2000;

/** A way out of a room. */
export interface Way {
  /** Its cells, from one in the room to one in the next room, or for a stub to just outside the room. */
  readonly cells: readonly Cell[];
  readonly to?: Room;
  /** The same for all the ways through one doorway. */
  readonly doorway: number;
}

interface Step extends Cell {
  readonly before?: Step;
  readonly count: number;
  readonly doorway: number;
}

/**
 * The shortest path to each room that can be reached without crossing another, and a stub for each doorway. It searches
 * the cells, since a streamed level's rooms have no `links`, and a finite level's would give away secret doors.
 */
export function waysOutOf(stage: Stage, room: Room): Way[] {
  const { level } = stage;
  const survey = new Survey(stage);
  const queue = doorwaysOf(survey, room);
  const ways: Way[] = queue.map((step) => ({ cells: stubOf(step), doorway: step.doorway }));
  const seen = new Set(queue.map(({ x, y }) => cellKey(x, y)));
  for (let at = 0; at < queue.length && at < MOST_CELLS; at++) {
    const step = queue[at];
    const { count, doorway } = step;
    const to = survey.roomAt(step);
    if (to && !ways.some((way) => way.to?.id === to.id)) ways.push({ cells: trailOf(step), to, doorway });
    // A street leads to every house, so buildings get no links.
    if (to || count > LONGEST_WAY || room.kind === 'building') continue;
    for (const { x, y } of beside(step)) {
      if (seen.has(cellKey(x, y)) || isInRoom(room, x, y) || (count > GLIMPSE && !level.isDiscovered(x, y))) continue;
      seen.add(cellKey(x, y));
      if (survey.isOpen({ x, y })) queue.push({ x, y, before: step, count: count + 1, doorway });
    }
  }
  return ways;
}

/** The first step through the middle of each opening. */
function doorwaysOf(survey: Survey, room: Room): Step[] {
  const openings = new Map<number, Step>();
  for (const inside of cellsOfRoom(room)) {
    for (const cell of beside(inside)) {
      if (isInRoom(room, cell.x, cell.y) || !survey.isOpen(cell) || !survey.isOpen(inside)) continue;
      openings.set(cellKey(cell.x, cell.y), {
        ...cell,
        before: { ...inside, count: 0, doorway: 0 },
        count: 1,
        doorway: 0,
      });
    }
  }
  const middles: Step[] = [];
  for (const [key, first] of openings) {
    const group = [first];
    openings.delete(key);
    for (const each of group) {
      for (const { x, y } of beside(each)) {
        const next = openings.get(cellKey(x, y));
        if (next && openings.delete(cellKey(x, y))) group.push(next);
      }
    }
    middles.push({ ...group[(group.length - 1) >> 1], doorway: middles.length });
  }
  return middles;
}

function stubOf({ x, y, before }: Step): Cell[] {
  return [before!, { x, y }, { x: 2 * x - before!.x, y: 2 * y - before!.y }];
}

function trailOf(last: Step): Cell[] {
  const cells: Cell[] = [];
  for (let step: Step | undefined = last; step; step = step.before) cells.push({ x: step.x, y: step.y });
  return cells.reverse();
}

const SIDE = 8;

/** What a search needs to know of the level, read a small square at a time. */
class Survey {
  private readonly squares = new Map<number, readonly Room[]>();
  private readonly hiddenDoors = new Set<number>();

  constructor(private readonly stage: Stage) {}

  isOpen(cell: Cell): boolean {
    const { level, painter } = this.stage;
    const { x, y } = cell;
    if (!level.isWalkable(x, y) || painter.secrets.hides(x, y)) return false;
    this.read(cell);
    return !this.hiddenDoors.has(cellKey(x, y));
  }

  roomAt(cell: Cell): Room | undefined {
    return this.read(cell).find((room) => isInRoom(room, cell.x, cell.y));
  }

  /** Notes the hidden doors around a cell, and returns the rooms there. */
  private read(cell: Cell): readonly Room[] {
    const { level } = this.stage;
    const [column, row] = [Math.floor(cell.x / SIDE), Math.floor(cell.y / SIDE)];
    let rooms = this.squares.get(cellKey(column, row));
    if (!rooms) {
      const box = { x: column * SIDE, y: row * SIDE, width: SIDE, height: SIDE };
      for (const door of level.entitiesAhead(box).filter(isHiddenDoor))
        forEachCell(footprintOf(door), (x, y) => this.hiddenDoors.add(cellKey(x, y)));
      this.squares.set(cellKey(column, row), (rooms = level.roomsAhead(box)));
    }
    return rooms;
  }
}
