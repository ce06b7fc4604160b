import { defineGenerator, generate, hashAt, noiseAt, option, Random } from '../../../src/core';
import { cellsOf, cellsUnder, flood, SIDES } from '../../support/promises';

export const STREAMING = ['field', 'cave', 'rooms'];

export const stream = (config, context?) => generate({ seed: 1, stream: true, ...config }, context);

/** A user's seamless generator that does nothing to help: islands of floor, with pools, pockets and hairline walls. */
export const blobs = defineGenerator({
  name: 'blobs',
  options: { open: option.number({ about: 'How much is floor.', default: 0.45, min: 0, max: 1 }) },
  carve: (draft) => draft.fill(draft, 'floor'),
  stream({ open }, { random }) {
    const salt = random.salt();
    return {
      carve(draft) {
        for (let y = 0; y < draft.height; y++) {
          for (let x = 0; x < draft.width; x++) {
            const at = { x: draft.origin.x + x, y: draft.origin.y + y };
            const height = noiseAt(salt, at.x / 5, at.y / 5) * 0.8 + hashAt(salt, at.x, at.y) * 0.2;
            if (height < open) draft.set(x, y, height < 0.15 ? 'water' : 'floor');
          }
        }
      },
    };
  },
});

/** A user's generator that knows nothing of streaming. */
export const cells = defineGenerator({
  name: 'cells',
  stream: true,
  carve(draft) {
    for (let i = 0; i < 4; i++) {
      const interior = { x: 2 + 15 * (i & 1), y: 2 + 15 * (i >> 1), width: draft.random.int(3, 9), height: 6 };
      if (interior.x + interior.width >= draft.width - 1 || interior.y + 6 >= draft.height - 1) continue;
      draft.fill(interior, 'floor');
      draft.addRoom({ interior });
    }
  },
});

export const grown = ({ x, y, width, height }, margin) => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

const isIn = (box, { x, y }) => x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;

/**
 * What is broken in a box of a streamed level, by a checker that shares no code with it. Ways may leave the box by
 * `detour` cells. Entities count as far as they are discovered.
 */
export function faultsIn(level, box, detour = 64) {
  const { passageWidth, minWall } = level.config;
  const outer = grown(box, detour);
  const faults = [];
  const report = (fault, { x, y }) => faults.length < 5 && faults.push(`${fault} at ${x},${y}`);
  const indexOf = ({ x, y }) => (y - outer.y) * outer.width + x - outer.x;
  const open = new Uint8Array(outer.width * outer.height);
  for (let i = 0; i < open.length; i++)
    open[i] = level.isWalkable(outer.x + (i % outer.width), outer.y + Math.floor(i / outer.width));
  const entities = level.entitiesIn(outer);
  for (const entity of entities) if (entity.solid || entity.kind === 'exit') open[indexOf(entity)] = 0;
  const isOpen = (cell) => isIn(outer, cell) && open[indexOf(cell)] === 1;
  const reach = (from, canEnter) => {
    const steps = flood(outer, { x: from.x - outer.x, y: from.y - outer.y }, canEnter);
    return (cell) => steps[indexOf(cell)] >= 0;
  };

  const inside = cellsOf(box);
  const from = isIn(box, level.start) ? level.start : inside.find(isOpen);
  const isReached = reach(from, (x, y) => open[y * outer.width + x]);
  const { bounds } = level;
  const withinEdge = grown(bounds, -1);
  for (const cell of inside) {
    if (isOpen(cell) && !isReached(cell)) report('cut off', cell);
    if (level.isWalkable(cell.x, cell.y) && !isIn(withinEdge, cell)) report('open edge', cell);
    if (minWall.width * minWall.height > 1 && isIn(bounds, cell) && isThinWall(level, cell, minWall))
      report('thin wall', cell);
  }

  const taken = new Set([indexOf(level.start)]);
  for (const entity of entities.filter((entity) => isIn(box, entity))) {
    for (const cell of cellsUnder(entity)) {
      if (level.isWalkable(cell.x, cell.y) === !!entity.mounted || taken.has(indexOf(cell)))
        report(`misplaced ${entity.kind}`, cell);
      taken.add(indexOf(cell));
    }
    if (!entity.mounted && !SIDES.some(([dx, dy]) => isReached({ x: entity.x + dx, y: entity.y + dy })))
      report('out of reach', entity);
    if (entity.kind === 'door' && !hasDoorway(level, entity, passageWidth)) report('no doorway', entity);
  }

  if (passageWidth === 1 || !isIn(box, level.start)) return faults;
  const square = cellsOf({ x: 0, y: 0, width: passageWidth, height: passageWidth });
  const exits = new Set(level.exits.map(indexOf));
  const fits = (x, y) =>
    square.every((part) => {
      const index = (y + part.y) * outer.width + x + part.x;
      return x + part.x < outer.width && (open[index] || exits.has(index));
    });
  const cornersOver = (cell) => square.map((part) => ({ x: cell.x - part.x, y: cell.y - part.y }));
  const first = cornersOver(level.start).find(({ x, y }) => fits(x - outer.x, y - outer.y));
  const isTravelled = first ? reach(first, fits) : () => false;
  for (const exit of level.exits)
    if (isIn(box, exit) && !cornersOver(exit).some(isTravelled)) report('narrow exit', exit);
  for (const { interior } of level.roomsIn(box)) {
    if (isIn(box, interior) && !cellsOf(interior).some(isTravelled)) report('narrow room', interior);
  }
  // The square must also get about: to every part of the box that is as large as two chunks each way.
  const parts = new Set(inside.filter(isTravelled).map(({ x, y }) => ((x - box.x) >> 6) * 100 + ((y - box.y) >> 6)));
  for (const { x, y } of cellsOf({ x: 0, y: 0, width: box.width >> 6, height: box.height >> 6 })) {
    if (!parts.has(x * 100 + y)) report('narrow way', { x, y });
  }
  return faults;
}

