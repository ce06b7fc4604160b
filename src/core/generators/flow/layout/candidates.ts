import { type Cell, centreOf, type Random, STEPS } from '../../../kit';
import type { Corridors } from './corridors';
import { type Drawing, type Route, type PlacedRoom, siteAt } from './drawing';
import type { Footprint } from './footprint';
import type { Spacing } from './spacing';

/** A place for a new room, at the end of a corridor with at most one bend. */
export interface Candidate {
  readonly site: PlacedRoom;
  readonly ports: Route['ports'];
  /** How many nodes the corridor has before its bend, and after it. */
  readonly legs: readonly [number, number];
  /** Lower is better. */
  readonly score: number;
}

/** What guides the rooms of a loop back to where the loop must close. */
export interface Aim {
  readonly target: Cell;
  /** The distances to the end of the loop, from `distancesTo`. */
  readonly distances: Int32Array;
  /** How many nodes the rooms that are still to come span. */
  reach: number;
  /** Set for the last room of a loop that must close wall to wall: the end from which the loop is closed. */
  touching?: number;
}

/** What one attempt at a drawing works with. */
export interface Attempt {
  readonly drawing: Drawing;
  readonly corridors: Corridors;
  readonly spacing: Spacing;
  /** For each room, the footprints that it may take. */
  readonly footprints: readonly (readonly Footprint[])[];
  readonly random: Random;
  /** The chance that a link which may be either wall to wall or a corridor is first tried as a corridor. */
  readonly corridorChance: number;
  /** The ratio of width to height that the drawing aims for. */
  readonly aspect: number;
  /** A multiplier for the number of positions that are tried. */
  readonly effort: number;
}

/** Distances from the end of a loop are measured up to this many nodes. */
export const FARTHEST_AIM = 60;
const SAMPLES = 24;
const TRIES_FOR_A_PORT = 12;

/** What each drawback of a position adds to its score. The weights were tuned on the benchmark's graphs. */
const WEIGHTS = {
  /** For each node by which the corridor differs from its preferred length. */
  length: 0.8,
  gridLength: 4,
  growth: 0.6,
  skew: 0.4,
  remoteness: 0.15,
  straying: 1.5,
  unwinding: 4,
  /** A random part, so that each try at a loop is different. */
  loopLuck: 4,
};

/**
 * Free positions for the room at the far end of a link, best first. Their corridors are up to `reach` nodes longer than
 * the minimum.
 */
export function candidatesFor(attempt: Attempt, end: number, reach: number, aim?: Aim): Candidate[] {
  const { drawing, random, spacing, corridors } = attempt;
  const { board } = drawing;
  const from = drawing.siteOf(end);
  const ports = drawing.portsFor(end);
  const footprints = attempt.footprints[drawing.embedding.roomOf[end ^ 1]];
  const [least, most] = corridors.lengthsOf(end);
  const { pitch, isGrid } = spacing;
  const shortest = Math.floor(least / Math.max(pitch.width, pitch.height));
  const longest = Math.min(shortest + reach, Math.ceil(most / Math.min(pitch.width, pitch.height)));
  const wished = !isGrid && !corridors.isBestShort(end) && random.chance(attempt.corridorChance) ? random.int(2, 3) : 0;
  const candidates: Candidate[] = [];
  const touches = aim?.touching === undefined ? undefined : touchTest(drawing, aim.touching ^ 1);
  const samples = SAMPLES * attempt.effort * (aim ? 2 : 1) * (most < Infinity ? 4 : 1) * (touches ? 4 : 1);
  for (let left = ports.length > 0 ? samples : 0; left > 0; left--) {
    const port = random.pick(ports);
    const exit = from.footprint.ports[port];
    const count = random.chance(0.4) ? Math.min(longest, Math.max(shortest, wished)) : random.int(shortest, longest);
    const footprint = random.pick(footprints);
    // A bend needs a node to turn in.
    const entry = rollEntry(footprint, exit.way, count > 0 && random.chance(0.3), random);
    if (entry < 0) continue;
    const door = footprint.ports[entry];
    const way = door.way ^ 2;
    const first = way === exit.way ? count : random.int(0, count - 1);
    const second = count - first;
    const across = exit.way & 1 ? first + 1 : second;
    if (!corridors.allows(end, exit, door, across, count + 1 - across)) continue;

    const x = from.x + exit.x + STEPS[exit.way].x * (first + 1) + STEPS[way].x * second - door.x;
    const y = from.y + exit.y + STEPS[exit.way].y * (first + 1) + STEPS[way].y * second - door.y;
    if (!board.isFree(x, y, footprint.width, footprint.height)) continue;
    let step = 0;
    for (let node = drawing.landingOf(from, port); step < count && board.canBuild(node); step++)
      node += board.offsets[step < first ? exit.way : way];
    if (step < count) continue;
    const site = siteAt(x, y, footprint);
    if (touches && !touches(site)) continue;
    const strain = Math.abs(count - wished) * (isGrid ? WEIGHTS.gridLength : WEIGHTS.length);
    const kinks = Math.abs(exit.kink) + Math.abs(door.kink);
    const score =
      strain +
      kinks +
      sprawlOf(attempt, site) +
      (aim ? strayOf(drawing, from, site, aim) : 0) +
      (aim ? WEIGHTS.loopLuck : 1) * random.next();
    if (score < Infinity) candidates.push({ site, ports: [port, entry], legs: [first, second], score });
  }
  return candidates.sort((a, b) => a.score - b.score);
}

