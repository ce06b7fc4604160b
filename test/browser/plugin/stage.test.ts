import { pluginTests, RENDERERS } from './harness';

pluginTests((tab) => {
  test.each(RENDERERS)('the first example plays on %s', async (renderer) => {
    await tab.start({ renderer });
    const name = await tab.run(() => {
      const { level } = dungeon.generate({ generator: 'town', seed: 'oakvale' });
      addHero();
      dungeon.on('talk', (npc) => (window.said = npc.data.name));
      const npc = level.entities.find((e) => e.kind === 'npc' && level.isWalkable(e.x, e.y + 1));
      teleport(npc.x, npc.y + 1);
      return npc.data.name;
    });
    await tab.hold('ArrowUp', 6);
    expect(name).toMatch(/\w/);
    expect(await tab.run(() => [said, hero.texture.key, hero.width])).toEqual([name, 'dungeon-hero', 16]);
  });

  test.each(RENDERERS)('a bare call draws a level on %s, with no physics and no pixelArt', async (renderer) => {
    await tab.start({ renderer, physics: 'none', pixelArt: false });
    const shown = await tab.run(() => {
      const { level, spawn } = dungeon.generate();
      const colours = new Set(new Uint32Array(drawFrame().data.buffer));
      return [level.config.generator, scene.cameras.main.worldView.contains(spawn.x, spawn.y), colours.size > 8];
    });
    expect(shown).toEqual(['rooms', true, true]);
  });

  test('every generator gives real layers that match its level, with a sprite for each entity', async () => {
    await tab.start();
    const results = await tab.run(() =>
      Object.keys(Dungeon.builtInGenerators).map((generator) => {
        const stage = dungeon.generate({ generator, seed: 3, width: 48, height: 40 });
        const { level, layers, map, sprites } = stage;
        step();
        const depths = scene.children.list.map(({ depth }) => depth);
        const isHidden = ({ variant, x, y }) => variant === 'secret' || level.roomAt(x, y)?.name === 'crackedWall';
        return {
          faults: faults(),
          isReal: map instanceof Engine.Tilemaps.Tilemap && layers.walls instanceof Engine.Tilemaps.TilemapLayer,
          bounds: [map.widthInPixels, scene.physics.world.bounds.bottom, scene.cameras.main.getBounds().right],
          unshown: level.entities.filter((entity) => !isHidden(entity)).length - sprites.length,
          misplaced: sprites.filter((sprite) => !level.entitiesAt(sprite.x >> 4, sprite.y >> 4).includes(sprite.entity))
            .length,
          inRange: Math.min(...depths) >= Dungeon.DEPTH.min && Math.max(...depths) <= Dungeon.DEPTH.max,
        };
      }),
    );
    const good = { faults: [], isReal: true, bounds: [768, 640, 768], unshown: 0, misplaced: 0, inRange: true };
    expect(results.length).toBeGreaterThan(4);
    expect(results).toEqual(results.map(() => good));
  });

  test('on a crowded floor, far sprites wait until a camera nears them or the game asks', async () => {
    await tab.start();
    const counts = await tab.run(() => {
      const stage = dungeon.generate({ seed: 1, width: 200, height: 200 });
      const drawn = stage.level.entities.filter((entity) => stage.painter.spriteOf(entity));
      const shown = () => new Set(scene.children.list.map(({ entity }) => entity));
      const isFew = shown().size < drawn.length / 4;
      const cameras = [scene.cameras.main.centerOn(400, 400), scene.cameras.add().centerOn(2000, 900)];
      step(1, true);
      const inView = drawn.filter(({ x, y }) => cameras.some(({ worldView }) => worldView.contains(x * 16, y * 16)));
      const missing = inView.filter((entity) => !shown().has(entity));
      const far = drawn.find((entity) => !shown().has(entity));
      return [
        isFew,
        inView.length > 5,
        missing,
        stage.spriteOf(far).entity === far,
        drawn.length - stage.sprites.length,
      ];
    });
    expect(counts).toEqual([true, true, [], true, 0]);
  });

  test('tiles and collision follow edits', async () => {
    await tab.start();
    const found = await tab.run(() => {
      const { level } = dungeon.generate({ seed: 1, width: 30, height: 20 });
      const random = new Dungeon.Random('edits');
      const cell = () => ({ x: random.int(0, 29), y: random.int(0, 19) });
      for (let round = 0; round < 120; round++) {
        const { x, y } = cell();
        level.setTerrain(x, y, ['wall', 'floor', 'water', 'tree'][round % 4]);
        level.add({ kind: ['chest', 'door', 'door'][round % 3], variant: round % 3 === 1 ? 'secret' : '', ...cell() });
        level.move(random.pick(level.entities), cell());
        level.remove(random.pick(level.entities));
      }
      step();
      return faults();
    });
    expect(found).toEqual([]);
  });

  test('sprites follow the level, and the level follows sprites', async () => {
    await tab.start();
    const seen = await tab.run(() => {
      const stage = showAscii(['#######', '#@....#', '#######']);
      const { level } = stage;
      const slime = level.add({ kind: 'monster', variant: 'slime', x: 2, y: 1 });
      const [sprite] = stage.sprites;
      const seen = [sprite.entity === slime, sprite.x];
      level.move(slime, 4, 1);
      seen.push(sprite.x);
      sprite.x = 50;
      step();
      seen.push(slime.x, sprite.x);
      level.remove(slime);
      seen.push(sprite.active, stage.sprites.length);
      stage.spriteOf(level.add({ kind: 'monster', x: 3, y: 1 })).destroy();
      step();
      return [...seen, level.entities.length];
    });
    expect(seen).toEqual([true, 40, 72, 3, 50, false, 0, 0]);
  });

  test("a sprite's frames take turns at the theme's rate", async () => {
    await tab.start();
    const changes = await tab.run(() => {
      addColours('art', ['#f00', '#0f0']);
      const theme = Dungeon.defineTheme({
        extends: 'castle',
        sheet: 'art',
        entities: { monster: { frame: [0, 1], frameRate: 5 } },
      });
      const [sprite] = showAscii(['@m'], { theme }).sprites;
      const frames = Array.from({ length: 126 }, () => (step(), sprite.frame.name));
      return frames.filter((frame, at) => at > 0 && frame !== frames[at - 1]).length;
    });
    expect(changes).toBe(10);
  });

  test('whoever stands lower is drawn in front, and flat things lie under everyone', async () => {
    await tab.start();
    const order = await tab.run(() => {
      const stage = showAscii(['#####', '#...#', '#@n.#', '#..>#', '#####']);
      addHero();
      const [npc, stairs] = stage.sprites;
      return [1, 3].map((y) => {
        teleport(2, y);
        const named = { hero, npc, stairs, decor: stage.layers.decor, overhead: stage.layers.overhead };
        return Object.keys(named)
          .sort((a, b) => named[a].depth - named[b].depth)
          .join();
      });
    });
    expect(order).toEqual(['decor,stairs,hero,npc,overhead', 'decor,stairs,npc,hero,overhead']);
  });

  test("a stage's Tiles read and change just as Phaser's own do", async () => {
    await tab.start();
    const [ours, stock] = await tab.run(() => {
      const { layers } = showAscii(['###', '#@#', '###']);
      const tile = layers.ground.getTileAt(1, 1);
      const model = new Engine.Tilemaps.Tile(tile.layer, tile.index, 1, 1, 16, 16);
      const names = [...Object.keys(model), 'alpha', 'flipX', 'collides'].filter((name) => !/layer|Context/.test(name));
      const read = (each) => JSON.stringify(names.map((name) => each[name]));
      return [tile, model].map((each) => {
        const before = read(each);
        each.setCollision(true, false, true, false, false).setAlpha(0.5).setSize(20, 24, 20, 24);
        each.properties.lava = each.physics.isHot = true;
        return [each instanceof Engine.Tilemaps.Tile, before, read(each), layers.walls.getTileAt(0, 0).properties.lava];
      });
    });
    expect(ours).toEqual(stock);
    expect(ours[3]).toBe(undefined);
  });

  test("Phaser's own putTileAt makes a wall that collides", async () => {
    await tab.start();
    const collides = await tab.run(() => {
      const stage = showAscii(['#####', '#@..#', '#####']);
      return stage.layers.walls.putTileAt(stage.tileAt({ x: 2, y: 0 }).index, 2, 1).collides;
    });
    expect(collides).toBe(true);
  });

  test('a level smaller than the view is shown in its middle', async () => {
    await tab.start();
    const middle = await tab.run(() => {
      showAscii(['######', '#@...#', '######']);
      drawFrame();
      return [scene.cameras.main.worldView.centerX, scene.cameras.main.worldView.centerY];
    });
    expect(middle).toEqual([48, 24]);
  });

  test("a game's own generator is known to every scene, and can be walked", async () => {
    await tab.start();
    await tab.run(() => {
      const carve = (draft) => draft.fill({ x: 1, y: 7, width: draft.width - 2, height: 1 }, 'floor');
      game.scene.add('boot', {}, true).dungeon.register(Dungeon.defineGenerator({ name: 'gallery', carve }));
      dungeon.generate({ generator: 'gallery', seed: 1, width: 20, height: 15 });
      listen();
      addHero();
    });
    await tab.hold('ArrowLeft', 150);
    await tab.hold('ArrowRight', 150);
    const [log, stairs] = await tab.run(() => [log, dungeon.stage.level.stairs]);
    expect(log).toContain(`exit ${stairs.x},7`);
  });

  test('bad input is refused by name, and leaves the stage as it was', async () => {
    await tab.start();
    const { messages, before, after, isSame } = await tab.run(() => {
      const stage = dungeon.generate({ seed: 1 });
      addHero();
      dungeon.spawnWith('npc', () => 7);
      step();
      const before = census();
      const unloaded = Dungeon.defineTheme({ extends: 'castle', sheet: 'nowhere', terrain: { floor: 0 } });
      const messages = [
        () => dungeon.generate({ generator: 'twon' }),
        () => dungeon.generate({ widht: 40 }),
        () => dungeon.generate({ width: NaN }),
        () => dungeon.generate({ height: 30.5 }),
        () => dungeon.generate({ width: 100000 }),
        () => dungeon.generate({ theme: unloaded }),
        () => dungeon.generate({ theme: 'casle' }),
        () => dungeon.generate({ fog: { radius: -1 } }),
        () => dungeon.generate({ generator: 'town' }),
        () => dungeon.generate('town'),
        () => dungeon.show({}),
        () => dungeon.show(stage.level, { thme: 'cave' }),
        () => dungeon.track(undefined),
        () => dungeon.track(hero, { door: false }),
        () => dungeon.collide(3),
        () => dungeon.on('tlak', () => {}),
        () => dungeon.register({}),
        () => dungeon.generate({ fogOfWar: true }),
        () => dungeon.play({ places: { keep: {} } }, { fog: true }),
        () => dungeon.addMinimap({ width: 1e6 }),
      ].map(refusal);
      step();
      return { messages, before, after: census(), isSame: dungeon.stage === stage && stage.layers.walls.visible };
    });
    const names =
      'twon widht width height width nowhere casle radius npc town Level thme track door collide tlak register fogOfWar.*roofs third width';
    expect(messages).toEqual(names.split(' ').map((name) => expect.stringMatching(`^DungeonError: .*${name}`)));
    // The town's art stays, as it would after a call that worked.
    expect({ ...after, textures: 0, animations: 0 }).toEqual({ ...before, textures: 0, animations: 0 });
    expect(isSame).toBe(true);
  });

  test('a roof hides a building until the player steps in', async () => {
    await tab.start();
    const roofed = await tab.run(() => {
      const stage = dungeon.generate({ generator: 'town', seed: 2 });
      addHero();
      const [first, second] = stage.level.rooms
        .filter(({ kind }) => kind === 'building')
        .map((room) => Dungeon.freeCellsOf(stage.level, room)[0]);
      const roofs = () => [first, second].map((cell) => !!dungeon.stage.tileAt(cell, 'overhead'));
      const seen = [first, second, stage.level.start].map(({ x, y }) => (teleport(x, y), roofs()));
      dungeon.show(stage.level, { roofs: false });
      return [...seen, roofs()];
    });
    expect(roofed.map(String)).toEqual(['false,true', 'true,false', 'true,true', 'false,false']);
  });

  test('NPCs wander near home, and keep clear of a doorway even once its door is gone', async () => {
    await tab.start();
    const visited = await tab.run(() => {
      const { level } = showAscii(
        ['##########', '#........#', '#..n.....#', '#........#', '###.######', '#@.......#', '##########'],
        { wander: true },
      );
      const [npc] = level.entities;
      const visited = new Set();
      for (let frame = 0; frame < 20000; frame++) {
        step();
        visited.add(`${npc.x},${npc.y}`);
      }
      return [...visited].map((cell) => cell.split(',').map(Number));
    });
    expect(visited.length).toBeGreaterThan(8);
    expect(visited.filter(([x, y]) => y > 3 || (x === 3 && y === 3) || Math.abs(x - 3) + Math.abs(y - 2) > 3)).toEqual(
      [],
    );
  });
});
