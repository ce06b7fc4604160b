import { quote } from '../../kit';
import { type Chart, chartOf, flowError, nameOfLink } from './chart';
import { type Flow, rangeOf } from './flow';
import { linksToRemove } from './graph/planarity';
import { faultInPlay } from './play';

/** With up to this many optional rooms, every combination of them is checked. */
const MOST_TO_COMBINE = 6;

/** Describes the fault of a flow whose fields are valid, or returns `undefined` if it has none. */
export function checkFlow(flow: Flow): string | undefined {
  // A run of any length is checked as two rooms, since the rooms in between change nothing.
  const chartWithout = (absent: readonly string[]): Chart =>
    chartOf(flow, (node, { run = 1 }) => (absent.includes(node) ? 0 : Math.min(2, rangeOf(run)[1])));
  const whole = chartWithout([]);
  const fault = faultInPlay(whole) ?? faultInShape(whole);
  if (fault) return fault;

  const optional = optionalIn(flow);
  const choices =
    optional.length > MOST_TO_COMBINE
      ? [...optional.map((node) => [node]), optional]
      : optional.reduce<string[][]>((sets, node) => [...sets, [node], ...sets.map((set) => [...set, node])], []);
  for (const absent of choices) {
    const fault = faultInPlay(chartWithout(absent));
    if (fault) return `without ${absent.map(quote).join(' and ')}, ${fault}`;
  }
  return undefined;
}

/** Checks the optional rooms that one floor actually has, since `checkFlow` may not have tried that combination. */
export function checkChart(flow: Flow, chart: Chart): void {
  if (!optionalIn(flow).length) return;
  const fault = faultInPlay(chart) ?? faultInShape(chart);
  if (fault) throw flowError(`with the optional rooms that this seed has, ${fault}`);
}

function optionalIn({ rooms }: Flow): string[] {
  return Object.keys(rooms).filter((node) => {
    const { optional = false, run = 1 } = rooms[node];
    return (optional !== false && optional !== 1) || rangeOf(run)[0] === 0;
  });
}

function faultInShape(chart: Chart): string | undefined {
  const crossing = linksToRemove(chart.rooms.length, chart.links).map((link) => nameOfLink(chart, link));
  if (crossing.length === 0) return undefined;
  return `it cannot lie flat, since corridors would have to cross. It would without ${crossing.join(', ')}.`;
}
