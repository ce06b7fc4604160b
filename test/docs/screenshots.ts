import { readFileSync } from 'node:fs';
import { playFloor, plugIn } from '../browser/demo/gamer';
import { Player } from '../browser/demo/player';
import { openTab, serveSite } from '../browser/demo/site';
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
    screenshot(`workbench.html#seed=${SEED}&locks=2&overlays=graph+locks`, (page) =>
      page.waitForSelector('#bench[aria-busy=false]'),
    ),
};
