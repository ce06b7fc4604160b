import { ENGINES, pluginTests } from './harness';

pluginTests((tab) => {
  test.each([
    { generator: 'rooms', stream: true },
    { generator: 'field', stream: true, width: 300, height: 200 },
    { generator: 'cave', width: 600, height: 600 },
  ])('the same layers slide over %j, and match it at every stop', async (config) => {
    await tab.start({ physics: 'none' });
    const walk = await tab.run((config) => {
      const stage = dungeon.generate({ seed: 1, ...config });
      const layers = Object.values(stage.layers);
      dungeon.track((window.hero = scene.add.sprite(0, 0, 'dungeon-hero')));
      const tileCounts = new Set();
      const found = [];
      let [x, y] = [0, 0];
      const first = stage.level.width === Infinity ? -30 : 1;
      for (let move = 0; move < 90; move++) {
        [x, y] = move % 30 === 0 ? [first + 4 * move, first + 2 * move] : [x + 1, y + (move % 2)];
        teleport(x, y);
        tileCounts.add(layers.reduce((sum, layer) => sum + layer.getTilesWithin().length, 0));
        if (move % 5 === 0) found.push(...faults());
        const shown = stage.level.entitiesIn(stage.window).filter(({ variant }) => variant !== 'secret');
        if (shown.length !== stage.sprites.length) found.push(`sprites at ${x},${y}`);
        if (stage.tileAt({ x, y }).getCenterX() !== hero.x) found.push(`tileAt ${x},${y}`);
      }
      const isSame =
        dungeon.stage === stage && stage.map.layers.every(({ tilemapLayer }, at) => tilemapLayer === layers[at]);
      return { found, isSame, tileCounts: [...tileCounts] };
    }, config);
    expect(walk).toEqual({ found: [], isSame: true, tileCounts: [expect.any(Number)] });
    expect(walk.tileCounts[0]).toBeLessThan(5000);
  });

  test('the window and the discovered box cover the camera through zoom, resize and teleports', async () => {
    await tab.start();
    const covered = await tab.run(() => {
      const stage = dungeon.generate({ generator: 'cave', seed: 2, stream: true });
      addHero();
      const camera = scene.cameras.main;
      const changes = [
        () => camera.setZoom(0.3),
        () => game.scale.resize(500, 200),
        () => hero.setPosition(-9e5, 7e5),
        () => camera.setZoom(2).setLerp(0.05),
        () => hero.setPosition(4000, -4000),
      ];
      return changes.map((change) => {
        change();
        step(1, true);
        const { left, top, right, bottom } = camera.worldView;
        const corners = [stage.toCell({ x: left, y: top }), stage.toCell({ x: right, y: bottom }), stage.cellOf(hero)];
        return (
          corners.every((cell) => stage.tileAt(cell) && stage.level.isDiscovered(cell.x, cell.y)) &&
          faults().length === 0
        );
      });
    });
    expect(covered).toEqual(Array(5).fill(true));
  });

  test('an opened door, a taken chest, a dug wall and a moved monster are the same after 1,000 cells away', async () => {
    await tab.start();
    const [before, away, after] = await tab.run(() => {
      const stage = dungeon.generate({ generator: 'rooms', seed: 3, stream: true, populate: false });
      const { level } = stage;
      const { x, y } = level.start;
      addHero({ doors: 'open' });
      step();
      const door = level.entities.find(({ kind }) => kind === 'door');
      level.add({ kind: 'chest', x, y: y + 1 });
      level.move(level.add({ kind: 'monster', x, y: y + 2 }), x + 2, y + 2);
      level.setTerrain(door.x + 1, door.y + 1, 'water');
      dungeon.interact();
      teleport(door.x, door.y);
      const box = { x: x - 12, y: y - 9, width: 25, height: 19 };
      const look = () => {
        teleport(x, y);
        const sprites = level.entitiesIn(box).map((entity) => stage.spriteOf(entity));
        return [
          level.toAscii(box),
          sprites.map((s) => `${s?.x} ${s?.y} ${s?.frame.name}`).sort(),
          door.data.open,
          faults(),
        ];
      };
      const before = look();
      for (let away = 50; away <= 1000; away += 50) teleport(x + away, y);
      return [before, stage.spriteOf(door), look()];
    });
    expect(before.slice(2)).toEqual([true, []]);
    expect(before[0]).not.toContain('$');
    expect([away, after]).toEqual([undefined, before]);
  });

  describe.each(ENGINES)('%s', (physics) => {
    beforeEach(async () => {
      await tab.start({ physics });
      await tab.run(() => {
        const { level } = dungeon.generate({
          generator: 'cave',
          seed: 1,
          stream: { stairsAfter: { cells: 1e6 } },
          populate: false,
        });
        for (let x = -100; x < 100; x++)
          for (const y of [-1, 0, 1, 2]) level.setTerrain(x, y, y === 0 || y === 1 ? 'floor' : 'wall');
        // Uneven thickness parts one flat wall into many of Matter's rectangles.
        for (let x = -100; x < 100; x++) level.setTerrain(x, -2, x % 5 ? 'floor' : 'wall');
        addHero({}, 240);
        teleport(-90, 0);
      });
    });

    test('a hero pressed against a wall slides along it, across chunk borders and the origin', async () => {
      await tab.hold(['ArrowRight', 'ArrowUp'], 600);
      const { x, y } = await tab.run(() => ({ x: hero.x, y: hero.y }));
      // Matter's air friction takes 1%.
      expect(x - (-90 * 16 + 8)).toBeGreaterThan(600 * 4 * 0.98);
      expect(Math.abs(y - 8)).toBeLessThan(1);
    });

    test('a body that the window leaves behind never ends up in a wall', async () => {
      await tab.run(() => {
        window.rat = (scene.physics ?? scene.matter).add.sprite(hero.x - 40, 10, 'dungeon-hero');
        rat.setFixedRotation?.();
        window.lowest = 0;
        dungeon.collide(rat);
        scene.events.on('update', () => rat.setVelocity(0, scene.matter ? 2 : 120));
        scene.events.on('postupdate', () => (lowest = Math.max(lowest, rat.y)));
      });
      await tab.hold('ArrowRight', 200);
      expect(await tab.run(() => dungeon.stage.tileAt(dungeon.stage.cellOf(rat)))).toBe(null);
      await tab.hold('ArrowLeft', 150);
      expect(await tab.run(() => lowest)).toBeCloseTo(24, 0);
    });
  });

  test('with stream turned off, walking discovers nothing', async () => {
    await tab.start();
    const discovered = await tab.run(() => {
      const { level } = dungeon.generate({ generator: 'cave', seed: 1, stream: true });
      addHero({ stream: false });
      teleport(200, 0);
      return level.isDiscovered(200, 0);
    });
    expect(discovered).toBe(false);
  });
});
