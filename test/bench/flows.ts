import { readFileSync } from 'node:fs';
import { corridorsOf, flowOfGraph, rollDungeonGraph } from '../support/flows';
import { built } from './built';
import { figure, median, printTable, processorMs, race } from './measure';

const { cellsOfRoom, generate, makeFlow, Random } = built;

const SEEDS = 200;

/** Rooms, loops and the most links on one room. Most dungeons of published games are like the first eight. */
const INVENTED = [
  [12, 0, 3],
  [19, 6, 4],
  [20, 1, 4],
  [27, 3, 4],
  [31, 2, 5],
  [38, 5, 6],
  [40, 0, 6],
  [45, 3, 6],
  [50, 8, 8],
  [65, 11, 8],
];

/** The graphs of a file that holds `[{ name, links: [[0, 1], ...], start, goal, planar }]`, or else invented ones. */
function graphsFrom(path?: string) {
  if (path) return JSON.parse(readFileSync(path, 'utf8')).filter(({ planar }) => planar !== false);
  return INVENTED.map((counts) => ({ name: 'invented', ...rollDungeonGraph(new Random(`${counts}`), ...counts) }));
}

const percentile = (values, share) => [...values].sort((a, b) => a - b)[Math.floor(share * (values.length - 1))];

function measure(graph) {
  const flow = flowOfGraph(graph);
  const [lengths, covers, sizes] = [[], [], []];
  let refusals = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    try {
      const level = generate({ generator: 'flow', flow, seed });
      const { width, height, rooms } = level;
      lengths.push(...corridorsOf(level).map(({ length }) => length));
      covers.push(rooms.reduce((sum, room) => sum + cellsOfRoom(room).length, 0) / (width * height));
      sizes.push({ width: Math.max(20, width), height: Math.max(15, height) });
    } catch {
      refusals++;
    }
  }
  const times = race(
    {
      flow: (run) => generate({ generator: 'flow', flow, seed: run % SEEDS }),
      prefab: (run) => generate({ generator: 'prefab', seed: run, ...sizes[run % sizes.length] }),
    },
    { warmUpMs: 150, now: processorMs },
  );
  const rooms = Object.keys(flow.rooms).length;
  const name = `${graph.name}: ${rooms} rooms, ${flow.links.length - rooms + 1} loops`;
  return { name, refusals, lengths, covers, ms: times.flow, ratio: times.flow / times.prefab };
}

/** How surely, compactly and quickly graphs are laid out, and how the time grows with the rooms. */
export function benchFlows(path?: string) {
  const results = graphsFrom(path).map(measure);
  const all = {
    name: 'All (times at the median)',
    refusals: results.reduce((sum, { refusals }) => sum + refusals, 0),
    lengths: results.flatMap(({ lengths }) => lengths),
    covers: results.flatMap(({ covers }) => covers),
    ms: median(results.map(({ ms }) => ms)),
    ratio: median(results.map(({ ratio }) => ratio)),
  };
  printTable(
    `Flows, ${SEEDS} seeds each`,
    ['Graph', 'Refused', 'Median corridor', '95% of corridors', 'Rooms cover', 'ms', 'Times `prefab`'],
    [...results, all].map(({ name, refusals, lengths, covers, ms, ratio }) => [
      name,
      refusals,
      median(lengths),
      percentile(lengths, 0.95),
      median(covers),
      ms,
      ratio,
    ]),
  );
  const invent = (rooms) => (seed) => generate({ generator: 'flow', seed, flow: makeFlow({ seed, rooms }) });
  const { small, large } = race({ small: invent(20), large: invent(200) }, { rounds: 21, now: processorMs });
  const ratio = large / 200 / (small / 20);
  console.log(`\nmakeFlow: ${figure(small)} ms for 20 rooms, ${figure(large)} for 200: ${figure(ratio)} times a room.`);
}
