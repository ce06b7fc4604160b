/**
 * The tests' own checker of what a finite level promises. It reads a level only through its public members, and
 * shares no code with the passes that it checks.
 */
export const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** Steps from `from` to each cell by index, or -1 where `canEnter` leaves no way. */
export function flood({ width, height }, from, canEnter) {
  const steps = new Int32Array(width * height).fill(-1);
  const queue = [from.y * width + from.x];
  steps[queue[0]] = 0;
  const reach = (x, y, count) => {
    if (x < 0 || y < 0 || x >= width || y >= height || steps[y * width + x] >= 0 || !canEnter(x, y)) return;
    steps[y * width + x] = count;
    queue.push(y * width + x);
  };
  for (let next = 0; next < queue.length; next++) {
    const x = queue[next] % width;
    const y = (queue[next] - x) / width;
    const count = steps[queue[next]] + 1;
    reach(x, y - 1, count);
    reach(x + 1, y, count);
    reach(x, y + 1, count);
    reach(x - 1, y, count);
  }
  return steps;
}

export function cellsOf({ x, y, width, height }) {
  const cells = [];
  for (let dy = 0; dy < height; dy++) for (let dx = 0; dx < width; dx++) cells.push({ x: x + dx, y: y + dy });
  return cells;
}

export function cellsUnder({ kind, x, y, data }) {
  const span = kind === 'door' ? data.span : 1;
  return cellsOf(data.axis === 'y' ? { x, y, width: 1, height: span } : { x, y, width: span, height: 1 });
}

/** Whether a cell is walkable and free of solid entities, exits and the cells of `shut` doors. */
export function openness(level, shut = []) {
  const open = mapOf(level, (x, y) => level.isWalkable(x, y));
  for (const entity of [...level.entities.filter(({ solid, kind }) => solid || kind === 'exit'), ...shut]) {
    for (const { x, y } of cellsUnder(entity)) open[y * level.width + x] = 0;
  }
  return reading(level, open, false);
}

/** The answers of a test for every cell. The sweep would take hours if it asked the level each time. */
function mapOf({ width, height }, test) {
  const map = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) map[y * width + x] = test(x, y) ? 1 : 0;
  return map;
}

function reading({ width, height }, map, offTheMap) {
  return (x, y) => (x < 0 || y < 0 || x >= width || y >= height ? offTheMap : map[y * width + x] === 1);
}

/** The fewest steps to a cell beside this one, plus one; Infinity if there is no way. */
export function stepsTo(level, steps, { x, y }) {
  const beside = SIDES.filter(([dx, dy]) => level.isWalkable(x + dx, y + dy)).map(
    ([dx, dy]) => steps[(y + dy) * level.width + x + dx],
  );
  return 1 + Math.min(...beside.filter((count) => count >= 0));
}

function allOf(test, left, top, width, height) {
  for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) if (!test(x, y)) return false;
  return true;
}

function anyOf(test, left, top, width, height) {
  for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) if (test(x, y)) return true;
  return false;
}

