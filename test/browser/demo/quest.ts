import { reload } from './game';
import { Player } from './player';

const isIn = (place) => (seen) => seen.place === place;

/** Plays a new game to its end, by mouse and by keys, with two reloads on the way. */
export async function playWholeQuest(mouse: Player) {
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
}
