import { fillStorage, kill, limitStorage } from '../support/mishaps';
import { openBeside, reload } from './game';
import { Player } from './player';

const UPSTAIRS = 'frosthaven/inn/upstairs';

const isIn = (place) => (seen) => seen.place === place;

/** Has a tab load the game as an earlier release might have been: with a shallow crypt, and a well that is gone since. */
export async function prepareQuest(page, url) {
  await limitStorage(page, new URL(url).origin);
  await page.route('**/game.js', async (route) => {
    const response = await route.fetch();
    const body = (await response.text())
      .replace(/crypt: { floors: FLOORS\d*\.length/, 'well: {}, crypt: { floors: 2')
      .replace('"frosthaven", "crypt"]', '"frosthaven", "crypt", "well"]');
    await route.fulfill({ response, body });
  });
}

/** Checks that the game is the same after a mishap, which gives the player who goes on. */
async function survive(player: Player, mishap: () => Promise<Player>) {
  const { gold = 0, ...before } = await player.look();
  const next = await mishap();
  const after = await next.look();
  expect(after).toMatchObject(before);
  // Monsters may rob the hero before the test has the clock again.
  expect(after.gold ?? 0).toBeLessThanOrEqual(gold);
  return next;
}

async function updatePlan(player: Player) {
  const { page } = player;
  const { entities, x, y, depth, quest } = await player.look();
  expect(await page.evaluate(() => scene.dungeon.stage.level.stairs)).toBeUndefined();
  await page.unroute('**/game.js');
  await reload(player);
  expect(await player.look()).toMatchObject({ x, y, depth, quest, entities: entities + 1 });
  const changes = await page.evaluate(() => scene.dungeon.world.changes);
  expect(changes.map(({ type, place }) => `${type} ${place}`)).toEqual(['exitAdded crypt', 'exitRemoved overworld']);
}

/** Waits until the autosave has stored the game as it is now. */
async function awaitAutosave({ page }: Player) {
  await page.evaluate(async () => {
    const opening = indexedDB.open('phaser-dungeon: The Sunken Amulet');
    const resultOf = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await resultOf(opening);
    const stored = async () => (await resultOf(database.transaction('heads').objectStore('heads').getAll()))[0].text;
    while ((await stored()) !== JSON.stringify({ ...scene.dungeon.save(), floors: [] }))
      await new Promise((next) => setTimeout(next, 100));
    database.close();
  });
}

/** Plays to its end a new game that `prepareQuest` has served, by mouse and by keys, with mishaps on the way. */
export async function playWholeQuest(mouse: Player) {
  const { page } = mouse;
  const keys = new Player(page, 'keys');
  const doorCount = () =>
    page.evaluate(() => scene.dungeon.world.level('oakvale').entities.filter(({ kind }) => kind === 'door').length);
  expect(await mouse.text('goal')).toBe('Follow the road to Oakvale');
  await page.evaluate(() => {
    window.ambients = [];
    scene.dungeon.on('cell', () => ambients.push(scene.dungeon.stage.light?.ambient ?? 1));
  });

  await mouse.seek({ place: 'oakvale' }, isIn('oakvale'));
  expect(
    await page.evaluate(() => {
      const { x, y } = scene.dungeon.stage.cellOf(hero);
      return scene.dungeon.stage.level.exits.some((gate) => Math.abs(gate.x - x) + Math.abs(gate.y - y) <= 2);
    }),
  ).toBe(true);
  const doors = await doorCount();
  await keys.seek({ variant: 'innkeeper' }, (seen) => seen.quest === 'asked');
  expect(await mouse.text('speaker')).toMatch(/^\w+ the innkeeper$/);
  expect(await mouse.text('speech')).toContain('amulet');
  await page.keyboard.press('Space');
  await mouse.step(1);
  expect(await mouse.text('speech')).toContain('road');
  await page.click('#dialogue');
  expect(await page.isVisible('#dialogue')).toBe(false);

  const journey = [await mouse.surroundings()];
  await mouse.seek({ place: 'overworld' }, isIn('overworld'));
  // Somebody may have held the inn's door open on the way in.
  expect(await doorCount()).toBeLessThan(doors);
  await mouse.seek({ place: 'frosthaven' }, isIn('frosthaven'));
  journey.push(await mouse.surroundings());
  await mouse.seek({ place: UPSTAIRS }, isIn(UPSTAIRS));
  expect([await mouse.text('place'), await mouse.text('goal')]).toEqual([
    'Frosthaven, upstairs',
    'Ask Maren for the key',
  ]);
  await mouse.seek({ role: 'sexton' }, (seen) => seen.quest === 'admitted');
  await mouse.seek({ place: 'frosthaven' }, isIn('frosthaven'));
  await mouse.seek({ place: 'overworld' }, isIn('overworld'));
  await mouse.seek({ place: 'crypt' }, isIn('crypt'));
  journey.push(await mouse.surroundings());
  expect(journey).toEqual(['walled grassland', 'port snow', 'rooms forest']);
  expect(await page.evaluate(() => [Math.min(...ambients), Math.max(...ambients)])).toEqual([0.4, 1]);
  const floors = [];
  let makeRoom;
  for (let depth = 1; depth < 10; depth++) {
    // The text on the screen follows an arrival by one frame.
    await mouse.step(1);
    const { generator, isStreamed } = await mouse.look();
    const hasKey = (await mouse.text('goal')).endsWith('key');
    floors.push(`${generator}${isStreamed ? ' streamed' : ''}${hasKey ? ' locked' : ''}`);
    if (hasKey) await mouse.seek({ kind: 'key' }, (seen) => seen.keys.length > 0);
    if (generator === 'flow') {
      expect(await mouse.text('goal')).toBe('Find the winch that lifts the gate');
      await mouse.seek({ kind: 'switch' }, async () => (await mouse.text('goal')) === 'Take the stairs down');
      const isGone = () => scene.dungeon.stage.level.entities.every(({ variant }) => variant !== 'shortcut');
      expect(await page.evaluate(isGone)).toBe(false);
      await mouse.seek({ variant: 'shortcut' }, () => page.evaluate(isGone));
    }
    if (isStreamed) {
      expect(await mouse.text('goal')).toBe('Explore until the stairs turn up');
      await mouse.seek({ variant: 'down' }, async () => (await mouse.text('goal')) === 'Take the stairs down');
      const { discovered } = await mouse.look();
      expect(await mouse.text('streaming')).toMatch(
        new RegExp(`^[\\d,]+ cells made · ${discovered.toLocaleString('en')} discovered$`),
      );
      expect(await mouse.text('distance')).toMatch(/^\d+\scells$/);
    }
    if (depth === 2) await updatePlan(mouse);
    if (depth === 5) await survive(mouse, () => reload(mouse).then(() => mouse));
    if (depth === 6) makeRoom = await fillStorage(page);
    if (depth === 8) {
      await page.click('#notice:has-text("storage is full") button');
      await makeRoom();
      await awaitAutosave(mouse);
      mouse = await survive(mouse, () => openBeside(mouse, () => kill(page)));
    }
    await (depth === 1 ? keys : mouse).seek({ variant: 'down' }, (seen) => seen.depth > depth);
  }
  expect([...floors, (await mouse.look()).generator]).toEqual([
    'rooms locked',
    'prefab',
    'flow',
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
  expect(await mouse.page.innerText('#victory')).toMatch(/You won!.*finished on day \d+/s);
  await mouse.page.click('text=Roam on');
  expect(await mouse.text('goal')).toContain('The amulet is home');
  expect((await mouse.look()).gold).toBeGreaterThanOrEqual(100);
}
