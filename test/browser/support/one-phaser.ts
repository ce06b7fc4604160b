import { launchChrome } from './chrome';
import { type GamePage, openGamePage } from './game-page';

/** Declares tests for one version of Phaser, on a page that has the plugin tests' helpers. */
export function onPhaser(version: 3 | 4, declare: (tab: GamePage) => void) {
  const tab = {} as GamePage;
  let browser;
  beforeAll(async () => {
    browser = await launchChrome();
    Object.assign(tab, await openGamePage(browser, version, { entry: 'test/browser/plugin/page.ts' }));
  });
  afterEach(() => expect(tab.problems?.splice(0) ?? []).toEqual([]));
  afterAll(async () => {
    await tab.close?.();
    await browser.close();
  });
  declare(tab);
}
