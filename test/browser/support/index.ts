import { launchChrome } from './chrome';
import { type GamePage, openGamePage, type PageOptions, VERSIONS } from './game-page';

export { bundle } from './bundle';
export { launchChrome } from './chrome';
export { openGamePage, RENDERERS, VERSIONS } from './game-page';
export { serve } from './serve';

/** Declares the same tests for Phaser 3 and 4. A test fails if its page logs an error or a warning. */
export function onEachPhaser(declare: (tab: GamePage, version: 3 | 4) => void, options?: PageOptions) {
  let browser;
  beforeAll(async () => (browser = await launchChrome()));
  afterAll(() => browser.close());
  describe.each(VERSIONS)('Phaser %i', (version) => {
    const tab = {} as GamePage;
    beforeAll(async () => Object.assign(tab, await openGamePage(browser, version, options)));
    afterEach(() => expect(tab.problems?.splice(0) ?? []).toEqual([]));
    afterAll(() => tab.close?.());
    declare(tab, version);
  });
}
