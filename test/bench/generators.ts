import { execFileSync } from 'node:child_process';
import Dungeon from '@mikewesthad/dungeon';
import * as ROT from 'rot-js';
import { built } from './built';
import { figure, median, printTable, race } from './measure';
import { PLAIN } from './other-build';

const { builtInGenerators, generate, generateAsync } = built;

/** The time of a generator that takes the size that it needs follows its rooms, so `flow` has a part of its own. */
const FILLING = Object.keys(builtInGenerators).filter((name) => !builtInGenerators[name].layOut);

const PLAIN_ROOMS = 'rooms, rectangles and no features';

const SIZES = [
  [80, 50],
  [256, 256],
  [1024, 1024],
];

const peers = {
  '@mikewesthad/dungeon': (width, height, run) =>
    new Dungeon({
      width,
      height,
      randomSeed: String(run),
      rooms: { width: { min: 5, max: 11 }, height: { min: 5, max: 11 }, maxRooms: Math.round((width * height) / 160) },
    }),
  'rot-js Digger': (width, height, run) => {
    ROT.RNG.setSeed(run + 1);
    return new ROT.Map.Digger(width, height, { timeLimit: Infinity }).create();
  },
  'rot-js Cellular': (width, height, run) => {
    ROT.RNG.setSeed(run + 1);
    const map = new ROT.Map.Cellular(width, height).randomize(0.5);
    for (let round = 0; round < 4; round++) map.create();
    return map;
  },
};

/** Ours, the peer, and how many times faster ours is to be at each size. */
const TARGETS = [
  [PLAIN_ROOMS, '@mikewesthad/dungeon', [1 / 1.5, 2, 15]],
  ['rooms', 'rot-js Digger', [8, 100]],
  ['cave', 'rot-js Cellular', [4, 4, 4]],
  ['cavern', 'rot-js Cellular', [4, 4, 4]],
] as const;

/** Times every generator beside the peers, in one interleaved run for each size. */
export function benchGenerators() {
  const results = SIZES.map(([width, height]) => {
    const ours = FILLING.filter((generator) => generator !== 'town' || width <= 256).map((generator) => [
      generator,
      (seed) => generate({ generator, seed, width, height }),
    ]);
    ours.push([PLAIN_ROOMS, (seed) => generate({ ...PLAIN, seed, width, height })]);
    // Digger is far too slow at the largest size.
    const theirs = Object.entries(peers)
      .filter(([name]) => name !== 'rot-js Digger' || width <= 256)
      .map(([name, make]) => [name, (run) => make(width, height, run)]);
    return race(Object.fromEntries([...ours, ...theirs]), {
      rounds: width > 256 ? 5 : width > 80 ? 9 : 31,
      warmUpMs: 800,
    });
  });
  const head = SIZES.map((size) => size.join(' x '));
  printTable(
    'Generation, median ms',
    ['Generator', ...head],
    [...FILLING, PLAIN_ROOMS, ...Object.keys(peers)].map((name) => [
      name,
      ...results.map((times) => times[name] ?? ''),
    ]),
  );
  printTable(
    'Times faster than the peer (and the target)',
    ['Ours', 'Peer', ...head],
    TARGETS.map(([ours, peer, targets]) => [
      ours,
      peer,
      ...results.map((times, size) =>
        size < targets.length ? `${figure(times[peer] / times[ours])} (${figure(targets[size])})` : '',
      ),
    ]),
  );
}

/** The least that checking a level can cost: one breadth-first visit of its walkable cells. */
function floodFill({ width, start, grid: { codes, palette } }) {
  const seen = new Uint8Array(codes.length);
  const queue = new Int32Array(codes.length);
  queue[0] = start.y * width + start.x;
  for (let next = 0, count = 1; next < count; next++) {
    for (let side = 0; side < 4; side++) {
      const cell = queue[next] + (side & 1 ? -1 : 1) * (side & 2 ? width : 1);
      if (seen[cell] || !palette.walkable[codes[cell]]) continue;
      seen[cell] = 1;
      queue[count++] = cell;
    }
  }
}

/** How far one call raises the peak resident memory of a fresh process that has warmed up on a small level. */
function peakBytesOf(config) {
  const script = `
    const { generate } = require('phaser-dungeon/core');
    generate({ ...${JSON.stringify(config)}, width: 128, height: 128 });
    const before = process.memoryUsage.rss();
    generate(${JSON.stringify(config)});
    console.log(process.resourceUsage().maxRSS * 1024 - before);`;
  return Number(execFileSync(process.execPath, ['-e', script], { encoding: 'utf8' }));
}

/** Shows that time and memory grow in step with the area. */
export function benchGrowth() {
  const rows = [];
  for (const [generator, { stairs, lockable }] of Object.entries(builtInGenerators)) {
    if (stairs === false || !FILLING.includes(generator)) continue;
    for (const locks of lockable === false ? [0] : [0, 8]) {
      const configOf = (side, seed = 0) => ({ generator, seed, width: side, height: side, locks });
      const [small, large] = [generate(configOf(256)), generate(configOf(2048))];
      const times = race(
        {
          // A batch, so that the small size bears its share of garbage collection too.
          small: (run) => Array.from({ length: 16 }, (_, i) => generate(configOf(256, 16 * run + i)).width),
          large: (seed) => generate(configOf(2048, seed)),
          smallFlood: () => floodFill(small),
          largeFlood: () => floodFill(large),
        },
        { rounds: 3, warmUpMs: 100 },
      );
      const smallMs = times.small / 16;
      const [smallNs, largeNs] = [(smallMs * 1e6) / 256 ** 2, (times.large * 1e6) / 2048 ** 2];
      const bytes = peakBytesOf(configOf(2048)) / 2048 ** 2;
      rows.push([
        locks ? `${generator}, ${locks} locks` : generator,
        smallNs,
        largeNs,
        largeNs / smallNs,
        smallMs / times.smallFlood,
        times.large / times.largeFlood,
        bytes,
      ]);
    }
  }
  printTable(
    'Growth',
    ['Generator', 'ns a cell, 256²', 'ns a cell, 2048²', 'Ratio', 'Floods, 256²', 'Floods, 2048²', 'Peak bytes a cell'],
    rows,
  );
}

/** How long `generateAsync` keeps the thread at a time, garbage collection included. */
export async function benchPauses() {
  const rows = [];
  for (const generator of Object.keys(builtInGenerators)) {
    const side = generator === 'town' ? 256 : 1024;
    const config = { generator, seed: 1, width: side, height: side };
    generate(config);
    const slices = [];
    let sliceBegan;
    // This timer is set before the one that resumes the work, so it fires just ahead of each slice.
    const onProgress = () => {
      if (sliceBegan) slices.push(performance.now() - sliceBegan);
      setTimeout(() => (sliceBegan = performance.now()));
    };
    await generateAsync(config, { onProgress });
    rows.push([`${generator}, ${side}²`, String(slices.length), median(slices), Math.max(...slices)]);
  }
  printTable('Slices of generateAsync, ms', ['Generator', 'Slices', 'Median', 'Longest'], rows);
}
