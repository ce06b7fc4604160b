import { launchChrome } from '../browser/support/chrome';
import { openGamePage } from '../browser/support/game-page';
import { median, printTable } from './measure';
import { routeOf } from './route';

const STREAMED = { generator: 'rooms', seed: 1, stream: true, stairsDown: false };
const FRAMES = 1800;
const OPENINGS = 5;

const GAMES = [
  { name: '3 floors', floors: 3 },
  { name: '3,000 floors', floors: 3000 },
  { name: '200,000 streamed steps', steps: 200_000 },
];

/** Runs in the page. Plays a long game at full speed, with the autosave at work. */
async function playLong([place, floors, route]) {
  await begin('main', { seed: 1, places: { pit: place } });
  const { world } = dungeon;
  for (let depth = 1; depth <= floors; depth++) {
    const level = world.level('pit', depth);
    for (const cell of Dungeon.findPath(level, level.start, level.stairs)) level.reveal(cell);
    if (depth % 10 === 0) await scheduler.yield();
  }
  for (let at = 0; at < route.length; at += 2) {
    dungeon.stage.level.reveal({ x: route[at], y: route[at + 1] });
    if (at % 1000 === 0) await scheduler.yield();
  }
  if (floors > 0) dungeon.goTo('pit', floors);
  else teleport(...route.slice(-2));
  step(2);
  if (!(await dungeon.saveNow())) throw new Error(`The game was not stored: ${errors}`);
  return JSON.stringify(dungeon.save()).length;
}

/** Runs in the page. The hero goes on at 7.5 cells a second, and each frame of the game is marked in the trace. */
async function playOn([frames, onward]) {
  const { put } = IDBObjectStore.prototype;
  let saves = 0;
  IDBObjectStore.prototype.put = function (row) {
    if (this.name === 'heads') saves++;
    return put.call(this, row);
  };
  let path = onward;
  for (let frame = 0; frame < frames; frame++) {
    await new Promise(requestAnimationFrame);
    console.timeStamp('frame');
    const { level } = dungeon.stage;
    if (path.length === 0)
      path = Dungeon.findPath(level, dungeon.stage.cellOf(hero), level.stairs).flatMap(({ x, y }) => [x, y]);
    if (frame % 8 === 0) teleport(...path.splice(0, 2));
    step();
    if (dungeon.stage.level !== level) path = [];
    console.timeStamp('frame');
  }
  if (errors.length > 0) throw new Error(String(errors));
  return saves;
}

/** Runs in a fresh page. The milliseconds until the player's floor is shown, and until all floors are at hand. */
async function open(place) {
  // The art is drawn first, since that is no cost of opening.
  dungeon.generate();
  const began = performance.now();
  await dungeon.playAndSave({ seed: 1, places: { pit: place } }, store.slot('main'));
  const shown = performance.now() - began;
  await dungeon.world.loaded;
  return [shown, performance.now() - began];
}

/** The main thread's CPU time between one frame of the game and the next: the autosave, the collector and the browser. */
function gapsIn(trace: Buffer) {
  const stamps = JSON.parse(String(trace)).traceEvents.filter(({ name }) => name === 'TimeStamp');
  const gaps = Float64Array.from(
    { length: stamps.length / 2 - 1 },
    (_, at) => (stamps[2 * at + 2].tts - stamps[2 * at + 1].tts) / 1000,
  ).sort();
  return [0.5, 0.99, 1].map((share) => gaps[Math.floor(share * (gaps.length - 1))]);
}

async function timeFrames(browser, tab, onward) {
  await tab.run(() => gc());
  await browser.startTracing(tab.page, { categories: ['devtools.timeline'] });
  const saves = await tab.run(playOn, [FRAMES, onward]);
  return [saves, ...gapsIn(await browser.stopTracing())];
}

/** Plays long games into a save slot in Chromium, then times their autosave and their opening. */
export async function benchStore() {
  const browser = await launchChrome();
  const [autosaves, openings] = [[], []];
  for (const { name, floors = 0, steps = 0 } of GAMES) {
    const place = steps ? STREAMED : { floors: Infinity };
    const route = steps ? routeOf(STREAMED, steps + FRAMES) : [];
    const tab = await openGamePage(browser, 4, { entry: 'test/browser/saving/page.ts' });
    const size = { width: 800, height: 600 };
    await tab.start(size);
    const characters = await tab.run(playLong, [place, floors, route.slice(0, 2 * steps)]);
    autosaves.push([name, characters / 1e6, ...(await timeFrames(browser, tab, route.slice(2 * steps)))]);
    const times = [];
    while (times.length < OPENINGS) {
      await tab.page.reload();
      await tab.start(size);
      times.push(await tab.run(open, place));
    }
    openings.push([name, ...[0, 1].map((at) => median(times.map((pair) => pair[at])))]);
    if (name === GAMES[0].name) {
      await tab.run(
        (pit) => (dungeon.play({ places: { pit } }, dungeon.save(), { fade: 0 }), (errors = []), addHero()),
        place,
      );
      autosaves.push(['The same with no autosave', '', ...(await timeFrames(browser, tab, []))]);
    }
    await tab.close();
  }
  await browser.close();
  const head = ['Game', 'Million characters', 'Saves', 'Median CPU ms', 'p99', 'Longest'];
  printTable(`Autosave, over ${FRAMES.toLocaleString('en-US')} frames`, head, autosaves);
  printTable('Opening a slot, ms', ['Game', 'Until it is shown', 'Until world.loaded'], openings);
}
