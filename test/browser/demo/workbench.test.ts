import { strFromU8, unzipSync } from 'fflate';
import { PNG } from 'pngjs';
import { builtInGenerators, generate } from '../../../src/core';
import { toPixels } from '../../../src/tiled';
import { field, useWorkbench } from './bench';

const bench = useWorkbench();
const SMALL = { width: 40, height: 28 };
const small = 'width=40&height=28';
const board = () => bench.page.locator('#board').boundingBox();

test('every generator can be chosen, and has a real control for each of its options', async () => {
  await bench.open();
  const offered = await bench.page.locator(`${field('generator')} option`).allTextContents();
  expect(offered).toEqual(Object.keys(builtInGenerators));
  for (const name of offered) {
    await bench.act('selectOption', field('generator'), name);
    const shown = await bench.page.$$eval('#own-options [data-option]', (rows) =>
      rows.map((row) => row.dataset.option),
    );
    expect(shown).toEqual(Object.keys(builtInGenerators[name].options).filter((option) => option !== 'buildingTypes'));
    expect([name, await bench.count('[placeholder=JSON]')]).toEqual([name, 0]);
    expect(await bench.ascii()).toBe(generate({ generator: name, seed: 'oakvale' }).toAscii());
  }
});

test('each kind of control changes the level at once, and the theme only its look', async () => {
  await bench.open(small);
  await bench.act('fill', field('loops slider'), '0.9');
  await bench.act('fill', field('locks'), '1');
  await bench.act('fill', field('most roomSize'), '6');
  await bench.act('uncheck', field('doors'));
  await bench.act('fill', field('seed'), '7');
  await bench.act('fill', field('minWall height'), '2');
  await bench.act('uncheck', field('features defaults'));
  await bench.act('check', field('features rubble'));
  const config = { ...SMALL, seed: 7, loops: 0.9, locks: 1, roomSize: [3, 6], doors: false, minWall: { height: 2 } };
  expect(await bench.value('loops')).toBe('0.9');
  const castle = await bench.picture();
  await bench.act('selectOption', field('theme'), 'crypt');
  expect(await bench.picture()).not.toBe(castle);
  expect(await bench.ascii()).toBe(generate({ ...config, features: ['rubble'] }).toAscii());
});

test('a spawn table is built from controls alone', async () => {
  await bench.open(small);
  await bench.act('uncheck', field('populate defaults'));
  await bench.act('click', field('Add a rule to populate'));
  await bench.act('selectOption', field('Add to populate 1'), 'count');
  await bench.act('click', field('Add a row to populate 1 table'));
  await bench.act('fill', field('populate 1 table 2 variant'), 'ghost, bat');
  await bench.act('selectOption', field('Add to populate 1 table 2'), 'depth');
  await bench.act('fill', field('most populate 1 table 2 depth'), '');
  await bench.act('click', field('Move populate 1 table 2 up'));
  expect(await bench.page.locator('.card small').allTextContents()).toEqual([
    '',
    '25% of the weight',
    '75% of the weight',
  ]);
  const table = [
    { variant: ['ghost', 'bat'], weight: 1, depth: [1, 1e9] },
    { variant: 'rat', weight: 3 },
  ];
  const populate = [{ kind: 'monster', count: 3, table }];
  expect(await bench.options()).toEqual({ ...SMALL, populate });
  expect(await bench.ascii()).toBe(generate({ ...SMALL, seed: 'oakvale', populate }).toAscii());
});

test("a town's style and the land's biomes are chosen from lists", async () => {
  await bench.open('generator=town&width=36&height=32');
  await bench.act('selectOption', field('style'), 'hamlet');
  await bench.act('selectOption', field('biome'), 'snow');
  const open = await bench.picture();
  await bench.act('check', field('Roofs'));
  expect(await bench.picture()).not.toBe(open);
  expect(await bench.ascii()).toBe(
    generate({ generator: 'town', seed: 'oakvale', width: 36, height: 32, style: 'hamlet', biome: 'snow' }).toAscii(),
  );
  await bench.visit('generator=overworld&width=48&height=40');
  for (const biome of ['desert', 'swamp']) await bench.act('uncheck', field(`biomes ${biome}`));
  expect((await bench.options()).biomes).toEqual(['grassland', 'forest', 'snow', 'coast']);
});

test('an impossible setting shows its error in place, until it is put right', async () => {
  await bench.open('width=30&height=30');
  await bench.act('fill', field('rooms'), '900');
  expect(await bench.text('#error')).toContain('"rooms"');
  expect(await bench.page.$$eval('.option.faulty', (all) => all.map((each) => each.dataset.option))).toContain('rooms');
  await bench.act('click', field('Reset rooms'));
  expect(await bench.page.isVisible('#error')).toBe(false);
});

