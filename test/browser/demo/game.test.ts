import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { blockStorage, fillStorage } from '../support/mishaps';
import { openBeside, reload, useGame } from './game';
import { playWholeQuest, prepareQuest } from './quest';
import { PHONE } from './site';

const { open, urlOf } = useGame(4);

async function choose(player, label) {
  await player.page.click('#open-menu');
  await player.page.click(`text=${label}`);
}

async function jump(player, where) {
  await choose(player, `Jump to ${where}`);
  await player.page.waitForFunction(() => (step(2), scene.scene.isActive()));
}

const save = (player) => player.page.evaluate(() => scene.dungeon.saveNow());

test('the whole quest can be played on Phaser 4, across a plan update, a killed tab and a full store', async () =>
  playWholeQuest(await open('?seed=quest-4', { prepare: prepareQuest })));

test('on a phone, the menu jumps about and taps walk to a townsperson', async () => {
  const player = await open('?seed=phone', { device: PHONE, input: 'touch' });
  await jump(player, 'an endless cave');
  expect(await player.look()).toMatchObject({ generator: 'cave', isStreamed: true });
  expect(await player.page.evaluate(() => !!scene.dungeon.stage.fog)).toBe(true);
  await jump(player, 'the town');
  await player.seek({ variant: 'smith' }, async () => (await player.text('speaker')).endsWith('the smith'));
  expect(await player.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

test('the stairs up from a jump lead past the locked floors, to a crypt that wants its key', async () => {
  const player = await open('?seed=jump');
  await jump(player, 'an endless cave');
  await player.seek({ variant: 'up' }, (seen) => seen.depth !== 8);
  expect((await player.look()).place).toBe('overworld');
  await player.seek({ place: 'crypt' }, async () => (await player.text('news')).includes('locked'));
  expect((await player.look()).place).toBe('overworld');
});

test('a tap on solid rock marks the nearest cell that can be reached, and the hero walks to it', async () => {
  const player = await open('?seed=rock');
  await jump(player, 'an endless cave');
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

test('a seed in the URL stays text and has a save of its own, and a new game asks, then forgets only its own', async () => {
  const seed = '<img src=x onerror=alert(1)>&a=b';
  const player = await open(`?${new URLSearchParams({ seed })}`);
  await jump(player, 'the town');
  expect(await player.text('seed-link')).toBe(`Seed ${seed}`);

  await reload(player, () => player.page.goto(urlOf()));
  const first = await player.look();
  expect(first.place).toBe('overworld');
  await reload(player);
  expect((await player.look()).seed).toBe(first.seed);
  await choose(player, 'Forget this game');
  await player.page.click('text=Keep it');
  await reload(player);
  expect((await player.look()).seed).toBe(first.seed);
  await choose(player, 'Forget this game');
  await reload(player, () => player.page.click('#forget'));
  expect((await player.look()).seed).not.toBe(first.seed);

  await reload(player, () => player.page.goto(urlOf(`?${new URLSearchParams({ seed })}`)));
  expect(await player.look()).toMatchObject({ seed, place: 'oakvale' });
});

test('an idle second tab harms nothing, and one that plays on is told and keeps its own game', async () => {
  const first = await open('?seed=tabs');
  await save(first);
  const second = await openBeside(first);
  await second.step(60);
  await jump(first, 'the town');
  await reload(second);
  await jump(first, 'an endless cave');
  expect([await save(first), await first.page.isVisible('#notice')]).toEqual([true, false]);

  await jump(second, 'the town');
  await second.seek({ variant: 'innkeeper' }, (seen) => seen.quest === 'asked');
  await second.page.waitForSelector('text=Another tab has played on');
  await Promise.all([reload(first), reload(second)]);
  expect([(await first.look()).place, (await second.look()).quest]).toEqual(['crypt', 'asked']);
  await reload(first, () => choose(first, 'Seed “tabs” (2)'));
  expect((await first.look()).quest).toBe('asked');
});

describe('a save that release 0.1.0 left in localStorage', () => {
  const text = readFileSync(join(__dirname, 'fixtures/demo-v1.json'), 'utf8');
  const SAVED = { place: 'crypt', depth: 1, x: 8, y: 29, quest: 'asked', keys: ['red'], discovered: 257, entities: 67 };
  const leave = (key, text) => async (page) => {
    await page.goto(urlOf('base.css'));
    await page.evaluate((item) => localStorage.setItem(...item), [key, text]);
  };
  const oldKeys = (player) => player.page.evaluate(() => Object.keys(localStorage));

  test('opens whole, and moves to the store', async () => {
    const player = await open('', { prepare: leave('phaser-dungeon demo', text) });
    expect([await player.look(), await oldKeys(player)]).toMatchObject([SAVED, []]);
    await reload(player);
    expect(await player.look()).toMatchObject(SAVED);
    await player.seek({ variant: 'down' }, (seen) => seen.depth === 2);
    await jump(player, 'the town');
    const town = JSON.parse(text).floors.find(({ place }) => place === 'oakvale');
    expect((await player.look()).entities).toBe(
      town.level.entities.list.reduce((count, item) => count + (typeof item === 'string' ? item.length / 3 : 1), 0),
    );
  });

  test('is played and kept while the store is full', async () => {
    const key = 'phaser-dungeon demo: released';
    const prepare = (page) => leave(key, text)(page).then(() => fillStorage(page));
    const player = await open('?seed=released', { prepare });
    expect([await player.look(), await oldKeys(player)]).toMatchObject([SAVED, [key]]);
    expect(await player.text('warning')).toContain('storage is full');
  });

  test('is reported and kept if it is damaged', async () => {
    const player = await open('', { prepare: leave('phaser-dungeon demo', text.slice(0, 500)) });
    expect([await player.text('warning'), await oldKeys(player)]).toEqual([
      expect.stringContaining('damaged'),
      ['phaser-dungeon demo'],
    ]);
  });
});

test('with storage blocked, the game says so in plain words and can be played', async () => {
  const player = await open('?seed=blocked', { prepare: blockStorage });
  expect(await player.text('warning')).toContain('does not let this site store data');
  await player.page.click('#dismiss');
  await player.seek({ place: 'oakvale' }, (seen) => seen.place === 'oakvale');
  expect(await player.page.isVisible('#notice')).toBe(false);
});
