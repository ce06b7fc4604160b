import { type Draft, Mark } from '../generation/draft';
import { repeat, type Steps } from '../generation/steps';
import type { Room } from '../level/room';
import type { Random } from '../random/random';
import type { Cell } from '../space/geometry';
import type { Graph } from '../space/graph';
import type { Distances } from './distances';
import { Territories } from './territories';

/** The share of dead-end rooms that are treasure rooms. The deepest always is. */
const TREASURE_SHARE = 0.35;

/**
 * Works out each room's links, its depth and its role, and returns the main path. Roles that the generator gave stay as
 * they are.
 */
export function* findStructure(draft: Draft, distances: Distances, goal: Cell | undefined): Steps<Room[]> {
  const { rooms } = draft;
  if (rooms.length === 0) return [];
  const territories = yield* Territories.of(draft);
  const walked = goal ? roomsOnTheWalk(draft, distances, goal, territories.owners) : [];
  const structure = new Structure(draft, territories.links, walked, territories.owners[distances.order[0]] - 1);
  yield* repeat(rooms.length, 16, (next) => structure.deepen(next));
  const random = draft.random.fork('roles');
  yield* repeat(rooms.length, 32, (room) => structure.describe(room, random));
  return walked.map((room) => rooms[room]);
}

/** How a level's rooms hang together. Rooms go by their places in the draft's list. */
class Structure {
  /** The rooms that have a depth so far: those of the walk or else the first, and then the others by their depth. */
  private readonly queue: number[];
  private readonly depths: Int32Array;
  private deepestDeadEnd = -1;

  constructor(
    private readonly draft: Draft,
    private readonly links: Graph,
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
    for (const other of neighbours) {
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
function roomsOnTheWalk({ width, marks }: Draft, distances: Distances, goal: Cell, owners: Int32Array): number[] {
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

/** The neighbour of a cell that is nearest the start, or -1 if none was reached. */
function stepBack({ steps, order }: Distances, cell: number, width: number): number {
  let best = -1;
  for (let side = 0, least = steps.length; side < 4; side++) {
    const next = cell + (side & 1 ? 2 - side : (side - 1) * width);
    if (next === order[0]) return next;
    if (!(steps[next] > 0 && steps[next] < least)) continue;
    best = next;
    least = steps[next];
  }
  return best;
}