/** Every way in which a level breaks its promises, as text. A sound level gives an empty list. */
export function brokenPromises(level) {
  const faults = [];
  const fault = (what, { x, y }) => faults.length < 8 && faults.push(`${what} at ${x},${y}`);
  const { width, height, start, entities } = level;
  const { minWall, passageWidth, stairsDown, stairsUp } = level.config;
  const isOpen = openness(level);
  const steps = flood(level, start, isOpen);
  const exits = entities.filter(({ kind }) => kind === 'exit');
  const isExit = (x, y) => exits.some((exit) => exit.x === x && exit.y === y);
  const isWall = reading(
    level,
    mapOf(level, (x, y) => level.terrainAt(x, y) === 'wall'),
    true,
  );
  const startsBlock = (x, y) => allOf(isWall, x, y, minWall.width, minWall.height);

  if (!isOpen(start.x, start.y)) fault('start is not open', start);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (isOpen(x, y) && steps[y * width + x] < 0) fault('unreachable cell', { x, y });
      const isEdge = x === 0 || y === 0 || x === width - 1 || y === height - 1;
      if (isEdge && level.isWalkable(x, y) && !isExit(x, y)) fault('open edge', { x, y });
      if (!isWall(x, y) || level.paintAt(x, y)) continue;
      if (!anyOf(startsBlock, x - minWall.width + 1, y - minWall.height + 1, minWall.width, minWall.height))
        fault('thin wall', { x, y });
    }
  }

  const taken = new Set([start.y * width + start.x]);
  for (const entity of entities) {
    for (const { x, y } of cellsUnder(entity)) {
      if (level.isWalkable(x, y) === !!entity.mounted) fault(`${entity.kind} on ${level.terrainAt(x, y)}`, entity);
      if (taken.has(y * width + x)) fault(`${entity.kind} shares its cell`, entity);
      taken.add(y * width + x);
    }
    if (!entity.mounted && stepsTo(level, steps, entity) === Infinity) fault(`${entity.kind} out of reach`, entity);
    if (entity.kind === 'door' && !isInDoorway(level, entity, isOpen)) fault('door without a doorway', entity);
  }
  if (new Set(entities.map(({ id }) => id)).size !== entities.length) fault('repeated id', start);

  const down = exits.filter(({ variant }) => variant === 'down');
  const up = exits.filter(({ variant }) => variant === 'up');
  if (down.length !== Number(stairsDown)) fault(`${down.length} stairs down`, start);
  if (up.length !== Number(stairsUp)) fault(`${up.length} stairs up`, start);
  if (up[0] && stepsTo(level, steps, up[0]) !== 1) fault('stairs up are not beside the start', up[0]);
  const farthest = steps.reduce((most, count) => Math.max(most, count), 0);
  if (down[0] && stepsTo(level, steps, down[0]) < Math.min(0.5, level.config.stairsDistance) * farthest)
    fault('stairs too near', down[0]);

  if (passageWidth > 1) checkPassageWidth(level, isOpen, isExit, fault);
  return faults;
}

function isInDoorway(level, { x, y, data }, isOpen) {
  const at = (along, through) => (data.axis === 'y' ? [x + through, y + along] : [x + along, y + through]);
  return (
    data.span === level.config.passageWidth &&
    level.terrainAt(...at(-1, 0)) === 'wall' &&
    level.terrainAt(...at(data.span, 0)) === 'wall' &&
    allOf((along, through) => isOpen(...at(along, through)), 0, -1, data.span, 3)
  );
}

function checkPassageWidth(level, isOpen, isExit, fault) {
  const { start, width } = level;
  const side = level.config.passageWidth;
  const fits = (x, y) => allOf(isOpen, x, y, side, side);
  const first = cellsOf({ x: start.x - side + 1, y: start.y - side + 1, width: side, height: side }).find(({ x, y }) =>
    fits(x, y),
  );
  if (!first) return fault('no square fits', start);
  const steps = flood(level, first, fits);
  const isReached = (x, y) => fits(x, y) && steps[y * width + x] >= 0;
  for (const { interior } of level.rooms) {
    const { x, y } = interior;
    if (!anyOf(isReached, x, y, interior.width - side + 1, interior.height - side + 1))
      fault('no square reaches the room', interior);
  }
  const stepsOn = (x, y) =>
    allOf((cellX, cellY) => isOpen(cellX, cellY) || isExit(cellX, cellY), x, y, side, side) &&
    SIDES.some(([dx, dy]) => isReached(x + dx, y + dy));
  for (const exit of level.entities.filter(({ kind }) => kind === 'exit')) {
    if (!anyOf(stepsOn, exit.x - side + 1, exit.y - side + 1, side, side)) fault('no square reaches the exit', exit);
  }
}
