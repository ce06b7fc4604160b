import { DungeonError, generate } from '../../../src/core';
import { field, useWorkbench } from './bench';

const bench = useWorkbench();
const small = 'width=40&height=28';

async function retype(label, text) {
  await bench.page.click(field(label));
  for (const key of ['End', 'Backspace', 'Backspace', ...text]) {
    await bench.page.keyboard.press(key);
    expect(await bench.text('#code')).not.toMatch(/NaN|null/);
  }
}

test('both ends of a range can be deleted and typed again, in either order', async () => {
  await bench.open();
  await retype('least roomSize', '8');
  await retype('most roomSize', '20');
  expect(await bench.options()).toEqual({ roomSize: [8, 20] });
  await retype('most roomSize', '');
  await retype('least roomSize', '10');
  await retype('most roomSize', '12');
  expect(await bench.options()).toEqual({ roomSize: [10, 12] });
  expect([await bench.value('least roomSize'), await bench.value('most roomSize')]).toEqual(['10', '12']);
});

test('options outlast another generator, a reload and a later visit', async () => {
  await bench.open(`${small}&locks=1&loops=0.9`);
  const picture = await bench.picture();
  await bench.act('selectOption', field('generator'), 'field');
  expect(await bench.options()).toEqual({ width: 40, height: 28 });
  expect(await bench.text('#set-aside')).toContain('locks');
  await bench.act('fill', field('density'), '0.1');
  await bench.act('reload');
  await bench.act('selectOption', field('generator'), 'rooms');
  expect(await bench.picture()).toBe(picture);
  await bench.visit();
  expect(await bench.picture()).toBe(picture);
  await bench.act('selectOption', field('generator'), 'field');
  expect(await bench.value('density')).toBe('0.1');

  // Somebody else's link does not end the work of the last visit.
  await bench.visit(`generator=maze&${small}`);
  await bench.travel('click', '#undo');
  expect([await bench.value('generator'), await bench.value('density')]).toEqual(['field', '0.1']);
});

test('Undo, Redo and Back step through the changes, and lead back to a sheet of seeds', async () => {
  await bench.open(small);
  expect(await bench.page.isDisabled('#undo')).toBe(true);
  await retype('width', '36');
  await bench.act('click', '#reset');
  await bench.travel('click', '#undo');
  expect(await bench.value('width')).toBe('36');
  await bench.travel('press', field('width'), 'Control+z');
  expect(await bench.value('width')).toBe('40');
  await bench.travel('click', '#redo');
  expect(await bench.value('width')).toBe('36');

  await bench.tab('seeds');
  const sheet = () => bench.page.$$eval('#seed-sheet canvas', (all) => all.map((canvas) => canvas.toDataURL()));
  const thumbnails = await sheet();
  expect(new Set(thumbnails).size).toBe(12);
  await bench.act('click', '#seed-sheet :text("oakvale-5")');
  expect(await bench.picture()).toBe(thumbnails[4]);
  await bench.travel('goBack');
  expect(await bench.page.isVisible('#seed-sheet')).toBe(true);
  expect(await sheet()).toEqual(thumbnails);
});

test('what was just typed in a JSON box is copied by the first click', async () => {
  await bench.open(`${small}&populate=[{"kind":"coin","count":1,"data":{}}]`);
  const place = await bench.page.locator('#copy-code').boundingBox();
  await retype('populate 1 data', '');
  await bench.page.keyboard.type('{"worth":5}');
  expect(await bench.copy('code')).toContain('data: { worth: 5 }');
  expect(await bench.page.locator('#copy-code').boundingBox()).toEqual(place);
});

test('every control shows its true value when no level can be made', async () => {
  const { config } = generate({ width: 20, height: 15 });
  const values = () =>
    Promise.all(['density', 'loops', 'most roomSize', 'stairsDistance', 'minWall width'].map(bench.value));
  const expected = [config.density, config.loops, config.roomSize[1], config.stairsDistance, 1].map(String);
  await bench.open('seed=a&locks=8&width=20&height=15');
  expect(await bench.text('#error')).toContain('"locks"');
  expect(await values()).toEqual(expected);
  expect([await bench.page.isChecked(field('doors')), await bench.value('locks')]).toEqual([true, '8']);
  await bench.act('fill', field('passageWidth'), '9');
  expect(await bench.text('#error')).toContain('"passageWidth"');
  expect(await values()).toEqual(expected);
});

