import { launchChrome, openGamePage } from '../support';

/** Tabs that share one site's storage, which is emptied after each test. A test fails if a tab has an uncaught error. */
export function useTabs(version: 3 | 4) {
  const problems = [];
  let browser, site, context;
  beforeAll(async () => {
    browser = await launchChrome();
    site = await openGamePage(browser, version, { entry: 'test/browser/saving/page.ts' });
  });
  afterEach(async () => {
    await context?.close();
    context = undefined;
    expect(problems.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([site.close(), browser.close()]));

  return async function openTab(prepare?: (page) => unknown) {
    context ??= (await browser.newContext()).on('weberror', (error) => problems.push(error.error().stack));
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto(site.page.url());
    await page.evaluate(() => startGame());
    return page;
  };
}
