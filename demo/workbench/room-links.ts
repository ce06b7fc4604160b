import { cellsOfRoom, type Level, type Room } from 'phaser-dungeon/core';
import { flood, indexIn, isOnEdge, openCells } from './cells';
import { contains, knownBox } from './levels';
import type { Steps } from './tasks';

/** Stands among a room's links for a way that leaves the known part of a streamed level. */
const BEYOND = 'beyond';

/** The ids of the rooms that a room leads to. */
export type LinksOf = (room: Room) => readonly string[] | undefined;

/** A finite level knows its links. Those of a streamed dungeon are found from its cells. */
export function* linksIn(level: Level): Steps<LinksOf> {
  return level.isStreamed ? yield* findLinks(level) : (room) => room.links;
}

/** Each open cell goes to its nearest room, and two rooms are linked where their cells meet. */
export function* findLinks(level: Level): Steps<LinksOf> {
  const box = knownBox(level);
  const rooms = level.rooms.filter(({ kind }) => kind === 'room');
  const open = yield* openCells(level, box);
  const owners = new Int32Array(open.length).fill(-1);
  const firsts = rooms.flatMap((room, owner) => {
    const known = cellsOfRoom(room).filter(({ x, y }) => contains(box, x, y));
    const cells = known.map((cell) => indexIn(box, cell)).filter((cell) => open[cell]);
    for (const cell of cells) owners[cell] = owner;
    return cells;
  });
  yield* flood(open, box, firsts, (cell, from) => (owners[cell] = owners[from]));
  const links = new Map(rooms.map(({ id }) => [id, new Set<string>()]));
  owners.forEach((owner, cell) => {
    if (owner < 0) return;
    const { id } = rooms[owner];
    if (isOnEdge(box, cell)) return void links.get(id)!.add(BEYOND);
    for (const other of [owners[cell + 1], owners[cell + box.width]]) {
      if (other < 0 || other === owner) continue;
      links.get(id)!.add(rooms[other].id);
      links.get(rooms[other].id)!.add(id);
    }
  });
  return ({ id }) => (links.has(id) ? [...links.get(id)!] : undefined);
}