test('Seeds and Statistics show and count the seeds that refuse a design, even if the open one does', async () => {
  // Only the seeds that leave the great hall out fit the map.
  const rooms = { in: { role: 'start' }, hall: { optional: 0.3, size: 22 }, out: { role: 'goal' } };
  const flow = {
    rooms,
    links: [
      ['in', 'hall'],
      ['hall', 'out'],
    ],
  };
  const design = { generator: 'flow', width: 24, height: 18, flow };
  const refuses = (seed) => {
    try {
      return !generate({ ...design, seed });
    } catch (error) {
      return error instanceof DungeonError;
    }
  };
  const refusedAfter = (seed, count) => Array.from({ length: count }, (_, at) => `${seed}-${at + 1}`).filter(refuses);
  const seed = [...'abcdefghijklmnop'].find(refuses);
  const refused = refusedAfter(seed, 12);
  expect(refused.length % 12).toBeGreaterThan(0);
  await bench.open(`seed=${seed}&${new URLSearchParams({ ...design, flow: JSON.stringify(flow) })}`);
  expect(await bench.page.isVisible('#error')).toBe(true);
  await bench.tab('seeds');
  expect(await bench.page.isVisible('#error')).toBe(false);
  expect(await bench.text('#seed-sheet .refusals')).toBe(`${refused.length} of 12 seeds were refused.`);
  expect(await bench.page.locator('.refused > :last-child').allTextContents()).toEqual(refused);
  expect(await bench.count('#seed-sheet canvas')).toBe(12 - refused.length);

  await bench.tab('statistics');
  await bench.page.click('#survey');
  await bench.page.waitForFunction(() => document.querySelector('#survey-progress').value >= 12);
  await bench.page.$eval('#survey', (button) => button.textContent.includes('Stop') && button.click());
  const done = await bench.page.$eval('#survey-progress', (bar) => bar.value);
  expect(await bench.text('#histograms .refusals p')).toBe(
    `${refusedAfter(seed, done).length} of ${done} seeds were refused.`,
  );
  expect(await bench.count('figure')).toBe(5);
});

test('streamed rooms have a graph and dead ends, and their walk starts with no stairs', async () => {
  await bench.open('stream=true&loops=0&overlays=graph');
  const figures = Object.fromEntries((await bench.text('#summary')).split(' · ').map((figure) => figure.split(': ')));
  const links = (await bench.page.getAttribute('.links', 'd')).split('L').length - 1;
  expect(links).toBeGreaterThan(0.8 * figures.rooms);
  expect(Number(figures['dead ends'])).toBeGreaterThan(0.15 * figures.rooms);
  await bench.tab('walk');
  await bench.page.waitForFunction(() => window.game?.scene.scenes[0]?.dungeon?.stage?.level.discovered > 0);
  const { stairs, discovered } = await bench.page.evaluate(async () => {
    for (let frames = 0; frames < 5; frames++) game.headlessStep(game.loop.now + 17 * frames, 17);
    const { stairs, discovered } = game.scene.scenes[0].dungeon.stage.level;
    return { stairs, discovered };
  });
  expect([stairs, discovered < 1000]).toEqual([undefined, true]);
});

test('a huge level and a large PNG show their progress, and can be cancelled', async () => {
  await bench.open(small);
  await bench.page.fill(field('height'), '4096');
  await bench.page.fill(field('width'), '4096');
  await bench.page.waitForSelector('#tasks progress[value]');
  expect(await bench.isInView('#tasks button')).toBe(true);
  await bench.act('click', '#tasks button');
  expect(await bench.isInView('#retry')).toBe(true);
  await bench.act('click', '#download-tiled');
  expect(await bench.text('#news')).toContain('up to 1024 x 1024 cells');

  const downloads = [];
  bench.page.once('download', (file) => downloads.push(file));
  await bench.page.click('#download-png');
  await bench.act('click', '#tasks button');
  expect([await bench.text('#news p'), downloads]).toEqual(['Cancelled.', []]);
  await bench.act('click', '#reset');
  expect([await bench.page.isVisible('#retry'), await bench.text('#summary')]).toEqual([
    false,
    expect.stringContaining('rooms'),
  ]);
});
