import { launchChrome } from '../browser/support/chrome';
import { openGamePage, VERSIONS } from '../browser/support/game-page';
import { median, printTable } from './measure';

const COLD_RUNS = 5;

/** Runs in the page. Each call of the plugin also takes the stage before it down; Phaser's map goes outside its time. */
async function race([width, height, rounds, wantsEverySprite]) {
  const times = { plugin: [], stock: [] };
  for (let round = -rounds; round < rounds; round++) {
    await scheduler.yield();
    let began = performance.now();
    const stage = dungeon.generate({ seed: round, width, height });
    // On a crowded floor, far sprites are otherwise made only as a camera nears them.
    if (wantsEverySprite) void stage.sprites;
    if (round >= 0) times.plugin.push(performance.now() - began);
    const { name: key } = stage.map.tilesets[0];
    const { collideIndexes } = stage.layers.walls.layer;
    const layers = stage.map.layers
      .map(({ name, data }) => ({ name, data: data.map((row) => row.map((tile) => tile?.index ?? -1)) }))
      .filter(({ data }) => data.some((row) => row.some((index) => index >= 0)));
    await scheduler.yield();
    began = performance.now();
    const maps = layers.map(({ name, data }) => {
      const map = scene.make.tilemap({ data, tileWidth: 16, tileHeight: 16 });
      const layer = map.createLayer(0, map.addTilesetImage(key));
      if (name === 'walls') layer.setCollision(collideIndexes);
      return map;
    });
    if (round >= 0) times.stock.push(performance.now() - began);
    for (const map of maps) map.destroy();
  }
  return times;
}

/** Runs in the page: how long each frame's share of a `generateAsync` takes. */
async function slices(config) {
  const times = [];
  let isDone = false;
  dungeon.generateAsync({ seed: 1, ...config }).then(() => (isDone = true));
  while (!isDone) {
    step();
    const began = performance.now();
    // The slice is a microtask that the frame has set off.
    for (let turn = 0; turn < 4; turn++) await undefined;
    times.push(performance.now() - began);
    await scheduler.yield();
  }
  return times;
}

function firstCall() {
  const began = performance.now();
  dungeon.generate({ seed: 1 });
  return performance.now() - began;
}

/** Times the plugin's whole call in Chromium, with tiles and sprites, beside Phaser's stock calls for the tiles alone. */
export async function benchBrowserStage() {
  const browser = await launchChrome();
  const rows = [];
  const pauses = [];
  for (const version of VERSIONS) {
    const openTab = async () => {
      const tab = await openGamePage(browser, version);
      await tab.start({ renderer: 'WEBGL', width: 800, height: 600 });
      return tab;
    };
    const cold = { whole: [], longest: [] };
    for (let run = 0; run < COLD_RUNS; run++) {
      const [first, second] = [await openTab(), await openTab()];
      cold.whole.push(await first.run(firstCall));
      cold.longest.push(Math.max(...(await second.run(slices, {}))));
      await Promise.all([first.close(), second.close()]);
    }
    const tab = await openTab();
    const small = await tab.run(race, [80, 50, 31, true]);
    const whole = await tab.run(race, [256, 256, 11, true]);
    const large = await tab.run(race, [256, 256, 5]);
    const parts = await tab.run(slices, { width: 256, height: 256 });
    rows.push([`${version}`, ...[small.plugin, small.stock, whole.plugin, whole.stock, large.plugin].map(median)]);
    pauses.push([`${version}`, ...[cold.whole, cold.longest, parts].map(median), Math.max(...parts)]);
    await tab.close();
  }
  await browser.close();
  const sizes = ['80 x 50', 'stock', '256 x 256, every sprite', 'stock', '256 x 256, near sprites'];
  printTable('On screen in Chromium, median ms', ['Phaser', ...sizes], rows);
  const waits = ['First call', 'Its longest slice if async', 'Async slice at 256 x 256', 'Longest'];
  printTable('Pauses in Chromium, ms', ['Phaser', ...waits], pauses);
}