function isThinWall(level, { x, y }, { width, height }) {
  const isBlock = (left, top) => {
    for (let i = 0; i < width * height; i++) {
      if (level.terrainAt(left + (i % width), top + Math.floor(i / width)) !== 'wall') return false;
    }
    return true;
  };
  if (level.terrainAt(x, y) !== 'wall') return false;
  for (let i = 0; i < width * height; i++) if (isBlock(x - (i % width), y - Math.floor(i / width))) return false;
  return true;
}

function hasDoorway(level, door, span) {
  const [dx, dy] = door.data.axis === 'x' ? [1, 0] : [0, 1];
  const isWall = (along) => level.terrainAt(door.x + along * dx, door.y + along * dy) === 'wall';
  const isPassed = ({ x, y }) => level.isWalkable(x - dy, y - dx) && level.isWalkable(x + dy, y + dx);
  return door.data.span === span && isWall(-1) && isWall(span) && cellsUnder(door).every(isPassed);
}

/** Cells that ramble from `from` one step at a time, through walls too: `reveal` does not mind. */
export function ramble(seed, from, steps, bounds = { x: -1e6, y: -1e6, width: 2e6, height: 2e6 }) {
  const random = new Random(String(seed));
  let [dx, dy] = random.pick(SIDES);
  let at = from;
  return Array.from({ length: steps }, () => {
    if (random.chance(0.08)) [dx, dy] = random.pick(SIDES);
    const next = { x: at.x + dx, y: at.y + dy };
    return (at = isIn(bounds, next) ? next : at);
  });
}

/** Configs that cover the options of the streaming generators, the same on every run. */
export function variedConfig(seed) {
  const random = new Random(`config ${seed}`);
  const own = [
    { generator: 'field', density: random.next() * 0.7, ponds: random.next(), underground: random.chance(0.4) },
    { generator: 'cave', walkers: random.int(1, 9), walkerSize: random.pick([1, 1, 2, 3, 5, 9]) },
    {
      generator: 'rooms',
      density: 0.02 + random.next() * 0.78,
      roomSize: random.pick([3, [3, 9], [5, 13], [10, 24]]),
      loops: random.next(),
      deadEnds: random.next() * 2,
    },
    { generator: blobs, open: 0.2 + random.next() * 0.4 },
    { generator: cells },
  ][seed % 5];
  return {
    ...own,
    seed,
    passageWidth: random.int(1, 3),
    minWall: { width: random.int(1, 3), height: random.int(1, 3) },
    stairsUp: random.chance(0.5),
  };
}
