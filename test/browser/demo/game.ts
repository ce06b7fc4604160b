import { launchChrome } from '../support';
import { Player } from './player';
import { DESKTOP, openTab, serveSite } from './site';

/** The demo game on one version of Phaser for the tests of one file, which fail if it logs an error. */
export function useGame(version: 3 | 4) {
  jest.setTimeout(400_000);
  const problems = [];
  let browser, site;
  beforeAll(async () => ([browser, site] = await Promise.all([launchChrome(), serveSite(version)])));
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(problems.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser.close(), site.close()]));
  const urlOf = (search = '') => site.url + search;
  async function open(search, { device = DESKTOP, input = 'mouse', prepare = undefined } = {}) {
    const player = new Player(await openTab(browser, problems, device), input);
    await prepare?.(player.page, site.url);
    await player.page.goto(urlOf(search));
    await player.sitDown();
    return player;
  }
  return { open, urlOf };
}

/** The same game in another tab of the same browser. `first` runs before the game is loaded there. */
export async function openBeside({ page }: Player, first?: (page) => unknown) {
  const [player, url] = [new Player(await page.context().newPage()), page.url()];
  await first?.(player.page);
  await player.page.goto(url);
  await player.sitDown();
  return player;
}

export async function reload(player, cause = () => player.page.reload()) {
  await Promise.all([player.page.waitForEvent('load'), cause()]);
  await player.sitDown();
}
