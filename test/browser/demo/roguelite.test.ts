import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/bundle';
import { useGame } from './game';
import { playFloor, plugIn } from './gamer';
import { PHONE } from './site';

const { open } = useGame(4);

async function begin({ pads = 0, device = undefined }, start) {
  const player = await open('roguelite.html?seed=d', {
    device,
    prepare: (page) => page.addInitScript(plugIn, pads),
  });
  await start(player.page);
  await player.step(3);
  expect(await player.page.isVisible('#menu')).toBe(false);
  return player;
}

const look = ({ page }) =>
  page.evaluate(() => ({
    places: scene.fighters.map(({ x, y }) => ({ x, y })),
    shots: scene.shots.getChildren().map(({ body }) => ({ ...body.velocity })),
  }));

test('a gamepad plays through the fights, the shop and the boss to the second floor', async () => {
  const player = await begin({ pads: 1 }, (page) =>
    page.evaluate(() => ((pads[0].buttons[0].pressed = true), step(), (pads[0].buttons[0].pressed = false))),
  );
  // This player dodges badly, and the test is of the way through.
  await player.page.evaluate(() => void Object.assign(scene.fighters[0], { hearts: 30, mostHearts: 30 }));
  const seen = await player.page.evaluate(playFloor, 20_000);
  expect(seen).toMatchObject({ depth: 2, wares: 1, hadBoss: true });
  expect(seen.fights).toBeGreaterThanOrEqual(5);
  expect(seen.shotsOverPits).toBeGreaterThan(0);
  await player.step(2);
  expect(await player.text('purse')).toContain('Floor 2');
});

test('two players share a keyboard', async () => {
  const player = await begin({}, (page) => page.click('#two-players'));
  const before = await look(player);
  for (const key of ['a', 'l', 'ArrowDown']) await player.page.keyboard.down(key);
  await player.step(6);
  const { places, shots } = await look(player);
  expect(places.map(({ x }, seat) => Math.sign(x - before.places[seat].x))).toEqual([-1, 1]);
  expect(shots.map(({ y }) => y > 0)).toEqual([true]);
});

test('two thumbs move and shoot at once, and the page suits a phone held sideways', async () => {
  const player = await begin({ device: PHONE }, (page) => page.tap('#one-player'));
  const before = await look(player);
  const browser = await player.page.context().newCDPSession(player.page);
  const touch = async (type, ...points) => {
    await browser.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    await player.page.evaluate(() => new Promise(requestAnimationFrame));
  };
  await touch('touchStart', [90, 560], [290, 560]);
  await touch('touchMove', [50, 560], [290, 600]);
  await player.step(6);
  const { places, shots } = await look(player);
  expect(places[0].x).toBeLessThan(before.places[0].x);
  expect(shots.map(({ y }) => y > 0)).toEqual([true]);
  expect(await player.page.isVisible('#move-stick')).toBe(true);

  // Held sideways, the status leaves the room in view and the menu fits.
  await player.page.setViewportSize({ width: 667, height: 375 });
  const { x, width } = await player.page.locator('#status').boundingBox();
  expect(x + width).toBeLessThan(110);
  expect(await player.page.$eval('#menu', (menu) => (menu.showModal(), menu.scrollHeight - menu.clientHeight))).toBe(0);
});

test('its level code is under 40 lines', () => {
  expect(readFileSync(join(ROOT, 'demo/roguelite/level.ts'), 'utf8').trimEnd().split('\n').length).toBeLessThan(40);
});
