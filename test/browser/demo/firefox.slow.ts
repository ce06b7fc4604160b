import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { PNG } from 'pngjs';
import { generate, prefabFromAscii } from '../../../src/core';
import { launchFirefox } from '../support/firefox';
import { field, useFolder } from './bench';
import { playFloor, plugIn } from './gamer';
import { Player } from './player';
import { DESKTOP, serveSite } from './site';
import { ROOM, sheet } from './workbench-art';

jest.setTimeout(400_000);

const folder = useFolder();
const problems = [];
let browser, site, page;

beforeAll(async () => ([browser, site] = await Promise.all([launchFirefox(folder.root), serveSite(4)])));
beforeEach(async () => {
  page = await browser.newPage();
  page.setDefaultTimeout(100_000);
  page.on('pageerror', (error) => problems.push(error.stack));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  // The player was written for Playwright, whose pages have this.
  page.textContent = (selector) => page.$eval(selector, (part) => part.textContent);
  await page.setViewport(DESKTOP.viewport);
});
afterEach(async () => {
  await page.close();
  expect(problems.splice(0)).toEqual([]);
});
afterAll(() => Promise.all([browser.close(), site.close()]));

/** How many colours the screen shows once a frame is drawn. A game that draws nothing has few. */
async function coloursShown() {
  await page.evaluate(() => draw());
  const { data } = PNG.sync.read(Buffer.from(await (await page.$('canvas')).screenshot()));
  const counts = new Map();
  for (let at = 0; at < data.length; at += 4)
    counts.set(data.readUInt32BE(at), 1 + (counts.get(data.readUInt32BE(at)) ?? 0));
  // The edges of text have many colours, but few pixels of each.
  return [...counts.values()].filter((count) => count > 500).length;
}

test('the quest is played from the road to the innkeeper, and resumes after a reload', async () => {
  await page.goto(`${site.url}?seed=firefox`);
  const [mouse, keys] = [new Player(page), new Player(page, 'keys')];
  await mouse.sitDown();
  expect(await coloursShown()).toBeGreaterThan(8);
  await mouse.seek({ place: 'oakvale' }, ({ place }) => place === 'oakvale');
  await keys.seek({ variant: 'innkeeper' }, ({ quest }) => quest === 'asked');
  expect(await mouse.text('speaker')).toContain('innkeeper');
  expect(await coloursShown()).toBeGreaterThan(8);
  const { place, x, y, quest } = await mouse.look();
  await page.reload();
  await mouse.sitDown();
  expect(await mouse.look()).toMatchObject({ place, x, y, quest });
});

test('the roguelite takes keys, and a gamepad wins its first fights', async () => {
  await page.goto(`${site.url}roguelite.html?seed=d`);
  const player = new Player(page);
  await player.sitDown();
  await page.click('#one-player');
  await player.step(3);
  const look = () => page.evaluate(() => ({ x: scene.fighters[0].x, shots: scene.shots.getLength() }));
  const before = await look();
  for (const key of ['a', 'ArrowDown']) await page.keyboard.down(key);
  await player.step(6);
  const after = await look();
  expect([after.x < before.x, after.shots]).toEqual([true, 1]);
  for (const key of ['a', 'ArrowDown']) await page.keyboard.up(key);

  await page.evaluate(plugIn, 1);
  await page.evaluate(() => void Object.assign(scene.fighters[0], { hearts: 30, mostHearts: 30 }));
  const { fights } = await page.evaluate(playFloor, 3600);
  expect(fights).toBeGreaterThanOrEqual(2);
  expect(await coloursShown()).toBeGreaterThan(8);
});

test('the workbench takes dropped files, keeps them, copies code and downloads', async () => {
  const settled = () => page.waitForSelector('#bench[aria-busy=false]');
  const told = (words) =>
    page.waitForFunction((words) => document.querySelector('#news').textContent.includes(words), {}, words);
  /** WebDriver cannot drag from the desktop, so the files come from the disk through an input, and are then dropped. */
  async function drop(files) {
    const input = await page.evaluateHandle(() =>
      document.body.appendChild(Object.assign(document.createElement('input'), { type: 'file', multiple: true })),
    );
    await input.uploadFile(...folder.save(files));
    await input.evaluate((input) => {
      const dataTransfer = new DataTransfer();
      for (const file of input.files) dataTransfer.items.add(file);
      input.remove();
      document
        .querySelector('#bench')
        .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    });
    await settled();
  }
  async function download(format, name) {
    await page.click(`#download-${format}`);
    const path = join(folder.root, name);
    while (!existsSync(path) || !statSync(path).size) await new Promise((next) => setTimeout(next, 50));
    return readFileSync(path);
  }
  const text = ROOM.join('\n');
  await page.goto(`${site.url}workbench.html#width=40&height=28&features=[]`);
  await settled();
  await drop({ 'pool.txt': text, 'mine.png': sheet({ columns: 5, tile: 16 }), 'art.psd': '8BPS' });
  await told('Photoshop');
  folder.save({ 'mine.png': sheet({ green: 1 }) });
  await page.reload();
  await settled();

  await page.click('#copy-code');
  await told('Copied');
  const code = await page.evaluate(() => navigator.clipboard.readText());
  expect(code).toBe(await page.textContent('#code'));
  expect(code).toMatch(/'assets\/pool.txt'.*'assets\/mine.png'/s);

  const prefabs = [prefabFromAscii(text, { name: 'pool' })];
  const level = generate({ generator: 'prefab', seed: 'oakvale', width: 40, height: 28, features: [], prefabs });
  expect(String(await download('ascii', 'prefab-oakvale.txt')).trimEnd()).toBe(level.toAscii());
  const png = PNG.sync.read(await download('png', 'prefab-oakvale.png'));
  expect([png.width, png.height, ...png.data.subarray(0, 4)]).toEqual([640, 448, 0, 0, 200, 255]);
  const zipped = unzipSync(await download('tiled', 'prefab-oakvale.zip'));
  expect(Buffer.from(zipped['mine.png'])).toEqual(sheet({ columns: 5, tile: 16 }));

  await page.click('#undo');
  await page.waitForFunction((selector) => document.querySelector(selector).value === 'rooms', {}, field('generator'));
});
