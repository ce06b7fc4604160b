import { RENDERERS } from '../support';
import type { GamePage } from '../support/game-page';

const THIN_WALLS = [
  '###############',
  '#......#......#',
  '#......#......#',
  '#..@...+......#',
  '#......#......#',
  '###############',
  '#......#......#',
  '#......#......#',
  '###############',
];

/** Puts `showWhite` in the page: it shows a level in plain white tiles, so that the screen is the light itself. */
const prepare = (tab: GamePage, config = {}) =>
  tab.start(config).then(() =>
    tab.run((rows) => {
      addColours('white', ['#fff']);
      const theme = Dungeon.defineTheme({ extends: 'castle', sheet: 'white', terrain: { floor: 0, wall: 0 } });
      window.showWhite = (light, options, drawing = rows) => showAscii(drawing, { theme, light, ...options });
    }, THIN_WALLS),
  );

export function lightTests(tab: GamePage) {
  test.each(RENDERERS)('is soft and coloured, and stops at thin walls and shut doors, on %s', async (renderer) => {
    await prepare(tab, { renderer });
    const seen = await tab.run(() => {
      const stage = showWhite({ ambient: 0 });
      stage.light.add({ at: { x: 5, y: 3 }, colour: 0xff4000, radius: 5 });
      let frame = drawFrame();
      const red = (x, y) => colourAt({ x, y }, frame)[0];
      const brightest = (left, top, width, height) => {
        let most = 0;
        for (let y = top; y < top + height; y++)
          for (let x = left; x < left + width; x++) most = Math.max(most, red(x, y));
        return most;
      };
      const row = Array.from({ length: 64 }, (_, at) => red(20 + at, 56));
      const shut = {
        colour: colourAt({ x: 88, y: 56 }, frame),
        steepest: Math.max(...row.slice(1).map((value, at) => Math.abs(value - row[at]))),
        face: red(88, 12),
        leak: Math.max(brightest(128, 16, 96, 64), brightest(16, 96, 208, 32)),
      };
      stage.level.update(stage.level.entitiesAt(7, 3)[0], { open: true });
      frame = drawFrame();
      const open = { ahead: red(136, 56), aside: red(130, 20) };
      stage.level.setTerrain(5, 5, 'floor');
      frame = drawFrame();
      return { ...shut, ...open, dug: red(88, 100) };
    });
    expect(seen).toMatchObject({ leak: 0, aside: 0 });
    expect(seen.colour[0]).toBeGreaterThan(220);
    expect(seen.colour[1]).toBeLessThan(130);
    expect(seen.colour[2]).toBe(0);
    expect(seen.steepest).toBeLessThan(10);
    for (const lit of [seen.face, seen.ahead, seen.dug]) expect(lit).toBeGreaterThan(80);
  });

  test.each(RENDERERS)('reaches each camera, zoomed or turned, but not a blind one, on %s', async (renderer) => {
    await prepare(tab, { renderer });
    const seen = await tab.run(() => {
      const rows = Array.from({ length: 40 }, (_, y) => (y === 20 ? '.'.repeat(20) + '@' : '').padEnd(120, '.'));
      const stage = showWhite({ ambient: 0.2, ambientColour: 0xffffff }, {}, rows);
      for (const x of [20, 100]) stage.light.add({ at: { x, y: 20 }, radius: 2, intensity: 4, colour: 0xffffff });
      scene.cameras.main.setSize(160, 240).setAngle(40).centerOn(328, 328);
      const second = scene.cameras.add(160, 0, 160, 240).setZoom(2).centerOn(1608, 328);
      dungeon.hideFrom(scene.cameras.add());
      const { data } = drawFrame();
      const reds = [
        [80, 120],
        [1, 1],
        [158, 238],
        [240, 120],
        [318, 1],
      ].map(([x, y]) => data[4 * (y * 320 + x)]);
      const count = () => scene.children.list.filter(({ name }) => name === 'dungeon-light').length;
      const sheets = [count()];
      scene.cameras.remove(second);
      drawFrame();
      return { reds, sheets: [...sheets, count()] };
    });
    expect(seen).toEqual({ reds: [255, 51, 51, 255, 51], sheets: [2, 1] });
  });

  describe('in one game', () => {
    beforeAll(() => prepare(tab));

    test('comes from entities as they come, move and go, and from glowing terrain', async () => {
      const lit = await tab.run(() => {
        const stage = showWhite({ ambient: 0 });
        const { level, light } = stage;
        const look = () =>
          [
            [2, 2],
            [11, 2],
            [2, 6],
          ]
            .map(([x, y]) => +(light.brightnessAt(x, y) > 0))
            .join('');
        const data = { light: { colour: 0xffb060, radius: 4 } };
        const lit = [look()];
        const torch = level.add({ kind: 'fixture', variant: 'torch', x: 2, y: 5, mounted: true, data });
        lit.push(look());
        const wisp = level.add({ kind: 'monster', x: 3, y: 2, data });
        lit.push(look());
        level.move(wisp, 10, 2);
        level.remove(torch);
        lit.push(look());
        level.update(wisp, { light: undefined });
        lit.push(look());
        level.setTerrain(1, 4, 'lava');
        lit.push(look());
        level.setTerrain(1, 4, 'floor');
        return [...lit, look()];
      });
      expect(lit).toEqual(['000', '001', '101', '010', '000', '100', '000']);
    });

    test("follows players and the game's own objects, until they are gone", async () => {
      const lit = await tab.run(() => {
        const { light } = showWhite({ ambient: 0 });
        const look = () =>
          [
            [3, 3],
            [11, 2],
            [11, 6],
          ]
            .map(([x, y]) => +(light.brightnessAt(x, y) > 0.5))
            .join('');
        addHero();
        const shot = addBody({ x: 11, y: 2 });
        const source = light.add({ follow: shot, radius: 2 });
        const lit = [look()];
        shot.y += 64;
        light.of(hero).intensity = 0;
        lit.push(look());
        shot.setActive(false);
        lit.push(look());
        shot.setActive(true).destroy();
        const lantern = light.add({ at: { x: 11, y: 2 } });
        lit.push(look());
        lantern.remove();
        lit.push(look(), source.isGone);
        const dark = showWhite({ ambient: 0, players: false }).light.brightnessAt(3, 3);
        hero.destroy();
        return [...lit, dark];
      });
      expect(lit).toEqual(['110', '001', '000', '010', '000', true, 0]);
    });

    test('flickers on screen but not in brightnessAt, and fades from night to day', async () => {
      const seen = await tab.run(() => {
        const { light } = showWhite({ ambient: 0, ambientColour: 0x0000ff });
        light.add({ at: { x: 3, y: 3 }, flicker: 1 });
        const looks = Array.from(
          { length: 6 },
          () => (step(4), [colourAt({ x: 88, y: 56 })[0], light.brightnessAt(5, 3)]),
        );
        const kinds = [0, 1].map((at) => new Set(looks.map((look) => look[at])).size);
        light.fadeTo({ ambient: 1, ambientColour: 0xff0000 }, 1000);
        step(29);
        const dusk = colourAt({ x: 180, y: 110 });
        step(31);
        const day = [colourAt({ x: 180, y: 110 }), light.brightnessAt(11, 6)];
        scene.tweens.add({ targets: light, ambient: 0.25, duration: 100, ease: 'Back' });
        step(10);
        return { kinds, dusk, day, tweened: light.brightnessAt(11, 6) };
      });
      expect(seen.kinds[0]).toBeGreaterThan(3);
      expect(seen.kinds[1]).toBe(1);
      seen.dusk.forEach((part, at) => expect(Math.abs(part - [64, 0, 64][at])).toBeLessThan(2));
      expect(seen).toMatchObject({ day: [[255, 0, 0], 1], tweened: 0.25 });
    });

    test('draws a secret room just as solid wall, until it is opened or entered', async () => {
      const seen = await tab.run(() => {
        const draw = (inside) => {
          const rows = ['###########', `#...#${inside.repeat(4)}##`, `#.@.${inside === '#' ? '#####' : 'S...^'}##`];
          const stage = showWhite({ ambient: 0.1, flicker: 0 }, {}, [...rows, '###########']);
          const data = { light: { colour: 0xffffff, radius: 6 } };
          if (inside === '.') stage.level.add({ kind: 'fixture', x: 5, y: 0, mounted: true, data });
          stage.light.add({ at: { x: 3, y: 2 } });
          drawFrame();
          return [...scene.children.getByName('dungeon-light').texture.pixels].join();
        };
        const isSame = draw('#') === draw('.');
        const farEnd = () => dungeon.stage.light.brightnessAt(8, 1) > 0.5;
        const lit = [farEnd()];
        dungeon.stage.level.remove(dungeon.stage.level.entitiesAt(4, 2)[0]);
        lit.push(farEnd());
        draw('.');
        addHero();
        dungeon.stage.light.of(hero).remove();
        teleport(6, 1);
        lit.push(farEnd());
        hero.destroy();
        return { isSame, lit };
      });
      expect(seen).toEqual({ isSame: true, lit: [false, true, true] });
    });

    test('lies under fog', async () => {
      const colours = await tab.run(() => {
        const stage = showWhite({ ambient: 0 }, { fog: true });
        for (const x of [3, 11]) stage.light.add({ at: { x, y: 2 }, colour: 0xffffff, intensity: 4 });
        return [3, 11].map((x) => colourAt(stage.toWorld({ x, y: 2 })));
      });
      expect(colours).toEqual([
        [255, 255, 255],
        [12, 10, 20],
      ]);
    });

    test('is the same on a streamed level before and after its ground is discovered', async () => {
      const seen = await tab.run(() => {
        const { level, light } = dungeon.generate({ seed: 2, stream: true, light: { ambient: 0, players: false } });
        const cells = Array.from({ length: 1600 }, (_, at) => [-220 + (at % 40), -220 + Math.floor(at / 40)]);
        const look = () => cells.map(([x, y]) => light.brightnessAt(x, y));
        const before = look();
        level.reveal({ x: -200, y: -200 }, 32);
        const after = look();
        return { lit: after.filter(Boolean).length, changed: after.filter((value, at) => value !== before[at]).length };
      });
      expect(seen.lit).toBeGreaterThan(100);
      expect(seen.changed).toBe(0);
    });

    test("takes a world's options, and leaves nothing behind", async () => {
      const seen = await tab.run(() => {
        const plan = {
          places: {
            pit: { floors: 3, floor: (depth) => [{}, { light: { ambient: 0.1 } }, { light: false }][depth - 1] },
          },
        };
        dungeon.play(plan, undefined, { light: { ambient: 0.6 }, fade: 0 });
        return [3, 1, 2, 3].map((depth) => {
          dungeon.goTo('pit', depth);
          drawFrame();
          const textures = game.textures.getTextureKeys().filter((key) => key.startsWith('dungeon-pixels'));
          return [dungeon.stage.light?.ambient ?? null, textures.length];
        });
      });
      expect(seen).toEqual([
        [null, 0],
        [0.6, 1],
        [0.1, 1],
        [null, 0],
      ]);
    });

    test('names what is wrong', async () => {
      const messages = await tab.run(() => {
        const { light } = showWhite(true);
        return [
          () => showWhite({ ambient: 2 }),
          () => showWhite({ players: { color: 1 } }),
          () => light.add({ radius: 3 }),
          () => light.add({ at: { x: 200, y: 100 } }),
          () => light.add({ at: { x: 2, y: 1 }, radius: 80 }),
          () => light.brightnessAt({ x: 1, y: 1 }),
          () => (light.ambient = 'dark'),
        ].map(refusal);
      });
      const wanted = [
        /light\.ambient/,
        /"colour"/,
        /"at".*"follow"/,
        /in cells/,
        /light\.add\.radius/,
        /x and y/,
        /ambient/,
      ];
      expect(messages).toEqual(
        wanted.map((words) => expect.stringMatching(new RegExp(`^DungeonError.*${words.source}`))),
      );
    });
  });
}
