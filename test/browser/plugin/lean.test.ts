import { PNG } from 'pngjs';
import { onEachPhaser } from '../support';

const LEAST = { generators: ['rooms'], themes: ['castle'] };

onEachPhaser(
  (tab) => {
    const start = (names, config?) => tab.run((args) => startLean(...args), [names, config]);

    test('a lean game shows the level that the whole plugin does, and its hero stops at walls', async () => {
      const show = async () => {
        await tab.run(() => (dungeon.generate({ seed: 7, locks: 2, secrets: 1 }), addHero()));
        await tab.hold('ArrowUp', 200);
        const state = await tab.run(() => [dungeon.stage.level.toAscii(), hero.x, hero.y]);
        return { state, pixels: PNG.sync.read(await tab.screenshot()).data };
      };
      await tab.start();
      const whole = await show();
      await start({
        ...LEAST,
        generators: ['shapedRooms'],
        parts: ['secrets', 'roomThemes', 'arcade', 'locks', 'features', 'setPieces', 'tables'],
      });
      const { state, pixels } = await show();
      expect(state).toEqual(whole.state);
      // A torch's flame goes by the clock.
      expect(pixels.filter((value, i) => value !== whole.pixels[i]).length).toBeLessThan(pixels.length / 1000);
    });

    test('what was left out is refused with the name to import, and works once that is given', async () => {
      const plan = '{ places: { keep: {} } }';
      const cases = [
        ['cave', 'generators', "dungeon.generate({ generator: 'cave', theme: 'castle' })"],
        ['streamedRooms', 'generators', 'dungeon.generate({ stream: true })', ['streaming']],
        ['forest', 'themes', "dungeon.generate({ theme: 'forest' })"],
        ['caveTheme', 'themes', "dungeon.generate({ theme: 'cave' })"],
        ['locks', 'parts', 'dungeon.generate({ locks: 1 })'],
        ['secrets', 'parts', 'dungeon.generate({ secrets: 1 })'],
        ['includes', 'parts', "dungeon.generate({ include: ['arena'] })"],
        ['roomThemes', 'parts', "dungeon.generate({ roomThemes: ['forge'] })"],
        ['fog', 'parts', 'dungeon.generate({ fog: true })'],
        ['wander', 'parts', 'dungeon.generate({ wander: true })'],
        ['arcade', 'parts', 'dungeon.generate(), addHero()'],
        ['coop', 'parts', 'dungeon.track([scene.add.zone(), scene.add.zone()])', ['tracking']],
        ['minimap', 'parts', 'dungeon.generate(), dungeon.addMinimap()'],
        ['slices', 'parts', 'Promise.race([dungeon.generateAsync(), 0])'],
        ['preview', 'parts', "dungeon.preview('castle')"],
        ['saves', 'parts', 'dungeon.generate().level.save()'],
        ['worlds', 'parts', `dungeon.play(${plan})`],
      ];
      const messageOf = (code) =>
        tab.run(async (code) => {
          try {
            await eval(code);
          } catch (error) {
            return error.message;
          }
        }, code);
      for (const [name, list, code, parts = []] of cases) {
        const [names, config] = [{ ...LEAST, parts }, { physics: name === 'arcade' ? name : 'none' }];
        await start(names, config);
        const message = await messageOf(code);
        expect(message).toMatch(new RegExp(`\\b${name}\\b.*phaser-dungeon/lean.*${list}`));
        await start({ ...names, [list]: [name, ...(name === 'streamedRooms' ? [] : names[list])] }, config);
        expect([name, await messageOf(code)]).toEqual([name, undefined]);
      }
    });
  },
  { entry: 'test/browser/plugin/lean-page.ts' },
);
