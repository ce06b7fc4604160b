/**
 * The long check: `npm run sweep -- [seeds] [generator...]`. For each generator it makes that many levels (10,000 by
 * default) of random shapes and checks their promises, then as many again with locks for the solver to play.
 */
import { generate, Random } from '../../src/core';
import { GENERATORS, LOCKABLE, rollLockedShape, rollShape } from '../support/configs';
import { brokenPromises } from '../support/promises';
import { brokenLocks } from '../support/solver';

const SHOWN_FAILURES = 3;

const words = process.argv.slice(2);
const count = Number(words.find((word) => /^\d+$/.test(word)) ?? 10_000);
const named = words.filter((word) => !/^\d+$/.test(word));

function sweep(title: string, roll: (random: Random) => object, check: (level) => string[]) {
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

for (const generator of named.length > 0 ? named : GENERATORS) {
  sweep(generator, (random) => rollShape(generator, random), brokenPromises);
  if (!LOCKABLE.includes(generator)) continue;
  sweep(
    `${generator} with locks`,
    (random) => rollLockedShape(generator, random),
    (level) => [...brokenPromises(level), ...brokenLocks(level)],
  );
}
