import { cellsOf, cellsUnder, flood, openness, stepsTo } from './promises';

/**
 * Returns a way to play a level as someone who picks up every key in reach and opens every lock that one fits, but
 * finds no secret door. `lost` names a key that is taken away first. A play gives the locks that were opened, in order,
 * and whether the stairs were reached.
 */
function playerOf(level) {
  const { entities, width, height, start } = level;
  const indexOf = ({ x, y }) => y * width + x;
  const isOpen = openness(
    level,
    entities.filter(({ kind, variant }) => kind === 'door' && variant === 'secret'),
  );
  const locks = entities.filter(({ kind, variant }) => kind === 'door' && variant === 'locked');
  const stairs = entities.find(({ kind, variant }) => kind === 'exit' && variant === 'down');
  const things = new Array(width * height).fill(undefined);
  for (const thing of [stairs, ...locks, ...entities.filter(({ kind }) => kind === 'key')]) {
    for (const cell of cellsUnder(thing)) things[indexOf(cell)] = thing;
  }
  return (lost?: string) => {
    const seen = new Uint8Array(width * height);
    const queue = [indexOf(start)];
    const held = new Set();
    const opened = new Set();
    let barred = [];
    let finished = false;
    const reach = (x, y) => {
      const cell = y * width + x;
      if (things[cell] === stairs) finished = true;
      if (!isOpen(x, y) || seen[cell]++) return;
      if (things[cell]?.kind === 'key' && things[cell].data.lock !== lost) held.add(things[cell].data.lock);
      (things[cell]?.kind === 'door' ? barred : queue).push(cell);
    };
    while (queue.length > 0) {
      const cell = queue.pop();
      const x = cell % width;
      const y = (cell - x) / width;
      reach(x, y - 1);
      reach(x + 1, y);
      reach(x, y + 1);
      reach(x - 1, y);
      if (queue.length > 0) continue;
      queue.push(...barred.filter((door) => held.has(things[door].data.lock)));
      barred = barred.filter((door) => !queue.includes(door));
      for (const door of queue) opened.add(things[door].data.lock);
    }
    return { opened: [...opened], finished };
  };
}

/**
 * What a square of `passageWidth` cannot get to, when it opens each lock whose key it has covered and each secret door
 * that it meets.
 */
export function outOfReach(level, { usesKeys = true } = {}) {
  const { width, start, entities } = level;
  const side = level.config.passageWidth;
  const cornersOver = ({ x, y }) => cellsOf({ x: x - side + 1, y: y - side + 1, width: side, height: side });
  const wanted = entities.filter(({ kind, variant }) => kind === 'key' || kind === 'exit' || variant === 'secret');
  let shut = entities.filter(({ kind, variant }) => kind === 'door' && variant === 'locked');
  for (;;) {
    const isOpen = openness(level, shut);
    const fits = (x, y, allowed = []) =>
      cellsOf({ x, y, width: side, height: side }).every(
        (cell) => isOpen(cell.x, cell.y) || allowed.some((other) => other.x === cell.x && other.y === cell.y),
      );
    const steps = flood(
      level,
      cornersOver(start).find(({ x, y }) => fits(x, y)),
      fits,
    );
    const isReached = (x, y) => fits(x, y) && steps[y * width + x] >= 0;
    const isGot = (entity) =>
      cornersOver(entity).some(({ x, y }) =>
        entity.kind === 'exit'
          ? fits(x, y, level.exits) &&
            [
              [0, 1],
              [1, 0],
              [0, -1],
              [-1, 0],
            ].some(([dx, dy]) => isReached(x + dx, y + dy))
          : isReached(x, y),
      );
    const held = wanted.filter((entity) => entity.kind === 'key' && isGot(entity)).map(({ data }) => data.lock);
    if (!usesKeys || !shut.some(({ data }) => held.includes(data.lock)))
      return wanted.filter((entity) => !isGot(entity));
    shut = shut.filter(({ data }) => !held.includes(data.lock));
  }
}

/** Every way in which a level's locks fall short, as text. */
export function brokenLocks(level) {
  const { locks } = level.config;
  const faults = [];
  const play = playerOf(level);
  const { opened, finished } = play();
  if (!finished) faults.push('cannot be finished');
  if (opened.length !== locks) faults.push(`${opened.length} locks opened of ${locks}`);
  for (const lock of opened) if (play(lock).finished) faults.push(`finished without the ${lock} key`);

  if (level.config.passageWidth > 1)
    for (const { kind, variant } of outOfReach(level)) faults.push(`no square reaches the ${variant} ${kind}`);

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
