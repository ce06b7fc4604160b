import { launchChrome, VERSIONS } from '../support';
import { Player } from './player';
import { DESKTOP, openTab, PHONE, serveSite } from './site';

jest.setTimeout(400_000);

const problems = [];
const sites = {};
let browser;

beforeAll(async () => {
  browser = await launchChrome();
  for (const version of VERSIONS) sites[version] = await serveSite(version);
});
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  expect(problems.splice(0)).toEqual([]);
});
afterAll(() => Promise.all([browser, ...Object.values(sites)].map((each) => each.close())));

async function open(search, { version = 4, device = DESKTOP, input = 'mouse' } = {}) {
  const page = await openTab(browser, problems, device);
  const player = new Player(page, input);
  await page.goto(sites[version].url + search);
  await player.sitDown();
  return player;
}

async function reload(player, cause = () => player.page.reload()) {
  await Promise.all([player.page.waitForEvent('load'), cause()]);
  await player.sitDown();
}

async function choose(player, label) {
  await player.page.click('#open-menu');
  await player.page.click(`text=${label}`);
}

const isIn = (place) => (seen) => seen.place === place;
const storage = (player) => player.page.evaluate(() => ({ ...localStorage }));

test.each(VERSIONS)('the whole quest can be played on Phaser %i, with a reload midway', async (version) => {
  const mouse = await open(`?seed=quest-${version}`, { version });
  const { page } = mouse;
  const keys = new Player(page, 'keys');
  const doorCount = () =>
    page.evaluate(() => scene.dungeon.stage.level.entities.filter(({ kind }) => kind === 'door').length);
  expect(await mouse.text('goal')).toBe('Follow the road to Oakvale');

  await mouse.seek({ place: 'oakvale' }, isIn('oakvale'));
  expect(
    await page.evaluate(() => {
      const { x, y } = scene.dungeon.stage.cellOf(hero);
      return scene.dungeon.stage.level.exits.some((gate) => Math.abs(gate.x - x) + Math.abs(gate.y - y) <= 2);
    }),
  ).toBe(true);
  const doors = await doorCount();
  await keys.seek({ variant: 'innkeeper' }, (seen) => seen.quest === 'asked');
  expect(await doorCount()).toBeLessThan(doors);
  expect(await mouse.text('speaker')).toMatch(/^\w+ the innkeeper$/);
  expect(await mouse.text('speech')).toContain('amulet');
  await page.keyboard.press('Space');
  await mouse.step(1);
  expect(await mouse.text('speech')).toContain('road');
  await page.click('#dialogue');
  expect(await page.isVisible('#dialogue')).toBe(false);

  await mouse.seek({ place: 'overworld' }, isIn('overworld'));
  await mouse.seek({ place: 'crypt' }, isIn('crypt'));
  const floors = [];
  for (let depth = 1; depth < 9; depth++) {
    // The text on the screen follows an arrival by one frame.
    await mouse.step(1);
    const { generator, isStreamed } = await mouse.look();
    const hasKey = (await mouse.text('goal')).endsWith('key');
    floors.push(`${generator}${isStreamed ? ' streamed' : ''}${hasKey ? ' locked' : ''}`);
    if (hasKey) await mouse.seek({ kind: 'key' }, (seen) => seen.keys.length > 0);
    if (isStreamed) {
      expect(await mouse.text('goal')).toBe('Explore until the stairs turn up');
      await mouse.seek({ variant: 'down' }, async () => (await mouse.text('goal')) === 'Take the stairs down');
      const { discovered } = await mouse.look();
      expect(await mouse.text('streaming')).toMatch(
        new RegExp(`^[\\d,]+ cells made · ${discovered.toLocaleString('en')} discovered$`),
      );
      expect(await mouse.text('distance')).toMatch(/^\d+\scells$/);
    }
    if (depth === 4 || depth === 6) {
      const { gold, entities, ...before } = await mouse.look();
      await reload(mouse);
      // Monsters may rob the hero before the test has the clock again.
      const after = await mouse.look();
      expect(after).toMatchObject({ ...before, entities });
      expect(after.gold ?? 0).toBeLessThanOrEqual(gold ?? 0);
    }
    await (depth === 1 ? keys : mouse).seek({ variant: 'down' }, (seen) => seen.depth > depth);
  }
  expect([...floors, (await mouse.look()).generator]).toEqual([
    'rooms locked',
    'prefab',
    'halls',
    'rooms streamed',
    'maze',
    'mixed locked',
    'cave streamed',
    'field streamed',
    'cavern',
  ]);

  await mouse.seek({ variant: 'amulet' }, isIn('overworld'));
  expect(await mouse.text('purse')).toContain('the amulet');
  await mouse.seek({ place: 'oakvale' }, isIn('oakvale'));
  await mouse.seek({ variant: 'innkeeper' }, (seen) => seen.quest === 'done');
  expect(await mouse.text('goal')).toContain('The amulet is home');
  expect((await mouse.look()).gold).toBeGreaterThanOrEqual(100);
});

test('on a phone, the menu jumps about and taps walk to a townsperson', async () => {
  const player = await open('?seed=phone', { device: PHONE, input: 'touch' });
  await choose(player, 'Jump to an endless cave');
  await player.page.waitForFunction(() => (step(2), scene.scene.isActive()));
  expect(await player.look()).toMatchObject({ generator: 'cave', isStreamed: true });
  expect(await player.page.evaluate(() => !!scene.dungeon.stage.fog)).toBe(true);
  await choose(player, 'Jump to the town');
  await player.seek({ variant: 'smith' }, async () => (await player.text('speaker')).endsWith('the smith'));
  expect(await player.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

test('a seed in the URL stays text and has a save of its own, and a new game forgets only its own', async () => {
  const seed = '<img src=x onerror=alert(1)>&a=b';
  const player = await open(`?${new URLSearchParams({ seed })}`);
  await choose(player, 'Jump to the town');
  expect(await player.text('seed-link')).toBe(`Seed ${seed}`);

  await reload(player, () => player.page.goto(sites[4].url));
  const first = await player.look();
  expect(first.place).toBe('overworld');
  await reload(player);
  expect((await player.look()).seed).toBe(first.seed);
  await reload(player, () => choose(player, 'Forget this game'));
  expect((await player.look()).seed).not.toBe(first.seed);

  await reload(player, () => player.page.goto(`${sites[4].url}?${new URLSearchParams({ seed })}`));
  expect(await player.look()).toMatchObject({ seed, place: 'oakvale' });
});

test('a save that is damaged, or newer from another tab, is reported and never written over', async () => {
  const player = await open('?seed=damage');
  await choose(player, 'Jump to the town');
  const [[key, text]] = Object.entries(await storage(player));
  const damaged = { [key]: text.slice(0, 500) };
  await player.page.evaluate((damaged) => void Object.assign(localStorage, damaged), damaged);
  await choose(player, 'Jump to an endless cave');
  expect(await player.text('news')).toContain('Another tab');

  await reload(player);
  expect(await player.text('damage')).toMatch(/truncated/);
  await player.page.click('text=Play without saving');
  await choose(player, 'Jump to the town');
  await reload(player);
  expect(await storage(player)).toEqual(damaged);

  await reload(player, () => player.page.click('#discard'));
  expect(await player.page.isVisible('#damaged')).toBe(false);
});
