import { strFromU8, unzipSync } from 'fflate';
import { builtInGenerators, generate } from '../../../src/core';
import { useWorkbench } from './bench';

const bench = useWorkbench();
const SMALL = { width: 40, height: 28 };
const small = 'width=40&height=28';
const field = (name) => `[aria-label="${name}"]`;
const board = () => bench.page.locator('#board').boundingBox();

test('every generator can be chosen, and has a control for each of its options', async () => {
  await bench.open();
  for (const [name, { options }] of Object.entries(builtInGenerators)) {
    await bench.act('selectOption', '#generator', name);
    const shown = await bench.page.$$eval('#own-options [data-option]', (rows) =>
      rows.map((row) => row.dataset.option),
    );
    expect(shown).toEqual(Object.keys(options).filter((option) => option !== 'prefabs'));
    expect(await bench.ascii()).toBe(generate({ generator: name, seed: 'oakvale' }).toAscii());
  }
});

test('each kind of control changes the level at once, and the theme only its look', async () => {
  await bench.open(small);
  await bench.act('fill', field('loops slider'), '0.9');
  await bench.act('fill', field('locks'), '1');
  await bench.act('fill', field('most roomSize'), '6');
  await bench.act('uncheck', field('doors'));
  await bench.act('fill', '#seed', '7');
  await bench.page.fill(field('minWall'), '{ "height": 2 }');
  await bench.act('press', field('minWall'), 'Enter');
  const config = { ...SMALL, seed: 7, loops: 0.9, locks: 1, roomSize: [3, 6], doors: false, minWall: { height: 2 } };
  expect(await bench.page.inputValue(field('loops'))).toBe('0.9');
  const castle = await bench.picture();
  await bench.act('selectOption', '#theme', 'forest');
  expect(await bench.picture()).not.toBe(castle);
  expect(await bench.ascii()).toBe(generate(config).toAscii());
});

test('an impossible setting shows its error in place, until it is put right', async () => {
  await bench.open('generator=town&width=30&height=30');
  await bench.act('fill', field('most buildings'), '900');
  await bench.act('fill', field('least buildings'), '900');
  expect(await bench.text('#error')).toContain('"buildings"');
  expect(await bench.page.locator('.faulty > span').allTextContents()).toEqual(['width', 'height', 'buildings']);
  await bench.act('click', '#reset');
  expect(await bench.page.isVisible('#error')).toBe(false);
});

test('the view pans, zooms about the pointer, and fits again', async () => {
  await bench.open(small);
  const { mouse } = bench.page;
  const fitted = await board();
  const [x, y] = [Math.round(fitted.x) + 100, Math.round(fitted.y) + 100];
  await mouse.move(x - 30, y - 20);
  await mouse.down();
  await mouse.move(x, y);
  await mouse.up();
  const panned = await board();
  expect([panned.x - fitted.x, panned.y - fitted.y].map(Math.round)).toEqual([30, 20]);
  await mouse.wheel(0, -300);
  await bench.page.waitForFunction((width) => board.clientWidth > 1.5 * width, fitted.width);
  const zoomed = await board();
  expect((x - zoomed.x) / zoomed.width).toBeCloseTo((x - panned.x) / panned.width, 2);
  await bench.page.click('#zoom-fit');
  expect(await board()).toEqual(fitted);
});

test('the steps play through to the finished level, and can be scrubbed back', async () => {
  await bench.open(small);
  const finished = await bench.picture();
  await bench.act('click', '[value=steps]');
  await bench.page.waitForSelector('#step-name:has-text("finished")');
  expect(await bench.picture()).toBe(finished);
  const [pictures, names] = [new Set(), []];
  for (let at = Number(await bench.page.getAttribute('#scrubber', 'max')) - 1; at >= 0; at--) {
    await bench.page.fill('#scrubber', `${at}`);
    pictures.add(await bench.picture());
    names.unshift((await bench.text('#step-name')).split(': ')[1]);
  }
  expect(pictures.size).toBe(names.length);
  expect(names).toEqual(expect.arrayContaining(['start', 'place rooms', 'populate']));
});

test('overlays show the distance, the room graph, locks and keys, and chunk borders', async () => {
  const level = generate({ seed: 'oakvale', locks: 2 });
  await bench.open('locks=2');
  for (const overlay of ['distance', 'graph', 'locks']) await bench.act('check', `[value=${overlay}]`);
  const heatAt = (cell) =>
    bench.page.$eval('#heat', (heat, { x, y }) => [...heat.getContext('2d').getImageData(x, y, 1, 1).data], cell);
  const [atStart, atStairs, inWall] = await Promise.all([level.start, level.stairs, { x: 0, y: 0 }].map(heatAt));
  expect([atStart[2] > atStart[0], atStairs[0] > atStairs[2], inWall[3]]).toEqual([true, true, 0]);
  const segments = async (selector, letter) => (await bench.page.getAttribute(selector, 'd')).split(letter).length - 1;
  expect(await segments('.links', 'L')).toBe(level.rooms.flatMap((room) => room.links).length / 2);
  expect(await segments('.main-path', 'L')).toBe(level.mainPath.length - 1);
  const rings = await bench.page.$$eval('circle.key, circle.door', (all) =>
    all.map((ring) => `${ring.classList} ${ring.getAttribute('stroke')} ${ring.cx.baseVal.value - 0.5}`),
  );
  expect(rings).toEqual(
    level.entities.filter(({ data }) => data.lock).map(({ kind, data, x }) => `${kind} ${data.lock} ${x}`),
  );

  await bench.open('generator=cave&width=100&height=64');
  await bench.act('check', field('stream'));
  await bench.act('check', '[value=chunks]');
  expect(await bench.page.getAttribute('.chunks', 'd')).toBe('M32 0v64M64 0v64M0 32h100');
});

