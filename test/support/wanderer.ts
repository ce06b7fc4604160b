/** The tests' own player of levels with gates and one-way doors. It shares no code with the checks that it tests. */
import type { Random } from '../../src/core';
import { flood, openness, SIDES } from './promises';

const HEADINGS = ['north', 'east', 'south', 'west'];
const MOST_MOVES = 200_000;

/** A level as the areas between its special doors, with what lies in each and the ways out of it. */
function areasOf(level) {
  const doors = level.entities.filter(({ kind, variant }) => kind === 'door' && variant !== '');
  const isOpen = openness(level, doors);
  const areas = [];
  const areaAt = ({ x, y }) => {
    const found = areas.find(({ steps }) => steps[y * level.width + x] >= 0);
    return found ?? areas[areas.push({ steps: flood(level, { x, y }, isOpen), things: [], ways: [] }) - 1];
  };
  const start = areaAt(level.start);
  for (const door of doors) {
    for (const side of door.data.axis === 'y' ? [1, 3] : [0, 2]) {
      const [from, to] = [-1, 1].map((sign) =>
        areaAt({ x: door.x + sign * SIDES[side][0], y: door.y + sign * SIDES[side][1] }),
      );
      from.ways.push({ door, to, isForward: door.data.toward === HEADINGS[side] });
    }
  }
  for (const thing of level.entities) if (['key', 'switch'].includes(thing.kind)) areaAt(thing).things.push(thing);
  const stairs = level.exits.find(({ variant }) => variant === 'down');
  const goal = areaAt(
    SIDES.map(([dx, dy]) => ({ x: stairs.x + dx, y: stairs.y + dy })).find(({ x, y }) => isOpen(x, y)),
  );
  return { areas, start, goal };
}

/** What a player has taken and opened. */
class Progress {
  taken = new Set();
  opened = new Set();

  /** Opens a door if it can, and says whether the player may go through. */
  passes({ door, isForward }) {
    const { variant, data } = door;
    if (variant === 'oneWay') return isForward;
    const count = (things, field) => [...things].filter((thing) => thing.data[field] === data[field]).length;
    const opens = {
      secret: () => true,
      shortcut: () => isForward,
      gate: () => count(this.taken, 'switch') > 0,
      locked: () => count(this.taken, 'lock') > count(this.opened, 'lock'),
    };
    return this.opened.has(door) || (opens[variant]() && this.opened.add(door));
  }
}

/**
 * Every way in which a level fails a player who wanders at random and often overlooks a key: they must get everywhere and
 * then to the stairs. With `needsEveryKey`, the stairs must be out of reach when any one key is taken away.
 */
export function brokenPlay(level, random: Random, { needsEveryKey = false } = {}) {
  const { areas, start, goal } = areasOf(level);
  const faults = [];
  for (let round = 0; round < 3 && faults.length === 0; round++) {
    const [progress, seen] = [new Progress(), new Set([start])];
    for (let here = start, moves = 0; seen.size < areas.length || here !== goal; moves++) {
      if (moves === MOST_MOVES) return [`stranded after seeing ${seen.size} areas of ${areas.length}`];
      for (const thing of here.things) if (random.chance(0.5)) progress.taken.add(thing);
      const way = random.pick(here.ways);
      if (progress.passes(way)) seen.add((here = way.to));
    }
  }
  for (const lost of needsEveryKey ? level.entities.filter(({ kind }) => kind === 'key') : []) {
    const [progress, reached] = [new Progress(), new Set([start])];
    for (let round = 0; round < areas.length; round++) {
      for (const { things, ways } of reached) {
        for (const thing of things) if (thing !== lost) progress.taken.add(thing);
        for (const way of ways) if (progress.passes(way)) reached.add(way.to);
      }
    }
    if (reached.has(goal)) faults.push(`finished without the ${lost.data.lock} key`);
  }
  return faults;
}
