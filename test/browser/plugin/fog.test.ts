import { pluginTests, RENDERERS } from './harness';

const TWO_ROOMS = [
  '#############',
  '#############',
  '#...#.......#',
  '#@m.+..m...>#',
  '#...#.......#',
  '#############',
];

pluginTests((tab) => {
  test.each(RENDERERS)('fog draws cells unseen, visible and remembered on %s', async (renderer) => {
    await tab.start({ renderer });
    await tab.run((rows) => {
      addColours('plain', ['#00c800', '#c80000']);
      const theme = Dungeon.defineTheme({ extends: 'castle', sheet: 'plain', terrain: { floor: 0, wall: 1 } });
      showAscii(rows, { theme, fog: { radius: 12 } });
      addHero();
    }, TWO_ROOMS);
    const look = () =>
      tab.run(() => {
        const { stage } = dungeon;
        const frame = drawFrame();
        const shade = (x, y) => {
          const light = Math.max(...colourAt(stage.toWorld({ x, y }), frame));
          return light < 30 ? 'dark' : light < 110 ? 'dim' : 'lit';
        };
        return {
          known: [stage.fog.visibilityAt(3, 2), stage.fog.visibilityAt(8, 2)],
          floors: [shade(3, 2), shade(8, 2)],
          wallTops: [shade(2, 0), shade(8, 0)],
          monsters: stage.sprites.filter(({ entity }) => entity.kind === 'monster').map(({ visible }) => visible),
        };
      });
    expect(await look()).toEqual({
      known: ['visible', 'unseen'],
      floors: ['lit', 'dark'],
      wallTops: ['lit', 'dark'],
      monsters: [true, false],
    });
    await tab.hold('ArrowRight', 32);
    await tab.hold('ArrowUp', 10);
    expect(await look()).toEqual({
      known: ['remembered', 'visible'],
      floors: ['dim', 'lit'],
      wallTops: ['dim', 'lit'],
      monsters: [false, true],
    });
  });

  test('under fog, discovered means seen, on a streamed level too, and the fog slides with the window', async () => {
    await tab.start();
    const result = await tab.run(() => {
      const stage = dungeon.generate({ generator: 'cave', seed: 5, stream: true });
      const { level } = stage;
      addHero({ fog: { radius: 6 } });
      const seen = new Set();
      const reach = { x: level.start.x - 60, y: level.start.y - 10 };
      const goal = Array.from({ length: 400 }, (_, at) => ({
        x: reach.x - (at % 20),
        y: reach.y + Math.floor(at / 20),
      })).find(({ x, y }) => level.isWalkable(x, y));
      for (const cell of Dungeon.findPath(level, level.start, goal)) {
        teleport(cell.x, cell.y);
        for (const { x, y } of Dungeon.fieldOfView(level, cell, 6.5)) if (level.isWalkable(x, y)) seen.add(`${x},${y}`);
      }
      const frame = drawFrame();
      let wrong = 0;
      for (let at = 0; at < 19 * 13; at++) {
        const cell = { x: goal.x - 9 + (at % 19), y: goal.y - 6 + Math.floor(at / 19) };
        const isDark = `${colourAt(stage.toWorld(cell), frame)}` === '12,10,20';
        if (level.isWalkable(cell.x, cell.y) && isDark === seen.has(`${cell.x},${cell.y}`)) wrong++;
      }
      return { wrong, extra: level.discovered - seen.size, hasWalked: seen.size > 200 };
    });
    expect(result).toEqual({ wrong: 0, extra: 0, hasWalked: true });
  });

  test("fog hides the game's own bodies, may remember kinds, and gives back only what it hid", async () => {
    await tab.start();
    const shown = await tab.run((rows) => {
      const stage = showAscii(rows);
      addHero({ fog: { remember: ['exit'] }, doors: false });
      const [bat, pooled] = [0, 1].map(() => scene.physics.add.sprite(140, 40, 'dungeon-hero'));
      dungeon.collide([bat, pooled.setVisible(false)]);
      const look = () => (
        step(),
        [bat, pooled, stage.spriteOf(stage.level.stairs)].map(({ visible }) => +visible).join('')
      );
      const shown = [look()];
      teleport(7, 2);
      shown.push(look());
      teleport(1, 2);
      shown.push(look());
      dungeon.track(hero, { fog: false });
      return [...shown, look(), scene.children.getByName('dungeon-fog')];
    }, TWO_ROOMS);
    expect(shown).toEqual(['000', '101', '001', '101', null]);
  });

  test.each(RENDERERS)(
    'the minimap shows what is discovered, the player and the exits, at any zoom, on %s',
    async (renderer) => {
      await tab.start({ renderer });
      const looks = await tab.run((rows) => {
        showAscii(rows, { fog: true });
        addHero();
        const colours = { floor: 0xffffff, wall: 0x0000ff, player: 0xff0000, exit: 0x00ff00, border: 0x00ffff };
        dungeon.addMinimap({ x: -6, y: 6, width: 15, height: 8, scale: 4, colours });
        const look = () => {
          const { data } = drawFrame();
          const names = Object.fromEntries(Object.entries(colours).map(([name, colour]) => [colour, name]));
          return [
            [0, 1],
            [1, 3],
            [7, 3],
            [11, 3],
            [-1, 3],
          ]
            .map(([x, y]) => {
              const at = 4 * ((12 + y * 4) * 320 + 320 - 10 - 52 + 2 + x * 4);
              return names[(data[at] << 16) | (data[at + 1] << 8) | data[at + 2]] ?? 'none';
            })
            .join();
        };
        const looks = [look()];
        scene.cameras.main.setZoom(3);
        teleport(7, 3);
        looks.push(look());
        showAscii(rows, { fog: true });
        return [...looks, look()];
      }, TWO_ROOMS);
      expect(looks).toEqual([
        'wall,player,none,none,border',
        'wall,floor,player,exit,border',
        'wall,player,none,none,border',
      ]);
    },
  );
});
