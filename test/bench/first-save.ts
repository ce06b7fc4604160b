import { resolve } from 'node:path';
import { built } from './built';
import { median, printTable } from './measure';
import { routeOf } from './route';

/** Times the first `save()` after a long walk. `otherBuild` is the path of another release's core, to time beside ours. */
export function benchFirstSave(otherBuild?: string, steps = 20_000) {
  const builds = { 'This build': built, ...(otherBuild && { 'The other': require(resolve(otherBuild)) }) };
  const rows = ['rooms', 'cave', 'overworld'].map((generator) => {
    const config = { generator, seed: 1, stream: true, stairsDown: false };
    const route = routeOf(config, steps);
    const timeOnce = ({ createWorld }) => {
      const world = createWorld({ seed: 1, places: { pit: config } });
      const level = world.level('pit');
      for (let at = 0; at < route.length; at += 2) level.reveal({ x: route[at], y: route[at + 1] });
      const began = process.cpuUsage();
      world.save();
      const { user, system } = process.cpuUsage(began);
      return (user + system) / 1000;
    };
    const rounds = Array.from({ length: 3 }, () => Object.values(builds).map(timeOnce));
    return [generator, ...Object.keys(builds).map((_, at) => median(rounds.map((round) => round[at])))];
  });
  const title = `The first save() after ${steps.toLocaleString('en-US')} steps, CPU ms`;
  printTable(title, ['Streamed', ...Object.keys(builds)], rows);
}
