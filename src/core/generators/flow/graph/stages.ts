import type { Random } from '../../../kit';
import type { Embedding } from './embedding';

/** Links that are drawn together. Each is given by the end that it is drawn from. */
export interface Stage {
  /** Each of these leads to a new room. */
  readonly ends: readonly number[];
  /** The end that is drawn after those, to close a loop. */
  readonly closing?: number;
  /** Those of `ends` that are part of that loop. The others branch off inside it. */
  readonly path: readonly number[];
}

/**
 * An order in which to draw a graph, so that the rooms still to be placed always lie outside the drawing, where there
 * is free space. A loop is therefore closed only once everything inside it is placed. Loops come first, from the
 * smallest up, and trees come last.
 */
export function* stagesOf({ roomOf, orders, faces, root }: Embedding, random: Random): Generator<Stage> {
  const isPlaced = orders.map((_, room) => room === root);
  const isDrawn = roomOf.map(() => false);
  const openFaces = random.shuffle([...faces]);
  const demands = demandsOf(orders, roomOf, root);
  const waiting = [root];
  const draw = (end: number): number => {
    const room = roomOf[end ^ 1];
    isDrawn[end] = isDrawn[end ^ 1] = true;
    if (!isPlaced[room]) waiting.push(room);
    isPlaced[room] = true;
    return end;
  };
  const leadsOn = (end: number): boolean => isPlaced[roomOf[end]] && !isPlaced[roomOf[end ^ 1]];

  /** How many rooms a face still needs, or `Infinity` unless drawing them would close this face and no other. */
  const costOf = (face: readonly number[]): number => {
    if (!face.some((end) => isPlaced[roomOf[end]])) return Infinity;
    const rooms = new Set(face.map((end) => roomOf[end]).filter((room) => !isPlaced[room]));
    const links = new Set(face.filter((end) => !isDrawn[end]).map((end) => end >> 1));
    return links.size === rooms.size + 1 ? rooms.size : Infinity;
  };
  const close = (face: readonly number[]): Stage => {
    const isBranch = (end: number): boolean => face.includes(end ^ 1);
    const ends: number[] = [];
    for (const end of [...face, ...face]) if (isBranch(end) && leadsOn(end)) ends.push(draw(end));
    const first = face.findIndex((end) => !isDrawn[end] && isPlaced[roomOf[end]]);
    for (const end of [...face.slice(first), ...face.slice(0, first)]) if (leadsOn(end)) ends.push(draw(end));
    const closing = draw(face.find((end) => !isDrawn[end])!);
    return { ends, closing, path: ends.filter((end) => !isBranch(end)) };
  };

  for (;;) {
    const costs = openFaces.map(costOf);
    const least = Math.min(...costs);
    if (least < Infinity) {
      yield close(openFaces.splice(costs.indexOf(least), 1)[0]);
      continue;
    }
    const towardsLoop = openFaces.length > 0 ? waiting.flatMap((room) => orders[room].filter(leadsOn)) : [];
    const next = towardsLoop.filter((end) => demands[roomOf[end ^ 1]] >= orders.length).at(-1) ?? towardsLoop[0];
    if (next === undefined) break;
    yield { ends: [draw(next)], path: [] };
  }
  // All of a room's neighbours are placed before any of theirs, and the largest branches get the first choice of space.
  const byDemand = (a: number, b: number): number => demands[roomOf[b ^ 1]] - demands[roomOf[a ^ 1]];
  for (const room of waiting)
    for (const end of orders[room].filter(leadsOn).sort(byDemand)) yield { ends: [draw(end)], path: [] };
}

/**
 * For each room, how many rooms lie beyond it as seen from the root. A room that leads to a loop counts as all the
 * rooms of the graph.
 */
function demandsOf(orders: Embedding['orders'], roomOf: readonly number[], root: number): number[] {
  const demands: number[] = [];
  const visit = (room: number, entry: number): number => {
    demands[room] = 1;
    for (const end of orders[room]) {
      if (end === entry) continue;
      const more = demands[roomOf[end ^ 1]] ? orders.length : visit(roomOf[end ^ 1], end ^ 1);
      demands[room] += more;
    }
    return demands[room];
  };
  visit(root, -1);
  return demands;
}
