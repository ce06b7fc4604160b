import { ENGINES, pluginTests } from './harness';

pluginTests((tab) => {
  const start = async (config?) => {
    await tab.start(config);
    await tab.run(() => {
      addColours('plain', ['#0f0', '#f00', '#00f', '#ff0', '#0ff', '#f0f']);
      window.theme = Dungeon.defineTheme({ sheet: 'plain', terrain: { floor: 0, wall: 1, water: 2, road: 3 } });
      window.row = (layer, y = 0, from = 0) =>
        Array.from({ length: 6 }, (_, x) => dungeon.stage.tileAt({ x: from + x, y }, layer)?.index ?? '_').join('');
      window.addWalker = () => dungeon.track((window.hero = scene.add.sprite(0, 0, 'dungeon-hero')));
    });
  };

  test("Phaser's ways to edit a layer work on empty cells, through the layer or the map, and are saved", async () => {
    await start();
    const rows = await tab.run(() => {
      const edits = [
        ({ decor }) => decor.fill(4, 1, 0, 2, 1),
        ({ decor }) => decor.randomize(1, 0, 2, 1, [4]),
        ({ decor }) => decor.weightedRandomize([{ index: 4, weight: 1 }], 1, 0, 2, 1),
        ({ decor }) => (decor.putTileAt(4, 1, 0), decor.copy(1, 0, 1, 1, 2, 0)),
        ({ decor }) => [1, 2].forEach((x) => (decor.getTileAt(x, 0, true).index = 4)),
        ({ decor }) => decor.putTilesAt([5, 5], 1, 0).replaceByIndex(5, 4),
        ({ decor }) => (decor.fill(4, 1, 0, 3, 1), decor.removeTileAtWorldXY(56, 8)),
        (_, map) => (map.fill(4, 0, 0, 3, 1, true, 'decor'), map.removeTileAt(0, 0, false, true, 'decor')),
        (_, map) => (map.setLayer('decor').putTileAt(4, 2, 0), map.copy(2, 0, 1, 1, 1, 0)),
      ];
      return edits.flatMap((edit) => {
        const { layers, map, level } = showAscii(['@.....', '......'], { theme });
        edit(layers, map);
        const seen = [row('decor')];
        level.setTerrain(1, 1, 'wall');
        seen.push(row('decor'));
        dungeon.resume(JSON.stringify(dungeon.save()), { theme });
        return [...seen, row('decor')];
      });
    });
    expect(rows).toEqual(Array(27).fill('_44___'));
  });

  test('a callback on an empty cell is called, also after the window has been away', async () => {
    await start();
    const calls = await tab.run(() =>
      [false, true].map((stream) => {
        const stage = dungeon.generate({ generator: 'cave', seed: 1, stream, theme });
        const { x, y } = stage.level.start;
        let calls = 0;
        dungeon.untrack();
        addHero();
        stage.layers.decor.setTileLocationCallback(x - stage.window.x, y - stage.window.y, 1, 1, () => void calls++);
        stage.tileAt({ x, y }).properties.isHot = true;
        scene.physics.add.overlap(hero, stage.layers.decor);
        if (stream) teleport(x + 300, y);
        teleport(x, y);
        return [calls > 0, stage.tileAt({ x, y }).properties.isHot];
      }),
    );
    expect(calls).toEqual(Array(2).fill([true, true]));
  });

  test.each(ENGINES)('a wall tile that is removed or added changes what blocks, for good (%s)', async (physics) => {
    await start({ physics });
    const seen = await tab.run(() => {
      const { layers, level } = showAscii(['@.#.:.', '##+###', '......'], { theme });
      dungeon.track((window.hero = addBody({ x: 0, y: 0 })));
      layers.walls.removeTileAt(2, 0);
      layers.walls.putTileAt(5, 4, 0);
      const look = () => {
        teleport(0, 0);
        for (let frame = 0; frame < 60; frame++, step()) hero.go(120, 0);
        const { level, layers } = dungeon.stage;
        const collides = [2, 4].map((x) => layers.walls.getTileAt(x, 0, true).collides);
        return [
          heroCell()[0],
          row('walls'),
          row('ground'),
          level.toAscii().split('\n')[0].slice(1),
          ...collides,
        ].join();
      };
      const seen = [level.isWalkable(2, 0), look()];
      level.remove(level.entities[0]);
      seen.push(look());
      dungeon.resume(dungeon.save(), { theme });
      seen.push(look());
      dungeon.stage.layers.walls.removeTileAt(4, 0);
      return [...seen, look(), dungeon.save().level.tiles];
    });
    const edited = '3,____5_,000030,...#.,false,true';
    expect(seen).toEqual([true, edited, edited, edited, '5,______,000030,...:.,false,false', []]);
  });

  test("a tile of the theme's brings its terrain, and a later setTerrain has the last word", async () => {
    await start();
    const seen = await tab.run(() => {
      const { layers, level } = showAscii(['@..##.'], { theme });
      layers.walls.putTilesAt([2, 1, 2, 5], 1, 0);
      const seen = [level.toAscii().slice(1)];
      for (const x of [1, 4]) level.setTerrain(x, 0, 'floor');
      step();
      return [...seen, row('walls'), faults()];
    });
    expect(seen).toEqual(['~#~#.', '__12__', []]);
  });

  test('a loop that removes walls by index gets them all, though their neighbours are retiled', async () => {
    await start();
    const result = await tab.run(() => {
      const { layers, level } = showAscii(['.........', '@#######.', '.........']);
      const { index } = layers.walls.getTileAt(4, 1);
      const xs = layers.walls.filterTiles((tile) => tile.index === index).map(({ x }) => x);
      for (let x = 0; x < 9; x++) if (layers.walls.getTileAt(x, 1)?.index === index) layers.walls.removeTileAt(x, 1);
      step();
      return [xs.length > 1, xs.every((x) => level.isWalkable(x, 1)), faults()];
    });
    expect(result).toEqual([true, true, []]);
  });

  test('edits stay across sliding, travel and saves, with their flips and tints, and exports show them', async () => {
    await start();
    const looks = await tab.run(() => {
      const cave = { generator: 'cave', stream: true, populate: false, theme, exits: ['keep'] };
      const plan = { seed: 1, places: { cave, keep: { floors: 6, width: 20, height: 15 } } };
      const { layers, window: box, level } = dungeon.play(plan);
      const { x, y } = level.start;
      addWalker();
      const turned = { flipX: true, rotation: 0.5, alpha: 0.25, tint: 0x123456 };
      Object.assign(layers.overhead.putTileAt(5, x - box.x, y - box.y), turned);
      layers.ground.removeTileAt(x - box.x, y - box.y);
      const look = () => {
        teleport(x, y);
        const { index, flipX, rotation, alpha, tint } = dungeon.stage.tileAt({ x, y }, 'overhead');
        return [index, flipX, rotation, alpha, tint, dungeon.stage.tileAt({ x, y }, 'ground')];
      };
      teleport(x + 500, y);
      const looks = [look()];
      for (let depth = 1; depth <= 6; depth++) dungeon.goTo('keep', depth);
      dungeon.goTo('cave');
      looks.push(look());
      dungeon.play(plan, JSON.stringify(dungeon.save()));
      const images = { plain: { width: 96, height: 16 } };
      const exported = Tiled.toTiled(dungeon.stage.level, theme, { box: { x, y, width: 1, height: 1 }, images });
      return [...looks, look(), exported.layers.flatMap(({ data }) => data ?? []).map((gid) => gid & 0xffff)];
    });
    expect(looks).toEqual([...Array(3).fill([5, true, 0.5, 0.25, 0x123456, null]), [0, 0, 0, 6]]);
  });

  test('under another theme an added wall is still drawn, and the edit is back with the first theme', async () => {
    await start();
    const seen = await tab.run(() => {
      showAscii(['@.....'], { theme }).layers.walls.putTileAt(5, 2, 0);
      const { level } = dungeon.resume(dungeon.save(), { theme: 'cave' });
      const other = [level.isWalkable(2, 0), dungeon.stage.tileAt({ x: 2, y: 0 }, 'walls').collides, faults()];
      dungeon.resume(dungeon.save(), { theme });
      return [...other, row('walls')];
    });
    expect(seen).toEqual([false, true, [], '__5___']);
  });

  test("a tile from a tileset of the game's own is back once the game has added that again", async () => {
    await start();
    const rows = await tab.run(() => {
      addColours('decals', ['#fff', '#000']);
      const addDecals = ({ map, layers }, firstId) => {
        map.addTilesetImage('decals', 'decals', 16, 16, 0, 0, firstId);
        layers.decor.setTilesets(map.tilesets);
        return layers.decor;
      };
      addDecals(showAscii(['@.....'], { theme }), 6).putTileAt(7, 1, 0);
      addDecals(dungeon.resume(dungeon.save(), { theme }), 8);
      step();
      return row('decor');
    });
    expect(rows).toBe('_9____');
  });

  test('on a sliding stage, what is set for a whole layer reaches new tiles, and adds nothing to a save', async () => {
    await start();
    const result = await tab.run(() => {
      const stage = dungeon.generate({ generator: 'cave', seed: 1, stream: true, theme });
      const { ground, walls, decor } = stage.layers;
      addWalker();
      ground.setTint(0xff0000, 0, 0, 9, 9).setTint(0x8080ff).setCollisionByExclusion([-1]);
      stage.map.setCollisionByExclusion([-1, 4], true, true, 'decor');
      walls.setCollision(1, false);
      teleport(400, 0);
      const all = (layer, read) => [...new Set(layer.getTilesWithin().flatMap((t) => (t.index < 0 ? [] : read(t))))];
      return [
        all(ground, ({ tint, collides }) => [tint, collides]),
        all(ground, ({ hasInterestingFace }) => hasInterestingFace).sort(),
        all(walls, ({ tint, collides }) => [tint, collides]),
        dungeon.save().level.tiles,
        [4, 5].map((index) => decor.putTileAt(index, 0, 0).collides),
      ];
    });
    expect(result).toEqual([[0x8080ff, true], [false, true], [0xffffff, false], [], [false, true]]);
  });

  test('the last tile of a sheet with no right or bottom margin can be put', async () => {
    await start();
    const colour = await tab.run(() => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 34, height: 34 });
      Object.assign(canvas.getContext('2d'), { fillStyle: '#f0f' }).fillRect(18, 18, 16, 16);
      game.textures.addImage('tight', canvas);
      const theme = Dungeon.defineTheme({ sheet: { key: 'tight', margin: 1, spacing: 1 }, terrain: { floor: 0 } });
      showAscii(['@.'], { theme }).layers.decor.putTileAt(3, 1, 0);
      return colourAt({ x: 24, y: 8 });
    });
    expect(colour).toEqual([255, 0, 255]);
  });

  test.each(['ground', 'walls', 'decor', 'overhead'])(
    'the game goes on when it destroys the %s layer',
    async (name) => {
      await start();
      const result = await tab.run((name) => {
        const stage = dungeon.generate({ generator: 'town', seed: 2, fog: true });
        addHero();
        stage.map.destroyLayer(name);
        const { interior } = stage.level.rooms.find(({ kind }) => kind === 'building');
        teleport(interior.x + 1, interior.y + 1);
        step(1, true);
        const seen = [stage.map.layers.length, stage.tileAt(interior, name), stage.tileAt(interior, 'overhead')];
        dungeon.generate({ generator: 'cave', seed: 1, stream: true }).map.destroyLayer(name);
        teleport(300, 0);
        step(1, true);
        return [...seen, scene.children.list.filter((child) => child.isTilemap).length];
      }, name);
      expect(result).toEqual([3, null, null, 3]);
    },
  );

  test("a tile's physics can be assigned, and a stage that has been replaced has no tiles", async () => {
    await start({ physics: 'matter' });
    const result = await tab.run(() => {
      const stage = showAscii(['@#']);
      const tile = Object.assign(stage.tileAt({ x: 1, y: 0 }), { physics: { isOwn: true } });
      dungeon.generate({ seed: 1 });
      return [tile.physics, stage.tileAt({ x: 1, y: 0 }), stage.tileAt({ x: 0, y: 0 }, 'ground')];
    });
    expect(result).toEqual([{ isOwn: true }, null, null]);
  });
});
