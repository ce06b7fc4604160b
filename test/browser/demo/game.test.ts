import { reload, useGame } from './game';
import { playWholeQuest } from './quest';
import { PHONE } from './site';

const { open, urlOf } = useGame(4);

async function choose(player, label) {
  await player.page.click('#open-menu');
  await player.page.click(`text=${label}`);
}

const storage = (player) => player.page.evaluate(() => ({ ...localStorage }));

test('the whole quest can be played on Phaser 4, with a reload midway', async () =>
  playWholeQuest(await open('?seed=quest-4')));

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

test('a tap on solid rock marks the nearest cell that can be reached, and the hero walks to it', async () => {
  const player = await open('?seed=rock');
  await choose(player, 'Jump to an endless cave');
  await player.page.waitForFunction(() => (step(30), scene.scene.isActive()));
  const { rock, screen } = await player.page.evaluate(() => {
    const { stage } = scene.dungeon;
    const { worldView, zoom } = scene.cameras.main;
    const { x, y } = stage.cellOf(hero);
    const square = (centre, side) =>
      Array.from({ length: side * side }, (_, at) => ({
        x: centre.x + (at % side) - (side >> 1),
        y: centre.y + Math.floor(at / side) - (side >> 1),
      }));
    const rock = square({ x, y }, 13).find((cell) => !square(cell, 3).some(({ x, y }) => stage.level.isWalkable(x, y)));
    const point = stage.toWorld(rock);
    return { rock, screen: [(point.x - worldView.x) * zoom, (point.y - worldView.y) * zoom] };
  });
  await player.page.mouse.click(...screen);
  const walk = await player.page.evaluate(() => {
    const { stage } = scene.dungeon;
    const mark = scene.children.getByName('mark');
    const from = stage.cellOf(hero);
    step(2);
    const marked = mark.visible && stage.toCell(mark);
    step(300);
    return { from, marked, to: stage.cellOf(hero), isStillShown: mark.visible };
  });
  expect(walk).toMatchObject({ marked: walk.to, isStillShown: false });
  const distance = ({ x, y }) => Math.hypot(x - rock.x, y - rock.y);
  expect(distance(walk.to)).toBeLessThan(distance(walk.from));
});

test('a seed in the URL stays text and has a save of its own, and a new game forgets only its own', async () => {
  const seed = '<img src=x onerror=alert(1)>&a=b';
  const player = await open(`?${new URLSearchParams({ seed })}`);
  await choose(player, 'Jump to the town');
  expect(await player.text('seed-link')).toBe(`Seed ${seed}`);

  await reload(player, () => player.page.goto(urlOf()));
  const first = await player.look();
  expect(first.place).toBe('overworld');
  await reload(player);
  expect((await player.look()).seed).toBe(first.seed);
  await reload(player, () => choose(player, 'Forget this game'));
  expect((await player.look()).seed).not.toBe(first.seed);

  await reload(player, () => player.page.goto(urlOf(`?${new URLSearchParams({ seed })}`)));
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