test('a sheet shows a dozen different seeds, and opens the one clicked', async () => {
  await bench.open(small);
  await bench.act('click', '[value=seeds]');
  const thumbnails = await bench.page.$$eval('#seed-sheet canvas', (all) => all.map((canvas) => canvas.toDataURL()));
  expect(new Set(thumbnails).size).toBe(12);
  await bench.act('click', '#seed-sheet button:nth-child(5)');
  expect(await bench.picture()).toBe(thumbnails[4]);
});

test('a thousand seeds give histograms, whose outliers open', async () => {
  await bench.open('width=24&height=18');
  await bench.act('click', '[value=statistics]');
  await bench.page.click('#survey');
  await bench.page.waitForSelector('figure');
  expect(await bench.page.$eval('progress', (bar) => bar.value)).toBe(1000);
  const totals = await bench.page.$$eval('figure', (all) =>
    all.map((figure) => [
      figure.firstChild.firstChild.textContent.trim(),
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
  await bench.act('click', '[value=statistics]');
  expect(await bench.page.locator('figure').count()).toBe(5);
});

test('the level can be walked on the spot, while the controls still take typing', async () => {
  const level = generate({ ...SMALL, generator: 'field', seed: 'oakvale', density: 0 });
  await bench.open(`generator=field&density=0&${small}`);
  await bench.act('click', '[value=walk]');
  await bench.page.waitForFunction(() => window.game?.scene.scenes[0]?.dungeon?.stage);
  expect(await bench.page.evaluate(() => game.scene.scenes[0].dungeon.stage.level.toAscii())).toBe(level.toAscii());
  await bench.page.keyboard.down('d');
  await bench.page.waitForFunction(() => {
    const { children, dungeon } = game.scene.scenes[0];
    return children.list.find((child) => child.texture?.key === 'dungeon-hero').x > dungeon.stage.spawn.x + 8;
  });
  await bench.page.keyboard.up('d');
  await bench.page.fill('#seed', '');
  await bench.page.keyboard.type('wasd');
  await bench.page.waitForFunction(() => game.scene.scenes[0]?.dungeon?.stage?.level.seed === 'wasd');
  expect(await bench.page.locator('#walk canvas').count()).toBe(1);
});

test('the call and the link give the same level, and text from a URL stays text', async () => {
  const seed = `it's \\" </script><img src=x onerror="throw 1">&a=b`;
  const config = { generator: 'halls', seed, ...SMALL, roomSize: [4, 8], theme: 'cave' };
  await bench.open(`${new URLSearchParams({ ...config, roomSize: '[4,8]', overlays: 'graph' })}`);
  const picture = await bench.picture();
  await bench.page.click('#copy-call');
  await bench.page.waitForSelector('text=Copied the call');
  const dungeon = { generate: jest.fn() };
  new Function(await bench.clipboard()).call({ dungeon });
  expect(dungeon.generate.mock.calls).toEqual([[config]]);

  await bench.page.click('#copy-link');
  await bench.page.waitForSelector('text=Copied the link');
  await bench.open(new URL(await bench.clipboard()).hash.slice(1));
  expect(await bench.picture()).toBe(picture);
  expect(await bench.page.isChecked('[value=graph]')).toBe(true);
  expect((await bench.download('ascii')).name).toMatch(/^halls-[\w-]+\.txt$/);

  for (const name of ['generator', 'theme', 'width', '__proto__', '<img src=x>']) {
    await bench.open(`${new URLSearchParams({ [name]: '<img src=x>' })}`);
    expect(await bench.text('#error')).toContain(name === '__proto__' ? name : '<img src=x>');
    expect(await bench.page.locator('img').count()).toBe(0);
  }
});

test('the level downloads as a PNG, and as a Tiled map with its sheets', async () => {
  await bench.open(small);
  const png = await bench.download('png');
  expect([png.name, png.bytes.readUInt32BE(16), png.bytes.readUInt32BE(20)]).toEqual(['rooms-oakvale.png', 640, 448]);
  const { 'level.tmj': text, ...sheets } = unzipSync((await bench.download('tiled')).bytes);
  const map = JSON.parse(strFromU8(text));
  expect(map).toMatchObject(SMALL);
  expect(map.tilesets.map(({ image }) => image).sort()).toEqual(Object.keys(sheets).sort());
});