/** Makes a test for whether a placed room has a port that is wall to wall with one of the ports that `end` may take. */
function touchTest(drawing: Drawing, end: number): (site: PlacedRoom) => boolean {
  const other = drawing.siteOf(end);
  const facing = new Map(
    drawing.portsFor(end).map((port) => [drawing.landingOf(other, port), other.footprint.ports[port].way ^ 2]),
  );
  return (site) => site.footprint.ports.some((port) => facing.get(drawing.mouthOf(site, port)) === port.way);
}

/** Picks a port by which a corridor that starts in the direction `heading` can enter the room, or returns -1. */
function rollEntry({ ports }: Footprint, heading: number, mayBend: boolean, random: Random): number {
  for (let tried = 0; tried < TRIES_FOR_A_PORT; tried++) {
    const entry = random.int(0, ports.length - 1);
    if (mayBend ? ports[entry].way !== heading : ports[entry].way === (heading ^ 2)) return entry;
  }
  return -1;
}

/** A penalty for how far a position is from the middle, and for how much it enlarges the map. */
function sprawlOf({ drawing, aspect }: Attempt, { x, y, width, height }: PlacedRoom): number {
  const { x: left, y: top, width: wide, height: high } = drawing.bounds!;
  const across = Math.max(x + width, left + wide) - Math.min(x, left);
  const down = Math.max(y + height, top + high) - Math.min(y, top);
  if (across > drawing.limit.width || down > drawing.limit.height) return Infinity;
  const growth = (across * down - wide * high) / (wide + high);
  const skew = Math.max(across / aspect, down) - Math.max(wide / aspect, high);
  const offX = (x + width / 2 - left - wide / 2) / aspect;
  const offY = y + height / 2 - top - high / 2;
  return WEIGHTS.growth * growth + WEIGHTS.skew * skew + WEIGHTS.remoteness * Math.sqrt(offX * offX + offY * offY);
}

/**
 * A penalty for a position that is too far from where its loop must end, or that does not wind anticlockwise round that
 * point.
 */
function strayOf(drawing: Drawing, from: PlacedRoom, site: PlacedRoom, { target, distances, reach }: Aim): number {
  let nearest = FARTHEST_AIM;
  for (const port of site.footprint.ports)
    nearest = Math.min(nearest, distances[drawing.mouthOf(site, port)] || nearest);
  const [last, next] = [centreOf(from), centreOf(site)];
  const [lastX, lastY, nextX, nextY] = [last.x - target.x, last.y - target.y, next.x - target.x, next.y - target.y];
  const clockwise = (lastX * nextY - lastY * nextX) / (1 + Math.abs(nextX) + Math.abs(nextY));
  return WEIGHTS.straying * Math.max(0, nearest - 1 - 0.8 * reach) + WEIGHTS.unwinding * Math.max(0, clockwise + 1);
}
