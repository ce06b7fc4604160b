import { readFileSync } from 'node:fs';
import { hashAt } from '../../src/core';
import { BLOB_MASKS } from '../../src/themes';
import { playFloor, plugIn } from '../browser/demo/gamer';
import { Player } from '../browser/demo/player';
import { openTab, serveSite } from '../browser/demo/site';
import { image } from '../browser/demo/workbench-art';
import { launchChrome } from '../browser/support';
import { SEED } from './pictures';

const face = (family, weight, file) => {
  const font = readFileSync(require.resolve(`dejavu-fonts-ttf/ttf/${file}.ttf`), 'base64');
  return `@font-face { font-family: ${family}; font-weight: ${weight}; src: url(data:font/ttf;base64,${font}) }`;
};

/** The demo takes the machine's fonts. These stand in for them, so that every machine lays a page out alike. */
const fixedFonts = () => `
  ${face('Fixed', 'normal', 'DejaVuSans')} ${face('Fixed', 'bold', 'DejaVuSans-Bold')}
  ${face('Georgia', 'bold', 'DejaVuSerif-Bold')}
  body { font-family: Fixed !important }
  * { text-rendering: geometricPrecision !important }`;

async function screenshot(path, prepare) {
  const [browser, site] = await Promise.all([launchChrome(), serveSite(4)]);
  try {
    const page = await openTab(browser, [], { viewport: { width: 1200, height: 720 } });
    await page.goto(site.url + path);
    await page.addStyleTag({ content: fixedFonts() });
    await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
    await prepare(page);
    return await page.screenshot({ animations: 'disabled' });
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}

const settled = (page) => page.waitForSelector('#bench[aria-busy=false]');

const FLOW = {
  rooms: {
    entry: { role: 'start' },
    hall: { role: 'fight' },
    study: { key: 'red' },
    hoard: { role: 'treasure' },
    guards: { role: 'fight' },
    throne: { role: 'goal' },
  },
  links: [
    ['entry', 'hall'],
    ['hall', 'study'],
    ['study', 'hoard', { secret: true }],
    ['guards', 'throne'],
    ['hall', 'guards', { lock: 'red' }],
    ['throne', 'entry', { shortcut: true }],
  ],
};

/** A hedge as a blob of 8 x 6 tiles, and beside it a column of paving. */
function gardenSheet() {
  const isHedge = (mask, x, y) => {
    const [across, down] = [x, y].map((at) => (at < 3 ? 0 : at > 12 ? 2 : 1));
    const bit = [7, 0, 1, 6, -1, 2, 5, 4, 3][3 * down + across];
    return bit < 0 || (mask >> bit) & 1;
  };
  return image(9 * 16, 6 * 16, (x, y) => {
    const [column, row, left, top] = [x >> 4, y >> 4, x & 15, y & 15];
    const mask = column < 8 ? BLOB_MASKS[8 * row + column] : undefined;
    const speck = hashAt(1, left, top + 16 * (column === 8 ? row : 0));
    if (mask === undefined) return left === 15 || top === 15 || speck < 0.04 * row ? [190, 170, 134] : [218, 200, 164];
    if (isHedge(mask, left, top)) return speck < 0.15 ? [74, 140, 76] : [46, 104, 62];
    return [132, 190, 96];
  });
}

/** How each screenshot in docs/images is made. */
export const SCREENSHOTS = {
  'game.png': () =>
    screenshot(`?seed=${SEED}`, async (page) => {
      const player = new Player(page);
      await player.sitDown();
      await player.seek({ place: 'oakvale' }, ({ place }) => place === 'oakvale');
      await player.seek({ variant: 'innkeeper' }, ({ quest }) => quest === 'asked');
      // Animated tiles follow the clock, so the frame is drawn at a fixed time.
      await page.evaluate(() => game.step(0, 0));
    }),
  'roguelite.png': () =>
    screenshot('roguelite.html?seed=d', async (page) => {
      const player = new Player(page);
      await player.sitDown();
      await page.evaluate(plugIn, 1);
      await page.click('#one-player');
      await player.step(3);
      for (let isShown = false; !isShown;) {
        await page.evaluate(playFloor, 1);
        isShown = await page.evaluate(() => scene.shots.getLength() > 2);
      }
      await page.evaluate(() => game.step(0, 0));
    }),
  'workbench.png': () =>
    screenshot(`workbench.html#seed=${SEED}&locks=2&overlays=graph+locks`, (page) => settled(page)),
  'workbench-flow.png': () =>
    screenshot(`workbench.html#seed=${SEED}&generator=flow&tab=flow&flow=${JSON.stringify(FLOW)}`, async (page) => {
      await page.click('[data-link="4"] .bar');
      await settled(page);
    }),
  'workbench-tiles.png': () =>
    screenshot(`workbench.html#seed=${SEED}&width=30&height=30&tab=tiles`, async (page) => {
      await page.setInputFiles('#files', { name: 'garden.png', mimeType: 'image/png', buffer: gardenSheet() });
      await page.click('[aria-label=Dismiss]');
      await page.selectOption('[aria-label=layout]', 'blob47');
      await page.click('#targets [value=floor]');
      await page.selectOption('[aria-label=layout]', 'weighted');
      const { width } = await page.locator('#sheet').boundingBox();
      for (const row of [0, 1, 2])
        await page.click('#sheet', { position: { x: 0.95 * width, y: (row + 0.5) * (width / 9) } });
      await page.click('#targets [value=wall]');
      await settled(page);
    }),
};
