import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { transform } from 'esbuild';
import { launchChrome } from '../support';
import { openTab, serveSite } from './site';

/** Contents by path. */
type Files = Record<string, string | Buffer>;

/** The input with this label. */
export const field = (label: string) => `[aria-label="${label}"]`;

/** A folder on disk, as a designer's project is. Saving a file again changes it under any page that was given it. */
export function useFolder() {
  const root = mkdtempSync(join(tmpdir(), 'workbench-'));
  afterAll(() => rmSync(root, { recursive: true }));
  const save = (files: Files) =>
    Object.entries(files).map(([name, content]) => {
      mkdirSync(dirname(join(root, name)), { recursive: true });
      writeFileSync(join(root, name), content);
      return join(root, name);
    });
  return { root, save };
}

/** A workbench for the tests of one file, which fail if it logs an error. */
export function useWorkbench(device?) {
  const problems = [];
  const folder = useFolder();
  const served = {};
  let browser, site, screen;
  const bench = {
    page: undefined,
    save: folder.save,
    folder: folder.root,
    /** Waits until the page shows the work as it is now. */
    settled: () => bench.page.waitForFunction(() => document.querySelector('#bench').ariaBusy === 'false'),
    /** Visits the page again, with what the browser has stored. */
    async visit(hash = '') {
      await bench.page.goto(`${site.url}base.css`);
      await bench.page.goto(`${site.url}workbench.html#${hash}`);
      await bench.settled();
    },
    /** A first visit. */
    async open(hash = '') {
      await bench.page.goto(`${site.url}base.css`);
      await bench.page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
      await bench.page.goto(`${site.url}workbench.html#${hash}`);
      await bench.settled();
    },
    /** Calls one of the page's actions, such as `fill` or `click`, and waits for its effect. */
    async act(action, ...args) {
      await bench.page[action](...args);
      await bench.settled();
    },
    /** As `act`, for one that moves through the browser's history. */
    async travel(action, ...args) {
      await bench.page.evaluate(() => void (window.moved = new Promise((moved) => (onpopstate = () => moved()))));
      await bench.page[action](...args);
      await bench.page.evaluate(() => moved);
      await bench.settled();
    },
    tab: (name) => bench.act('click', `#tabs [value=${name}]`),
    /** Drags paths from the disk onto the page, as from a file manager. */
    async dropPaths(files: string[]) {
      const data = { items: [], files, dragOperationsMask: 1 };
      await bench.page.evaluate(() => {
        window.dropped = new Promise((dropped) => addEventListener('drop', () => dropped(), { once: true }));
      });
      for (const type of ['dragEnter', 'dragOver', 'drop'])
        await screen.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
      await bench.page.evaluate(() => dropped);
      await bench.settled();
    },
    drop: (files: Files) => bench.dropPaths(folder.save(files)),
    text: async (selector) => (await bench.page.textContent(selector)).replace(/\s+/g, ' ').trim(),
    value: (label) => bench.page.inputValue(field(label)),
    count: (selector) => bench.page.locator(selector).count(),
    picture: () => bench.page.$eval('#picture', (canvas) => canvas.toDataURL()),
    /** The options in the page's link. */
    async options() {
      const { searchParams } = new URL((await bench.copy('link')).replace('#', '?'));
      const fields = [...searchParams].filter(
        ([name]) => !['generator', 'seed', 'tab', 'theme', 'overlays'].includes(name),
      );
      return Object.fromEntries(fields.map(([name, text]) => [name, JSON.parse(text)]));
    },
    async copy(what: 'code' | 'link') {
      await bench.page.click(`#copy-${what}`);
      await bench.page.waitForSelector('#news :text("Copied")');
      const text = await bench.page.evaluate(() => navigator.clipboard.readText());
      await bench.page.dispatchEvent(field('Dismiss'), 'click');
      return text;
    },
    async download(format) {
      const [file] = await Promise.all([bench.page.waitForEvent('download'), bench.page.click(`#download-${format}`)]);
      await bench.page.dispatchEvent(field('Dismiss'), 'click');
      return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
    },
    ascii: async () => String((await bench.download('ascii')).bytes).trimEnd(),
    /** Whether an element is on the screen, and under nothing else. */
    isInView: (selector) =>
      bench.page.$eval(selector, (part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }),
    /** Pastes code into a new page that has `assets` beside it. Returns what its game shows. */
    async paste(code: string, assets: Files = {}) {
      served['/pasted.js'] = (await transform(`${code}\nwindow.game = game;`, { loader: 'ts' })).code;
      for (const [name, content] of Object.entries(assets)) served[`/${name}`] = content;
      const page = await bench.page.context().newPage();
      await page.goto(`${site.url}pasted.html`);
      const failed = new Promise((_, reject) => page.on('pageerror', reject));
      await Promise.race([failed, page.waitForFunction(() => window.game?.scene.scenes[0]?.dungeon?.stage)]);
      const shown = await page.evaluate(() => {
        game.loop.stop();
        const { level, map } = game.scene.scenes[0].dungeon.stage;
        return { ascii: level.toAscii(), tileWidth: map.tileWidth, textures: game.textures.getTextureKeys() };
      });
      await page.close();
      return shown;
    },
  };
  beforeAll(async () => {
    // Putting a page together through software WebGL costs more than all that the workbench does.
    [browser, site] = await Promise.all([launchChrome('--disable-gpu-compositing'), serveSite(4, served)]);
    bench.page = await openTab(browser, problems, device);
    screen = await bench.page.context().newCDPSession(bench.page);
  });
  afterEach(() => expect(problems.splice(0)).toEqual([]));
  afterAll(() => Promise.all([browser.close(), site.close()]));
  return bench;
}
