import type { GamePage } from '../support/game-page';
import { startWithRooms } from './rooms';

export function roomCameraTests(tab: GamePage) {
  test.each(['arcade', 'matter'])(
    'slides once through a doorway, and follows in corridors and halls, in %s',
    async (physics) => {
      await startWithRooms(tab, { physics });
      const path = await tab.run(() => {
        showRooms();
        const hero = addBody({ x: 6, y: 4 }, 12);
        dungeon.track(hero, { camera: 'room' });
        return Array.from({ length: 700 }, () => (hero.go(120, 0), step(), [hero.x / 16, ...centre()]));
      });
      const centreAt = (x) => path.find(([hero]) => hero >= x);
      expect([7, 12.8, 20, 24.8, 32].map((x) => centreAt(x).slice(1))).toEqual(
        [6.5, 6.5, 18.5, 18.5, 30.5].map((x) => [x, 4.5]),
      );
      for (const x of [48, 75]) expect(centreAt(x)[1]).toBeCloseTo(centreAt(x)[0]);
      expect([61, 92].map((x) => centreAt(x)[1])).toEqual([65, 87]);
      const moves = path.slice(1).map(([, x], at) => x - path[at][1]);
      expect(Math.min(...moves)).toBeGreaterThanOrEqual(0);
      expect(Math.max(...moves)).toBeLessThan(0.8);
    },
  );

  describe('in one game', () => {
    beforeAll(() => startWithRooms(tab));
    afterEach(() => tab.run(() => void (dungeon.untrack(), step(), scene.cameras.main.setZoom(1))));

    test('centres a room at the edge of the map, allows for zoom, cuts to a new stage, and lets go', async () => {
      const seen = await tab.run(() => {
        showRooms();
        const [hero, camera] = [addBody({ x: 6, y: 4 }), scene.cameras.main];
        const drawn = () => (drawFrame(), centre());
        dungeon.track(hero, { camera: 'room', roomCamera: { duration: 0 } });
        const seen = [drawn()];
        camera.setZoom(4);
        put(hero, 13, 1, 1);
        seen.push(drawn());
        camera.setZoom(1);
        dungeon.track(hero, { roomCamera: { duration: 500 } });
        showRooms();
        seen.push(centre(), drawn());
        dungeon.track(hero, { camera: true });
        seen.push(drawn());
        dungeon.track(hero, { camera: 'room' });
        seen.push(drawn());
        dungeon.untrack();
        put(hero, 30, 4);
        return [...seen, drawn(), refusal(() => dungeon.track(hero, { roomCamera: { dim: 7 } }))];
      });
      const [inRoom, inBounds] = [
        [6.5, 4.5],
        [10, 7.5],
      ];
      expect(seen).toEqual([
        inRoom,
        [14.5, 1.875],
        inRoom,
        inRoom,
        inBounds,
        inRoom,
        inBounds,
        expect.stringContaining('roomCamera.dim'),
      ]);
    });

    test('dims all but the current room, whatever its shape, and in a corridor the rooms', async () => {
      const seen = await tab.run(() => {
        addColours('white', ['#fff']);
        showRooms({
          theme: Dungeon.defineTheme({ extends: 'castle', sheet: 'white', terrain: { floor: 0, wall: 0 } }),
        });
        scene.cameras.main.setZoom(0.25);
        const hero = addBody({ x: 15, y: 10 }, 4).setVisible(false);
        dungeon.track(hero, { camera: 'room', roomCamera: { dim: 1 } });
        const look = () => {
          const frame = drawFrame();
          const shade = ([x, y]) => colourAt(dungeon.stage.toWorld({ x, y }), frame)[0];
          const cells = [
            [22, 10],
            [22, 14],
            [18, 4],
            [45, 4],
            [8, 12],
          ];
          return cells
            .map(shade)
            .map((red) => (red === 255 ? 'clear' : red < 10 ? 'dark' : 'fading'))
            .join();
        };
        const seen = [look()];
        put(hero, 20, 2, 10);
        seen.push(look());
        put(hero, 42, 4);
        seen.push(look());
        dungeon.untrack();
        return [...seen, look()];
      });
      expect(seen).toEqual([
        'clear,dark,dark,dark,dark',
        'fading,dark,fading,dark,dark',
        'dark,clear,dark,clear,clear',
        'clear,clear,clear,clear,clear',
      ]);
    });

    test('frames the first room of a streamed level at once, and follows where there are no rooms', async () => {
      const [framed, room, followed, hero] = await tab.run(() => {
        const hero = addBody({ x: 0, y: 0 });
        dungeon.track(hero, { camera: 'room' });
        scene.cameras.main.setZoom(0.5);
        const { level } = dungeon.generate({ seed: 1, stream: true });
        const framed = centre();
        step();
        const { x, y, width, height } = level.roomAt(level.start.x, level.start.y);
        dungeon.generate({ generator: 'cave', seed: 1, stream: true });
        hero.x += 3;
        step();
        return [framed, [x + width / 2, y + height / 2], centre(), [hero.x / 16, hero.y / 16]];
      });
      expect(framed).toEqual(room);
      expect(followed).toEqual(hero);
    });

    test('goes with the latest of several players, or waits for all, and keeps both in view where it can', async () => {
      const seen = await tab.run(() =>
        [false, true].map((waitForAll) => {
          dungeon.untrack();
          showRooms();
          const [one, two] = [5, 7].map((x) => addBody({ x, y: 4 }, 8));
          dungeon.track([one, two], { camera: 'room', roomCamera: { waitForAll } });
          const moves = [
            [one, 5],
            [two, 17],
            [two, 30],
            [one, 28],
          ];
          return moves.map(([hero, x]) => (put(hero, x, 4), centre()[0]));
        }),
      );
      expect(seen).toEqual([
        [6.5, 15, 30.5, 30.5],
        [6.5, 8, 6.5, 30.5],
      ]);
    });
  });
}
