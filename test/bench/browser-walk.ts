import { launchChrome } from '../browser/support/chrome';
import { openGamePage } from '../browser/support/game-page';
import { printTable } from './measure';
import { routeOf } from './route';

export const WALKS = [
  { name: 'empty cave, fog, minimap', config: { generator: 'cave', populate: false }, fog: true, version: 4 },
  { name: 'populated overworld, minimap', config: { generator: 'overworld' }, fog: false, version: 3 },
  { name: 'furnished rooms, minimap', config: { generator: 'rooms' }, fog: false, version: 4 },
];

/** Runs in the page. A frame is Phaser's whole update and the minimap's drawing, without the drawing of the scene. */
async function walk([config, fog, route]) {
  const { level, map } = dungeon.generate({ ...config, fog });
  addHero();
  dungeon.addMinimap();
  const steps = route.length / 2;
  const tenth = Math.floor(steps / 10);
  const marks = [];
  for (let at = 0; at < steps; at++) {
    hero.setPosition(route[2 * at] * 16 + 8, route[2 * at + 1] * 16 + 8);
    console.timeStamp('frame');
    step();
    scene.events.emit('prerender');
    console.timeStamp('frame');
    // A real game's frames are tasks of their own, between which the browser hands textures over.
    if (at % 20 === 0) await scheduler.yield();
    if ((at + 1) % tenth > 0) continue;
    const tiles = map.layers.reduce((sum, { data }) => sum + data.flat().filter(Boolean).length, 0);
    marks.push({ tiles, sprites: dungeon.stage.sprites.length, cells: level.discovered, bytes: await heap() });
  }
  const span = (key) => [Math.min, Math.max].map((pick) => pick(...marks.map((mark) => mark[key]))).join(' to ');
  // Over the second half, since at first the cache of chunks is filling and the engine is dropping start-up code.
  const growth = (key) => marks.at(-1)[key] - marks[4][key];
  return [span('tiles'), span('sprites'), level.discovered, growth('bytes') / growth('cells')];
}

/**
 * Percentiles of the frames in a trace, by the main thread's own clock. The wall clock also counts the waits for other
 * processes, and software GL is slow to take textures from frames that come back to back.
 */
function frameTimes(trace: Buffer) {
  const stamps = JSON.parse(String(trace)).traceEvents.filter(({ name }) => name === 'TimeStamp');
  const by = (clock) =>
    Float64Array.from(
      { length: stamps.length / 2 },
      (_, at) => (stamps[2 * at + 1][clock] - stamps[2 * at][clock]) / 1000,
    );
  const at = (share, times) => times.toSorted()[Math.floor(share * times.length)];
  const times = by('tts');
  const tenth = Math.floor(times.length / 10);
  const parts = [times, times.subarray(0, tenth), times.subarray(-tenth), by('ts')];
  return [times.length, at(0.5, times), ...parts.map((part) => at(0.99, part))];
}

/** Walks endless levels in Chromium, one cell each frame, in a game of 800 x 600 pixels. */
export async function benchBrowserWalk(steps = 100_000) {
  const browser = await launchChrome();
  const rows = [];
  for (const { name, config, fog, version } of WALKS) {
    const streamed = { ...config, seed: 1, stream: true };
    const route = routeOf(streamed, steps);
    const tab = await openGamePage(browser, version, { entry: 'test/browser/plugin/page.ts' });
    await tab.start({ renderer: 'WEBGL', width: 800, height: 600 });
    await browser.startTracing(tab.page, { categories: ['devtools.timeline'] });
    const counts = await tab.run(walk, [streamed, fog, route]);
    rows.push([name, `${version}`, ...frameTimes(await browser.stopTracing()), ...counts]);
    await tab.close();
  }
  await browser.close();
  const times = ['Frames', 'Median CPU ms', 'p99', 'p99, first tenth', 'p99, last tenth', 'p99, wall clock'];
  const head = ['Walk', 'Phaser', ...times, 'Tiles', 'Sprites', 'Cells discovered', 'Heap bytes a cell'];
  printTable(`A walk of ${steps.toLocaleString('en-US')} steps in Chromium`, head, rows);
}
