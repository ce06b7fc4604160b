/** `npx tsx test/bench/against.ts path/to/checkout` times the stage and the walk beside those of another version. */
import { resolve } from 'node:path';
import { launchChrome } from '../browser/support/chrome';
import { openGamePage, VERSIONS } from '../browser/support/game-page';
import { WALKS } from './browser-walk';
import { median, printTable } from './measure';
import { routeOf } from './route';

const FLOORS = [
  { name: '80 x 50', width: 80, height: 50, rounds: 200, wantsEverySprite: true },
  { name: '256 x 256, every sprite', width: 256, height: 256, rounds: 50, wantsEverySprite: true },
  { name: '256 x 256, near sprites', width: 256, height: 256, rounds: 50 },
];
const LEGS = 200;
const STEPS_A_LEG = 100;

/** Runs in the page, as do `show` and `walk`. They stamp what they time with the name of their side. */
function generate([side, { width, height, wantsEverySprite, seed }]) {
  console.timeStamp(side);
  const stage = dungeon.generate({ seed, width, height });
  if (wantsEverySprite) void stage.sprites;
  console.timeStamp(side);
}

function show([side, { saved, wantsEverySprite }]) {
  const level = Dungeon.loadLevel(saved);
  console.timeStamp(side);
  const stage = dungeon.show(level);
  if (wantsEverySprite) void stage.sprites;
  console.timeStamp(side);
}

async function walk([side, route]) {
  for (let at = 0; at < route.length; at += 2) {
    hero.setPosition(route[at] * 16 + 8, route[at + 1] * 16 + 8);
    console.timeStamp(side);
    step();
    scene.events.emit('prerender');
    console.timeStamp(side);
    if (at % 40 === 0) await scheduler.yield();
  }
}

/** The CPU milliseconds of each side. They take turns, so that noise falls on both alike, after a fifth as many to warm up. */
async function takeTurns(browser, tabs, rounds, work, inputOf) {
  const warmUp = rounds / 5;
  for (let round = 0; round < warmUp + rounds; round++) {
    if (round === warmUp) await browser.startTracing(undefined, { categories: ['devtools.timeline'] });
    for (const side of round % 2 ? [0, 1] : [1, 0]) await tabs[side].run(work, [`${side}`, inputOf(round)]);
  }
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const [other, ours] = ['0', '1'].map((side) => {
    const stamps = traceEvents.filter(({ name, args }) => name === 'TimeStamp' && args.data.message === side);
    return Array.from({ length: stamps.length / 2 }, (_, at) => (stamps[2 * at + 1].tts - stamps[2 * at].tts) / 1000);
  });
  const mean = (times) => times.reduce((sum, time) => sum + time) / times.length;
  const p99 = (times) => times.toSorted((a, b) => a - b)[Math.floor(0.99 * times.length)];
  return [median(ours) / median(other), mean(ours) / mean(other), ours.length < 1000 ? '' : p99(ours) / p99(other)];
}

async function main(checkout: string) {
  const openers = [require(resolve(checkout, 'test/browser/support/game-page')).openGamePage, openGamePage];
  const theirCore = require(resolve(checkout, 'src/core'));
  const browser = await launchChrome();
  const inTabs = async (version, work) => {
    const tabs = await Promise.all(openers.map((open) => open(browser, version)));
    for (const tab of tabs) await tab.start({ renderer: 'WEBGL', width: 800, height: 600 });
    await work(tabs);
    for (const tab of tabs) await tab.close();
  };
  const rows = [];
  for (const { name, config, fog, version } of WALKS) {
    const streamed = { ...config, seed: 1, stream: true };
    const route = routeOf(streamed, 2 * LEGS * STEPS_A_LEG);
    const legOf = (leg) => route.slice(2 * leg * STEPS_A_LEG, 2 * (leg + 1) * STEPS_A_LEG);
    await inTabs(version, async (tabs) => {
      const begin = (config) => void (dungeon.generate(config), addHero(), dungeon.addMinimap());
      for (const tab of tabs) await tab.run(begin, { ...streamed, fog });
      rows.push([name, `${version}`, ...(await takeTurns(browser, tabs, LEGS, walk, legOf))]);
    });
  }
  for (const version of VERSIONS) {
    await inTabs(version, async (tabs) => {
      for (const floor of FLOORS) {
        const ratios = await takeTurns(browser, tabs, floor.rounds, generate, (seed) => ({ ...floor, seed }));
        rows.push([`generate ${floor.name}`, `${version}`, ...ratios]);
        const { width, height } = floor;
        const theirFloor = (seed) => ({
          ...floor,
          saved: JSON.stringify(theirCore.generate({ seed, width, height }).save()),
        });
        rows.push([
          `show ${floor.name}`,
          `${version}`,
          ...(await takeTurns(browser, tabs, floor.rounds, show, theirFloor)),
        ]);
      }
    });
  }
  await browser.close();
  printTable('CPU time as a share of the other version', ['Work', 'Phaser', 'Median', 'Mean', 'p99'], rows);
}

main(process.argv[2]).catch((error) => {
  console.error(error);
  process.exit(1);
});