test('overlays show the distance, the room graph, locks and keys, and chunk borders', async () => {
  const level = generate({ seed: 'oakvale', locks: 2 });
  await bench.open('locks=2');
  for (const overlay of ['Distance', 'Room graph', 'Locks']) await bench.act('check', field(overlay));
  const heatAt = (cell) =>
    bench.page.$eval('#heat', (heat, { x, y }) => [...heat.getContext('2d').getImageData(x, y, 1, 1).data], cell);
  const [atStart, atStairs, inWall] = await Promise.all([level.start, level.stairs, { x: 0, y: 0 }].map(heatAt));
  expect([atStart[2] > atStart[0], atStairs[0] > atStairs[2], inWall[3]]).toEqual([true, true, 0]);
  const segments = async (selector, letter) => (await bench.page.getAttribute(selector, 'd')).split(letter).length - 1;
  expect(await segments('.links', 'L')).toBe(level.rooms.flatMap((room) => room.links).length / 2);
  expect(await segments('.main-path', 'L')).toBe(level.mainPath.length - 1);
  const rings = await bench.page.$$eval('circle.key, circle.door', (all) =>
    all.map((ring) => `${ring.classList} ${ring.getAttribute('color')} ${ring.cx.baseVal.value - 0.5}`),
  );
  expect(rings).toEqual(
    level.entities.filter(({ data }) => data.lock).map(({ kind, data, x }) => `${kind} ${data.lock} ${x}`),
  );

  await bench.visit('generator=cave&width=100&height=64&overlays=chunks');
  await bench.act('check', field('stream'));
  expect(await bench.page.getAttribute('.chunks', 'd')).toBe('M32 0v64M64 0v64M0 32h100');
});

test('the labels of crowded rooms never overlap, and zooming in shows more of them', async () => {
  await bench.open('width=120&height=80&roomSize=[3,4]&density=0.45&populate=[]&overlays=graph');
  const labels = () =>
    bench.page.$$eval('#overlays span', (all) => all.map((label) => label.getBoundingClientRect().toJSON()));
  const overlap = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 0.1;
  const shares = [];
  for (let zooms = 0; zooms < 3; zooms++) {
    const boxes = await labels();
    expect(boxes.length).toBeGreaterThan(20);
    expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    shares.push(boxes.length * (await board()).width ** 2);
    await bench.page.click('#zoom-in');
  }
  expect(shares[2]).toBeGreaterThan(shares[0]);
});

test('a thousand seeds give histograms whose outliers open, through a look at other tabs and a reload', async () => {
  await bench.open('width=24&height=18&populate=[]&tab=statistics');
  const done = () => bench.page.$eval('#survey-progress', (bar) => bar.value);
  await bench.page.click('#survey');
  await bench.tab('level');
  await bench.tab('statistics');
  const before = await done();
  expect(before).toBeGreaterThan(0);
  await bench.act('reload');
  expect(await done()).toBeGreaterThanOrEqual(before);
  await bench.page.waitForSelector('#survey-count:text("1000 of 1000")');
  const totals = await bench.page.$$eval('figure', (all) =>
    all.map((figure) => [
      figure.dataset.figure,
      [...figure.querySelectorAll('.bars :enabled')].reduce((sum, bar) => sum + parseInt(bar.title), 0),
    ]),
  );
  expect(Object.fromEntries(totals)).toEqual({
    'open %': 1000,
    rooms: 1000,
    loops: 1000,
    'dead ends': 1000,
    'steps to the stairs': 1000,
  });
  const longest = (await bench.text('figure:last-child .buttons :last-child')).split(': ')[1];
  await bench.act('click', 'figure:last-child .bars :last-child');
  expect(await bench.text('#summary')).toContain(`steps to the stairs: ${longest}`);

  await bench.act('fill', field('width'), '25');
  await bench.tab('statistics');
  expect(await bench.count('figure')).toBe(0);
  await bench.act('fill', field('width'), '24');
  expect(await bench.count('figure')).toBe(5);
});

test('the code and the link give the same level, and text from a URL stays text', async () => {
  const seed = `it's \\" </script><img src=x onerror="throw 1">&a=b`;
  const config = { generator: 'halls', seed, ...SMALL, roomSize: [4, 8] };
  await bench.open(`${new URLSearchParams({ ...config, roomSize: '[4,8]', theme: 'cave', overlays: 'graph' })}`);
  const picture = await bench.picture();
  expect((await bench.paste(await bench.copy('code'))).ascii).toBe(generate(config).toAscii());

  await bench.open(new URL(await bench.copy('link')).hash.slice(1));
  expect(await bench.picture()).toBe(picture);
  expect(await bench.page.isChecked(field('Room graph'))).toBe(true);
  expect((await bench.download('ascii')).name).toMatch(/^halls-[\w-]+\.txt$/);

  for (const name of ['generator', 'theme', 'width', '__proto__', '<img src=x>']) {
    await bench.travel(
      'evaluate',
      (hash) => (location.hash = hash),
      `${new URLSearchParams({ [name]: '<img src=x>' })}`,
    );
    expect(await bench.text('#error')).toContain(name === '__proto__' ? name : '<img src=x>');
    expect(await bench.count('img')).toBe(0);
  }
});

test('the level downloads as a PNG, and as a Tiled map with its sheets', async () => {
  // The page draws a level of this size in two strips.
  const size = { width: 100, height: 90 };
  await bench.open(`${new URLSearchParams(size)}`);
  const png = await bench.download('png');
  const { data } = toPixels(generate({ seed: 'oakvale', ...size }));
  expect([png.name, PNG.sync.read(png.bytes).data.equals(Buffer.from(data.buffer))]).toEqual([
    'rooms-oakvale.png',
    true,
  ]);
  const { 'level.tmj': text, ...sheets } = unzipSync((await bench.download('tiled')).bytes);
  const map = JSON.parse(strFromU8(text));
  expect(map).toMatchObject(size);
  expect(map.tilesets.map(({ image }) => image).sort()).toEqual(Object.keys(sheets).sort());
});
