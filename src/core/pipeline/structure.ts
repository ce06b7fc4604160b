import { cellsIn } from '../base/cells';
import type { Cell } from '../base/geometry';
import type { Graph } from '../base/graph';
import type { Random } from '../base/random';
import { repeat, type Steps } from '../base/steps';
import { Mark } from '../kit/marks';
import type { CorePart } from '../kit/part';
import { type Distances, measureDistances, stepBack } from '../kit/terrain/distances';
import type { WorkingDraft } from '../kit/working-draft';
import { isSpecialDoor } from '../model/door';
import { footprintOf } from '../model/entity';
import type { Room } from '../model/room';
import { Code } from '../model/terrain';
import { Territories } from './territories';
import { solverIn } from './toolset';

/** The share of dead-end rooms that are treasure rooms. The deepest always is. */
const TREASURE_SHARE = 0.35;

/**
 * Works out each room's links, its depth and its role, and returns the main path. Roles that the generator gave stay as
 * they are.
 */
export function* findStructure(draft: WorkingDraft, hasGoal: boolean, parts: readonly CorePart[]): Steps<Room[]> {
  const { rooms, grid } = draft;
  if (rooms.length === 0) return [];
  const { links, owners } = yield* Territories.of(draft);
  let { distances } = draft.walk!;
  let ways = links;

  // A door that opens only after both its sides have been reached is not on the main path, so it is temporarily made
  // wall.
  const isPlanned = draft.entities.every((entity) => !isSpecialDoor(entity) || draft.plannedDoors.includes(entity));
  const late = isPlanned ? [] : yield* solverIn(parts).findLateDoors(draft);
  if (late.length > 0 || draft.walk!.isSpent) {
    const cells = late
      .flatMap((door) => cellsIn(footprintOf(door)))
      .map(({ x, y }) => [y * draft.width + x, grid.codeAt(x, y)]);
    for (const [cell] of cells) grid.codes[cell] = Code.Wall;
    distances = yield* measureDistances(draft, draft.start!, true);
    ways = (yield* Territories.of(draft)).links;
    for (const [cell, code] of cells) grid.codes[cell] = code;
  }

  const walked = hasGoal ? roomsOnTheWalk(draft, distances, draft.walk!.goal, owners) : [];
  const structure = new Structure(draft, links, ways, walked, owners[distances.order[0]] - 1);
  yield* repeat(rooms.length, 16, (next) => structure.deepen(next));
  const random = draft.random.fork('roles');
  yield* repeat(rooms.length, 32, (room) => structure.describe(room, random));
  return walked.map((room) => rooms[room]);
}

/** How a level's rooms are connected. Rooms are given by their indexes in the draft's list. */
class Structure {
  /** The rooms that have a depth so far: those of the walk or else the first, and then the others by their depth. */
  private readonly queue: number[];
  private readonly depths: Int32Array;
  private deepestDeadEnd = -1;

  constructor(
    private readonly draft: WorkingDraft,
    private readonly links: Graph,
    /** The links that a player can use on first arriving, which leaves out shortcuts. */
    private readonly ways: Graph,
    private readonly walked: readonly number[],
    first: number,
  ) {
    for (let i = 1; i < walked.length; i++) links.link(walked[i], walked[i - 1]);
    this.depths = draft.scratch.list(draft.rooms.length).fill(-1);
    this.queue = walked.length > 0 ? [...walked] : [first];
    this.queue.forEach((room, depth) => (this.depths[room] = depth));
  }

  /** Gives a depth to the neighbours of the next room in the queue. */
  deepen(next: number): void {
    const { queue, depths, deepestDeadEnd: deepest } = this;
    const room = queue[next] ?? -1;
    if (room < 0) return;
    const neighbours = this.links.neighboursOf(room);
    for (const other of this.ways === this.links ? neighbours : this.ways.neighboursOf(room)) {
      if (depths[other] >= 0) continue;
      depths[other] = depths[room] + 1;
      queue.push(other);
    }
    const isDeadEnd = neighbours.length === 1 && next > 0 && next >= this.walked.length;
    if (isDeadEnd && (deepest < 0 || depths[room] > depths[deepest])) this.deepestDeadEnd = room;
  }

  describe(index: number, random: Random): void {
    const { walked, draft } = this;
    const room: { -readonly [Key in keyof Room]: Room[Key] } = draft.rooms[index];
    const depth = (room.depth = this.depths[index]);
    room.onMainPath = depth >= 0 && depth < walked.length && walked[depth] === index;
    room.links = this.links.neighboursOf(index).map((other) => draft.rooms[other].id);
    if (index === this.queue[0]) room.role ??= 'start';
    else if (room.onMainPath) room.role ??= depth === walked.length - 1 ? 'goal' : undefined;
    else if (room.links.length === 1)
      room.role ??= index === this.deepestDeadEnd || random.chance(TREASURE_SHARE) ? 'treasure' : 'deadEnd';
  }
}

/** The rooms that a shortest walk from the start to the goal enters, in order and each once. */
function roomsOnTheWalk(
  { width, marks }: WorkingDraft,
  distances: Distances,
  goal: Cell,
  owners: Int32Array,
): number[] {
  const walked: number[] = [];
  const seen = new Set<number>();
  for (let cell = (goal.y * width + goal.x) | 0, last = -1; cell >= 0; cell = stepBack(distances, cell, width)) {
    const room = owners[cell] - 1;
    if (marks[cell] & Mark.Room && room !== last) {
      // Overlapping rooms can be entered twice; the stretch in between is then dropped.
      if (seen.has(room)) while (walked[walked.length - 1] !== room) seen.delete(walked.pop() as number);
      else seen.add(walked[walked.push(room) - 1]);
      last = room;
    }
    if (cell === distances.order[0]) return walked.reverse();
  }
  // A generator may have walled its own goal in, which verification reports.
  return [];
}
