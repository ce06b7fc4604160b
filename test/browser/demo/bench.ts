import { readFile } from 'node:fs/promises';
import { launchChrome } from '../support';
import { openTab, serveSite } from './site';

/** A workbench for the tests of one file, which fail if it logs an error. */
export function useWorkbench(device?) {
  const problems = [];
  let browser, site;
  const bench = {
    page: undefined,
    /** Waits until the page shows the design as it is now. */
    settled: () => bench.page.waitForSelector('#bench[aria-busy=false]'),
    async open(hash = '') {
      await bench.page.goto('about:blank');
      await bench.page.goto(`${site.url}workbench.html#${hash}`);
      await bench.settled();
    },
    /** Calls one of the page's actions, such as `fill` or `click`, and waits for its effect. */
    async act(action, ...args) {
      await bench.page[action](...args);
      await bench.settled();
    },
    text: (selector) => bench.page.textContent(selector),
    picture: () => bench.page.$eval('#picture', (canvas) => canvas.toDataURL()),
    clipboard: () => bench.page.evaluate(() => navigator.clipboard.readText()),
    async download(format) {
      const [file] = await Promise.all([bench.page.waitForEvent('download'), bench.page.click(`#download-${format}`)]);
      return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
    },
    ascii: async () => String((await bench.download('ascii')).bytes).trimEnd(),
  };
  beforeAll(async () => {
    [browser, site] = await Promise.all([launchChrome(), serveSite(4)]);
    bench.page = await openTab(browser, problems, device);
  });
  afterEach(() => expect(problems.splice(0)).toEqual([]));
  afterAll(() => Promise.all([browser.close(), site.close()]));
  return bench;
}
