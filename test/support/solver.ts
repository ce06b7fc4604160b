import { flood, openness, stepsTo } from './promises';

/**
 * Plays a level as a player who picks up every key in reach and opens every lock that one fits, but finds no secret
 * door. `lost` names a key that is taken away first. Returns the locks opened, in order, and whether the stairs were reached.
 */
export function play(level, lost?: string) {
  const { entities, width } = level;
  const keys = entities.filter(({ kind, data }) => kind === 'key' && data.lock !== lost);
  const down = entities.find(({ kind, variant }) => kind === 'exit' && variant === 'down');
  let shut = entities.filter(({ kind, variant }) => kind === 'door' && (variant === 'locked' || variant === 'secret'));
  const opened: string[] = [];
  for (;;) {
    const steps = flood(level, level.start, openness(level, shut));
    const held = keys.filter(({ x, y }) => steps[y * width + x] >= 0).map(({ data }) => data.lock);
    const door = shut.find((other) => held.includes(other.data.lock) && stepsTo(level, steps, other) < Infinity);
    if (!door) return { opened, finished: stepsTo(level, steps, down) < Infinity };
    opened.push(door.data.lock);
    shut = shut.filter((other) => other !== door);
  }
}

/** Every way in which a level's locks fall short, as text. */
export function brokenLocks(level) {
  const { locks } = level.config;
  const faults = [];
  const { opened, finished } = play(level);
  if (!finished) faults.push('cannot be finished');
  if (new Set(opened).size !== locks) faults.push(`${opened.length} locks opened of ${locks}`);
  for (const lock of opened) if (play(level, lock).finished) faults.push(`finished without the ${lock} key`);

  const isOpen = openness(level);
  const down = level.entities.find(({ kind, variant }) => kind === 'exit' && variant === 'down');
  const fromStart = flood(level, level.start, isOpen);
  const fromStairs = flood(level, down, isOpen);
  const shortest = stepsTo(level, fromStart, down);
  for (const { kind, x, y, variant } of level.entities) {
    const cell = y * level.width + x;
    if (kind === 'key' && fromStart[cell] + fromStairs[cell] <= shortest)
      faults.push(`the ${variant} key lies on a shortest way`);
  }
  return faults;
}
