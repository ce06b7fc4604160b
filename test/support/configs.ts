import { builtInGenerators, generate, type Random, sizesOf } from '../../src/core';

export const GENERATORS = Object.keys(builtInGenerators);

/** Those that the shared passes build locks for. `flow` makes its own, and has its own tests of them. */
export const LOCKABLE = GENERATORS.filter(
  (name) => builtInGenerators[name].lockable !== false && !builtInGenerators[name].handles,
);

export const SHAPES = 'rectangle L T cross round octagon apse pillared gallery alcoves cave'.split(' ');

export function seeds(count: number): number[] {
  return Array.from({ length: count }, (_, seed) => seed);
}

/** A written flow may be tiny, but an invented one needs room for its start and its goal at any width and thickness. */
export function leastSizeOf(generator: string) {
  return generator === 'flow' ? { width: 36, height: 30 } : sizesOf(builtInGenerators[generator]).min;
}

/** Shared options that every generator must be able to meet: the least size, long and thin ones, and any in between. */
export function rollShape(generator: string, random: Random) {
  const min = leastSizeOf(generator);
  const [width, height] = random.pick([
    [min.width, min.height],
    [min.width, random.int(100, 220)],
    [random.int(100, 220), min.height],
    [random.int(min.width, 45), random.int(min.height, 35)],
    [random.int(min.width, 100), random.int(min.height, 70)],
    [random.int(min.width, 100), random.int(min.height, 70)],
  ]);
  return {
    generator,
    seed: random.int(0, 1e9),
    width,
    height,
    passageWidth: random.pick([1, 1, 2, 3]),
    minWall: random.chance(0.3) ? undefined : { width: random.int(1, 3), height: random.int(1, 3) },
    stairsUp: random.chance(0.4),
    stairsDown: random.chance(0.9),
  };
}

export const TOWN_STYLES = ['walled', 'hamlet', 'port', 'city'];

/** A town of any shape, or of its style's own size and perhaps with a piece. One in three has a river. */
export function rollTown(style: string, random: Random) {
  const size = random.chance(0.25) && { width: undefined, height: undefined };
  const include = size && random.chance(0.5) ? [random.pick(['store', 'throne room'])] : [];
  return { ...rollShape('town', random), ...size, include, style, river: random.chance(1 / 3) };
}

/** A shape with room for the locks that it asks for. */
export function rollLockedShape(generator: string, random: Random) {
  const shape = rollShape(generator, random);
  const isPlain = shape.passageWidth === 1;
  const size = { width: random.int(isPlain ? 50 : 70, 100), height: random.int(isPlain ? 47 : 66, 70) };
  return { ...shape, ...size, stairsDown: true, locks: random.int(1, 8), secrets: isPlain ? random.int(0, 1) : 0 };
}

/** The options that the size of the map limits, each with a value that is sure to fit a shape. */
const MOST_THAT_FITS = {
  flow: { rooms: () => 3 },
  rooms: { rooms: () => 1 },
  cave: { walkerSize: ({ width, height }) => Math.min(width, height) - 2 },
  town: { buildings: (shape) => generate(shape).config.buildings[0] },
};

/** Some of a generator's own options, anywhere in their declared ranges but for counts, which are small enough to fit. */
export function rollOwnOptions(shape, random: Random) {
  const { generator } = shape;
  const rolled = {};
  for (const [name, { type, min, max, choices }] of Object.entries(builtInGenerators[generator].options)) {
    if (random.chance(0.4)) continue;
    const most = MOST_THAT_FITS[generator]?.[name]?.({ ...shape, ...rolled }) ?? min + 14;
    const whole = () => random.int(min, Math.min(max, most));
    if (type === 'integer') rolled[name] = whole();
    if (type === 'range') rolled[name] = [whole(), whole()].sort((a, b) => a - b);
    if (type === 'number') rolled[name] = random.pick([min, max, min + random.next() * (max - min)]);
    if (type === 'boolean') rolled[name] = random.chance(0.5);
    if (name === 'shapes') rolled[name] = random.shuffle([...SHAPES]).slice(0, random.int(1, 3));
    if (type === 'choice') rolled[name] = random.pick(choices);
  }
  return rolled;
}

export function countCells(level, test: (x: number, y: number) => boolean): number {
  let count = 0;
  for (let y = 0; y < level.height; y++) for (let x = 0; x < level.width; x++) count += Number(test(x, y));
  return count;
}

export function shareOf(level, ...terrains: string[]): number {
  return countCells(level, (x, y) => terrains.includes(level.terrainAt(x, y))) / (level.width * level.height);
}

export function average(values: number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

export function isInside({ x: left, y: top, width, height }, { x, y }): boolean {
  return x >= left && y >= top && x < left + width && y < top + height;
}

/** All that a finite level holds, for comparing two. */
export function contentsOf(level) {
  const { start, entities, rooms, look } = level;
  return JSON.parse(JSON.stringify({ ascii: level.toAscii(), start, entities, rooms, look }));
}
