import { type Draft, Mark } from '../generation/draft';
import { repeat, type Steps } from '../generation/steps';
import type { Room } from '../level/room';
import type { Cell } from '../space/geometry';
import { type Distances, stepsTo } from './distances';

/** How a level's rooms hang together. */
export interface Structure {
  /** The rooms that the shortest walk from the start to the goal passes through. */
  mainPath: Room[];
  /** The room that a cell is inside, by the cell's index. */
  roomAt(cell: number): Room | undefined;
  /** A test for whether a cell is inside a room that is accepted. */
  isInRoom(accept: (room: Room) => boolean): (cell: number) => boolean;
}

/** The share of dead-end rooms that are treasure rooms. The deepest always is. */
const TREASURE_SHARE = 0.35;

/** Works out each room's links, its depth and its role. Roles that the generator gave stay as they are. */
export function* findStructure(draft: Draft, distances: Distances, goal: Cell | undefined): Steps<Structure> {
  const { rooms, marks } = draft;
  if (rooms.length === 0) return { mainPath: [], roomAt: () => undefined, isInRoom: () => () => false };
  const links: number[][] = rooms.map(() => []);
  const link = (a: number, b: number): void => {
    if (a === b || links[a].includes(b)) return;
    links[a].push(b);
    links[b].push(a);
  };
  const owners = yield* shareOutCells(draft, link);
  const walked = goal ? roomsOnTheWalk(draft, distances, goal, owners) : [];
  walked.forEach((room, index) => link(room, walked[index - 1] ?? room));
  const first = walked[0] ?? owners[distances.order[0]] - 1;

  const depths = new Int32Array(rooms.length).fill(-1);
  const queue = walked.length > 0 ? [...walked] : [first];
  queue.forEach((room, depth) => (depths[room] = depth));
  yield* repeat(rooms.length, 16, (next) => {
    for (const other of links[queue[next]] ?? []) {
      if (depths[other] >= 0) continue;
      depths[other] = depths[queue[next]] + 1;
      queue.push(other);
    }
  });

  const mainPath = walked.map((room) => rooms[room]);
  const onMainPath = new Set(walked);
  const isDeadEnd = (room: number): boolean => links[room].length === 1 && room !== first && !onMainPath.has(room);
  const deepest = queue.reduce(
    (best, room) => (isDeadEnd(room) && (best < 0 || depths[room] > depths[best]) ? room : best),
    -1,
  );
  const random = draft.random.fork('roles');
  const roleOf = (room: number): string | undefined => {
    if (room === first) return 'start';
    if (room === walked.at(-1)) return 'goal';
    if (!isDeadEnd(room)) return undefined;
    return room === deepest || random.chance(TREASURE_SHARE) ? 'treasure' : 'deadEnd';
  };
  yield* repeat(rooms.length, 32, (index) => {
    const room: { -readonly [Key in keyof Room]: Room[Key] } = rooms[index];
    room.role ??= roleOf(index);
    room.depth = depths[index];
    room.onMainPath = onMainPath.has(index);
    room.links = links[index].map((other) => rooms[other].id);
  });
  return {
    mainPath,
    roomAt: (cell) => (marks[cell] & Mark.Room ? rooms[owners[cell] - 1] : undefined),
    isInRoom(accept) {
      const accepted = rooms.map(accept);
      return (cell) => accepted[owners[cell] - 1] && (marks[cell] & Mark.Room) !== 0;
    },
  };
}

/**
 * Gives each walkable cell to its room, or to the nearest one, counted from 1, and links the rooms whose cells meet.
 * Only corridors are flooded, so the cost follows their length rather than the area.
 */
function* shareOutCells(draft: Draft, link: (a: number, b: number) => void): Steps<Int32Array> {
  const { rooms, width } = draft;
  const { codes, palette } = draft.grid;
  const { walkable } = palette;
  const owners = new Int32Array(codes.length);
  yield* repeat(rooms.length, 64, (room) => {
    const { x, y, width: across, height } = rooms[room].interior;
    for (let first = y * width + x, rows = height; rows > 0; rows--, first += width) {
      for (let cell = first; cell < first + across; cell++) {
        if (!walkable[codes[cell]]) continue;
        if (owners[cell]) link(owners[cell] - 1, room);
        owners[cell] = room + 1;
      }
    }
  });
  let frontier: number[] = [];
  const spread = (from: number, to: number): void => {
    if (!walkable[codes[to]] || !owners[from] || owners[to] === owners[from]) return;
    if (owners[to]) return link(owners[from] - 1, owners[to] - 1);
    owners[to] = owners[from];
    frontier.push(to);
  };
  yield* repeat(rooms.length, 64, (room) => {
    const { x, y, width: across, height } = rooms[room].interior;
    const first = y * width + x;
    for (let top = first, bottom = first + (height - 1) * width; top < first + across; top++, bottom++) {
      spread(top, top - width);
      spread(bottom, bottom + width);
    }
    for (let left = first, right = first + across - 1, rows = height; rows > 0; rows--, left += width, right += width) {
      spread(left, left - 1);
      spread(right, right + 1);
    }
  });
  while (frontier.length > 0) {
    const cells = frontier;
    frontier = [];
    yield* repeat(cells.length, 4, (index) => {
      const cell = cells[index];
      spread(cell, cell - width);
      spread(cell, cell + 1);
      spread(cell, cell + width);
      spread(cell, cell - 1);
    });
    if (cells.length > 256) yield;
  }
  return owners;
}

/** The rooms that a shortest walk from the start to the goal enters, in order and each once. */
function roomsOnTheWalk({ width, marks }: Draft, distances: Distances, goal: Cell, owners: Int32Array): number[] {
  const offsets = [-width, 1, width, -1];
  const stepsAt = (cell: number): number => stepsTo(distances, cell);
  const walked: number[] = [];
  const seen = new Set<number>();
  for (let cell = goal.y * width + goal.x; ;) {
    const room = owners[cell] - 1;
    if (marks[cell] & Mark.Room && room !== walked[walked.length - 1]) {
      // Overlapping rooms can be entered twice; the stretch in between is then dropped.
      if (seen.has(room)) while (walked[walked.length - 1] !== room) seen.delete(walked.pop() as number);
      else seen.add(walked[walked.push(room) - 1]);
    }
    if (cell === distances.order[0]) return walked.reverse();
    let next = cell + offsets[0];
    for (let side = 1; side < 4; side++) if (stepsAt(cell + offsets[side]) < stepsAt(next)) next = cell + offsets[side];
    // A generator may have walled its own goal in, which verification reports.
    if (stepsAt(next) === Infinity) return [];
    cell = next;
  }
}
