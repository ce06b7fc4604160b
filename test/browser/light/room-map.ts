import type { GamePage } from '../support/game-page';
import { startWithRooms } from './rooms';

export function roomMapTests(tab: GamePage) {
  beforeAll(async () => {
    await startWithRooms(tab);
    await tab.run(() => {
      const colours = { current: 1, border: 2, visited: 3, glimpsed: 4, link: 5, lockedDoor: 6, player: 7 };
      window.addMap = (options) =>
        (window.map = dungeon.addMinimap({ mode: 'rooms', width: 200, height: 60, scale: 1, colours, ...options }));
      /** The map's pixels, each as `0xrrggbb`. */
      window.inks = () => {
        drawFrame();
        return Array.from(
          map.texture.pixels,
          (pixel) => ((pixel & 255) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 255),
        );
      };
      window.count = (colour) => inks().filter((ink) => ink === colour).length;
      /** What is drawn for the room so many places right of the current one, and so many down. */
      window.roomAt = (across, down) => {
        const all = inks();
        const at = (30 + 11 * down - 4) * 200 + 100 + 13 * across - 5;
        return { 1: 'current', 2: 'visited', 3: 'glimpsed' }[all[at]] ?? 'none';
      };
    });
  });
  afterEach(() => tab.run(() => void (dungeon.untrack(), map.destroy())));

  test('shows visited and glimpsed rooms with their links, and no secret until it is found', async () => {
    const seen = await tab.run(() => {
      const { level } = showRooms();
      addHero({ doors: false });
      addMap();
      const look = (from) =>
        [
          [0, 0],
          [1, 0],
          [2, 0],
          [0, 1],
          [1, 1],
        ]
          .map(([x, y]) => roomAt(x - from, y))
          .join();
      const seen = [look(0), count(5), count(6)];
      put(hero, 18, 4, 1);
      seen.push(look(1), count(5), count(6));
      level.remove(level.entitiesAt(6, 8)[0]);
      seen.push(look(1));
      put(hero, 45, 4, 1);
      return [...seen, count(1), count(7)];
    });
    expect(seen).toEqual([
      ...['current,glimpsed,none,none,none', 2, 0],
      ...['visited,current,glimpsed,none,glimpsed', 4, 2],
      ...['visited,current,glimpsed,glimpsed,glimpsed', 0, 9],
    ]);
  });

  test("draws icons by tag, a game's own among them, and the rooms that a game has put on the map", async () => {
    const seen = await tab.run(() => {
      const { level } = showRooms();
      addHero();
      const well = { rows: ['.x.', 'xxx'], colours: { x: 0x123456 } };
      addMap({ icons: { well, start: false } });
      const [green, red, gold, brown] = [0x62e07a, 0xe8404a, 0xffd84a, 0x8a4f28];
      const look = () => [green, gold, red, 0x123456, brown].map((colour) => +(count(colour) > 0)).join('');
      const seen = [look()];
      for (const room of level.rooms) room.data.onMap ??= 'glimpsed';
      map.redraw();
      const wrong = [{ shop: 'shoppe' }, { shop: { rows: ['q'], colours: {} } }];
      return [...seen, look(), ...wrong.map((icons) => refusal(() => addMap({ icons })))];
    });
    expect(seen).toEqual([
      '01000',
      '01110',
      expect.stringContaining('"shop"'),
      expect.stringContaining('icons.shop.colours.q'),
    ]);
  });

  test.each([false, true])('is the same after a save, with stream: %s', async (stream) => {
    const seen = await tab.run((stream) => {
      const { level } = dungeon.generate({ seed: 4, stream });
      addHero({ collide: false, exits: false, pickups: false, doors: false });
      addMap({ height: 200 });
      step();
      const first = count(3);
      const away = ({ x, y }) => Math.hypot(x - level.start.x, y - level.start.y);
      const { interior } = level.rooms.reduce(
        (far, room) => (away(room) > away(far) && away(room) < 30 ? room : far),
        level.roomAt(level.start.x, level.start.y),
      );
      put(hero, interior.x + (interior.width >> 1), interior.y + (interior.height >> 1), 1);
      put(hero, level.start.x, level.start.y, 1);
      const [before, second] = [inks().join(), count(3)];
      dungeon.show(Dungeon.loadLevel(JSON.parse(JSON.stringify(level.save()))));
      return { hasGrown: second > first, hasLinks: count(5) > 0, isSame: inks().join() === before };
    }, stream);
    expect(seen).toEqual({ hasGrown: true, hasLinks: true, isSame: true });
  });

  test('the map of cells marks every one of several players, and each has a light', async () => {
    const seen = await tab.run(() => {
      const { light } = showRooms({ light: { ambient: 0 } });
      const players = [5, 7].map((x) => addBody({ x, y: 4 }, 8));
      dungeon.track(players);
      addMap({ mode: 'cells' });
      put(players[1], 30, 4, 1);
      return [count(7), ...[5, 18, 30].map((x) => light.brightnessAt(x, 4) > 0.5)];
    });
    expect(seen).toEqual([10, true, false, true]);
  });
}
