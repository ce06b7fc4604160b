/**
 * The long check: `npm run sweep -- [seeds] [generator...]`. For each generator it makes that many levels (10,000 by
 * default) of random shapes and checks their promises, then as many again with locks for the solver to play. For `flow`
 * those are invented flows, each compared with its floor and played, and then a tenth as many planar graphs of any kind.
 * `town` makes that many of each style.
 */
import { generate, Random } from '../../src/core';
import { GENERATORS, LOCKABLE, rollLockedShape, rollShape, rollTown, TOWN_STYLES } from '../support/configs';
import { differencesFrom, flowOfGraph, rollInventedConfig, rollPlanarGraph } from '../support/flows';
import { brokenPromises } from '../support/promises';
import { brokenLocks } from '../support/solver';
import { brokenPlay } from '../support/wanderer';

const SHOWN_FAILURES = 3;

const words = process.argv.slice(2);
const seeds = Number(words.find((word) => /^\d+$/.test(word)) ?? 10_000);
const named = words.filter((word) => !/^\d+$/.test(word));

function sweep(title: string, roll: (random: Random) => object, check: (level) => string[], count = seeds) {
  const random = new Random(title);
  let failed = 0;
  for (let seed = 0; seed < count; seed++) {
    const config = { ...roll(random), seed };
    let faults: string[];
    try {
      faults = check(generate(config));
    } catch (error) {
      faults = [String(error)];
    }
    if (faults.length > 0 && failed++ < SHOWN_FAILURES)
      console.log(`  ${JSON.stringify(config)}\n    ${faults.join('; ')}`);
  }
  console.log(`${title}: ${count - failed} passed, ${failed} failed`);
  if (failed > 0) process.exitCode = 1;
}

function sweepFlows() {
  const player = new Random('player');
  const check = (level) => [...brokenPromises(level), ...differencesFrom(level.config.flow, level)];
  const play = (level) => brokenPlay(level, player, { needsEveryKey: true });
  sweep('invented flows', rollInventedConfig, (level) => [...check(level), ...play(level)]);
  const rollPlanar = (random) => {
    const graph = rollPlanarGraph(random, random.int(3, 60), random.pick([0.05, 0.2, random.next(), 1]));
    return { generator: 'flow', flow: flowOfGraph(graph) };
  };
  sweep('planar flows', rollPlanar, check, Math.ceil(seeds / 10));
}

for (const generator of named.length > 0 ? named : GENERATORS) {
  if (generator === 'town') {
    for (const style of TOWN_STYLES) sweep(`${style} town`, (random) => rollTown(style, random), brokenPromises);
  } else sweep(generator, (random) => rollShape(generator, random), brokenPromises);
  if (generator === 'flow') sweepFlows();
  if (!LOCKABLE.includes(generator)) continue;
  sweep(
    `${generator} with locks`,
    (random) => rollLockedShape(generator, random),
    (level) => [...brokenPromises(level), ...brokenLocks(level)],
  );
}
