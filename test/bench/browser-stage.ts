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
async function slices([width, height]) {
  const times = [];
  let isDone = false;
  dungeon.generateAsync({ seed: 1, width, height }).then(() => (isDone = true));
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
  for (const version of VERSIONS) {
    const cold = [];
    let tab;
    while (cold.length < COLD_RUNS) {
      await tab?.close();
      tab = await openGamePage(browser, version);
      await tab.start({ renderer: 'WEBGL', width: 800, height: 600 });
      cold.push(await tab.run(firstCall));
    }
    const small = await tab.run(race, [80, 50, 31, true]);
    const large = await tab.run(race, [256, 256, 7]);
    const whole = await tab.run(race, [256, 256, 5, true]);
    const parts = await tab.run(slices, [256, 256]);
    const medians = [cold, small.plugin, small.stock, large.plugin, whole.plugin, large.stock, parts].map(median);
    rows.push([`${version}`, ...medians, Math.max(...parts)]);
    await tab.close();
  }
  await browser.close();
  const sizes = ['80 x 50', 'stock', '256 x 256', 'with every far sprite', 'stock'];
  const head = ['Phaser', 'First call, with the art', ...sizes, 'Async slice at 256 x 256', 'Longest slice'];
  printTable('On screen in Chromium, median ms', head, rows);
}
