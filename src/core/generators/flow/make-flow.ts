import { check, clamp, DungeonError, freshSeed, Random, type Range } from '../../kit';
import { type Flow, MOST_ROOMS } from './flow';
import { LONGER, type Pattern, type PatternName, PATTERNS, SECRET_ROOM } from './patterns';
import { Sketch, type Way } from './sketch';

/** What `makeFlow` takes. */
export interface MakeFlowOptions {
  /** The same seed gives the same flow. A random seed is used if this is left out. */
  seed?: string | number;
  /** How many rooms, or `[least, most]`: 18 by default, and up to 500. */
  rooms?: number | Range;
  /** How many locks bar the way to the goal. Each takes two rooms. By default there is one for every 9 rooms, up to 4. */
  locks?: number;
  /** How many treasure rooms lie behind secret doors: none by default. */
  secrets?: number;
  /** From 0, for one line of rooms, to 1, for nothing but loops and branches: 0.7 by default. */
  branching?: number;
  /** The patterns to build from: all by default. */
  patterns?: readonly PatternName[];
}

export const USUAL_ROOMS = 18;
export const USUAL_BRANCHING = 0.7;
const ROOMS_A_LOCK = 9;
const MOST_USUAL_LOCKS = 4;
/** No room gets more links than this, so that every flow can be laid out on a grid. */
const MOST_LINKS = 4;
const NAMES = Object.keys(PATTERNS) as PatternName[];

export function usualLocks(rooms: number, secrets: number): number {
  return clamp(Math.floor((rooms - 2 * secrets) / ROOMS_A_LOCK), 0, MOST_USUAL_LOCKS);
}

/** The fewest rooms that hold a start, a goal, and some locks and secrets. */
export function leastRooms(locks: number, secrets: number): number {
  return 2 + 2 * locks + 2 * secrets;
}

/**
 * Invents a random flow from nested patterns. The result is plain JSON and a planar graph. No order of play strands the
 * player, and no room has more than four links.
 */
export function makeFlow(options: MakeFlowOptions = {}): Flow {
  check.record(options, 'makeFlow', ['seed', 'rooms', 'locks', 'secrets', 'branching', 'patterns']);
  const {
    seed = freshSeed(),
    rooms = USUAL_ROOMS,
    secrets = 0,
    branching = USUAL_BRANCHING,
    patterns = NAMES,
  } = options;
  if (typeof seed !== 'string' && !Number.isFinite(seed)) throw check.refusal('seed', 'text or a finite number', seed);
  const random = new Random(`${seed}/flow`);
  const [fewest, most] = check.range(rooms, 'rooms', 2, MOST_ROOMS);
  check.integer(secrets, 'secrets', 0, MOST_ROOMS);
  check.number(branching, 'branching', 0, 1);
  const allowed = check
    .names(patterns, 'patterns')
    .map((name): Pattern => PATTERNS[check.choice(name, 'patterns', NAMES)]);
  const { locks = usualLocks(fewest, secrets) } = options;
  const least = leastRooms(check.integer(locks, 'locks', 0, MOST_ROOMS), secrets);
  if (most < least)
    throw new DungeonError(`Option "rooms" must be at least ${least} for ${locks} "locks" and ${secrets} "secrets".`);
  const count = random.int(Math.max(fewest, least), most);

  const sketch = new Sketch(locks);
  const uses = new Map<Pattern, number>();
  let spare = count - least;
  const suits = ({ bars, forks = [0, 0] }: Pattern, { from, to, place }: Way): boolean =>
    !(bars && place === 'loop') &&
    sketch.degreeOf(from) + forks[0] <= MOST_LINKS &&
    // The goal and the dead ends keep their one door.
    (forks[1] === 0 || (sketch.degreeOf(to) > 1 && sketch.degreeOf(to) + forks[1] <= MOST_LINKS));
  const wayFor = (pattern: Pattern): Way | undefined =>
    random.pickByWeight(sketch.ways, (way) => (!suits(pattern, way) ? 0 : way.place === 'spine' ? 2 : 1));
  const firstWay = (): Way | undefined => sketch.ways.find(({ from }) => from === 'start');
  const apply = (pattern: Pattern, way = wayFor(pattern)): boolean => {
    if (!way) return false;
    sketch.remove(way);
    pattern.apply(sketch, way);
    uses.set(pattern, (uses.get(pattern) ?? 0) + 1);
    return true;
  };
  // A pattern grows rarer as it is used, so that a floor has some of each.
  const pick = (choices: Pattern[]): Pattern | undefined =>
    random.pickByWeight(choices, (pattern) => 1 / (1 + 3 * (uses.get(pattern) ?? 0)));

  for (let lock = 0; lock < locks; lock++) {
    const fitting = allowed.filter((pattern) => pattern.locks && pattern.rooms - 2 <= spare);
    const pattern = (random.chance(branching) && pick(fitting)) || PATTERNS.lockBeforeKey;
    apply(pattern, firstWay());
    spare -= pattern.rooms - 2;
    // Leave a plain link between two locks, so that later patterns can add rooms there.
    if (lock < locks - 1 && spare > 0) spare -= Number(apply(LONGER, firstWay()));
  }
  while (spare > 0) {
    const chosen = random.chance(branching)
      ? pick(allowed.filter((each) => !each.locks && each.rooms <= spare))
      : undefined;
    spare -= chosen && apply(chosen) ? chosen.rooms : Number(apply(LONGER));
  }
  for (let secret = 0; secret < secrets; secret++) for (const pattern of [LONGER, SECRET_ROOM]) apply(pattern);
  return sketch.toFlow();
}
