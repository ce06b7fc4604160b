import { pluginTests, RENDERERS } from './harness';

pluginTests((tab, version) => {
  const start = async (config) => {
    await tab.start({ backgroundColor: '#ff00ff', ...config });
    await tab.run(() => {
      addColours('plain', ['#f00', '#0f0', '#f00', '#0f0', '#f00']);
      window.theme = Dungeon.defineTheme({ sheet: 'plain', terrain: { floor: 1, wall: 3 } });
      window.addWalker = () => dungeon.track((window.hero = scene.add.zone(0, 0)));
      /** How many pixels of a frame pass a test of their red, green and blue. */
      window.count = (passes, { data } = drawFrame()) => {
        let count = 0;
        for (let at = 0; at < data.length; at += 4) count += passes(data[at], data[at + 1], data[at + 2], at / 4);
        return count;
      };
      window.notGreen = () => count((red, green, blue) => red > 8 || blue > 8 || green < 247);
    });
  };

  describe.each(RENDERERS)('%s', (renderer) => {
    test.each([true, false])('no grid shows at any zoom or angle (pixelArt: %s)', async (pixelArt) => {
      await start({ renderer, pixelArt });
      const flawed = await tab.run(() => {
        dungeon.generate({ generator: 'cave', seed: 1, stream: true, populate: false, stairsUp: false, theme });
        const views = [0.7, 1.1, 1.3, 1.5, 1.7, 2.2].flatMap((zoom) => [300.3, -9000.5].map((at) => [zoom, 0, at]));
        return [...views, [1, 45, 0], [1.3, 90, 0], [2, -20, 77]].flatMap(([zoom, angle, at]) => {
          scene.cameras.main.setZoom(zoom).setAngle(angle).centerOn(at, at);
          for (const sprite of (step(), dungeon.stage.sprites)) sprite.setVisible(false);
          const flaws = notGreen();
          return flaws ? `${zoom} ${angle} ${at}: ${flaws}` : [];
        });
      });
      expect(flawed).toEqual([]);
    });

    test('the built-in art shows no grid either: zoomed, nothing comes between its tiles', async () => {
      await start({ renderer, pixelArt: false });
      const isSmoothed = version === 4 && renderer === 'WEBGL';
      const strays = await tab.run((isSmoothed) => {
        const { level } = showAscii(Array(40).fill(','.repeat(40)), { theme: 'forest' });
        const colours = new Set(new Uint32Array(Tiled.toPixels(level, 'forest').data.buffer));
        const bytesOf = (colour) => [0, 8, 16].map((shift) => (colour >> shift) & 255);
        // A smoothed pixel on the edge between two tiles has four samples, each from one tile or the other.
        const own = isSmoothed ? [...colours].map(bytesOf) : [];
        const mixes = own.flatMap((a) =>
          own.flatMap((b) => [1, 2].map((share) => a.map((byte, at) => byte + ((b[at] - byte) * share) / 4))),
        );
        const isMix = (bytes) => mixes.some((mix) => mix.every((byte, at) => Math.abs(byte - bytes[at]) <= 1));
        return [1.1, 1.3, 1.7, 2.2].map((zoom) => {
          scene.cameras.main.setZoom(zoom).centerOn(300.3, 300.6);
          const pixels = new Uint32Array(drawFrame().data.buffer);
          return pixels.filter((colour) => !colours.has(colour) && !isMix(bytesOf(colour))).length;
        });
      }, isSmoothed);
      expect(strays).toEqual([0, 0, 0, 0]);
    });

    test('a turned camera is filled on a whole level too, and the minimap stays upright in its corner', async () => {
      await start({ renderer });
      const [flaws, ...boxes] = await tab.run(() => {
        showAscii(Array(80).fill('.'.repeat(80)), { theme });
        const camera = scene.cameras.main.centerOn(640, 640).setAngle(45);
        const flaws = notGreen();
        dungeon.addMinimap({ width: 20, height: 10, colours: { border: 0x0000ff } });
        const boxOfMinimap = ([angle, zoom]) => {
          const places = [];
          camera.setAngle(angle).setZoom(zoom);
          count(
            (red, green, blue, at) => blue > 250 && red < 5 && places.push({ x: at % 320, y: Math.floor(at / 320) }),
          );
          const { x, y, width, height } = Engine.Geom.Rectangle.FromPoints(places);
          return [x, y, width + 1, height + 1].join();
        };
        return [
          flaws,
          ...[
            [0, 1],
            [45, 1],
            [-100, 2],
          ].map(boxOfMinimap),
        ];
      });
      expect([flaws, boxes]).toEqual([0, Array(3).fill('272,8,40,20')]);
    });

    test('on a streamed level each camera gets its tiles, sprites and edits, however far apart they are', async () => {
      await start({ renderer });
      const result = await tab.run(() => {
        const stage = dungeon.generate({ generator: 'cave', seed: 1, stream: true, populate: false, theme });
        addWalker();
        scene.cameras.main.setSize(160, 240);
        const second = scene.cameras.add(160, 0, 160, 240);
        const bare = [200, 900, 950, -80_000].map((at) => {
          second.centerOn(at, at);
          hero.x += 40;
          return count((red, green, blue) => red === 255 && green === 0 && blue === 255);
        });
        const monster = stage.level.add({ kind: 'monster', x: -5000, y: -5000 });
        stage.level.editTiles({ x: -5002, y: -5000 }, { overhead: { sheet: 'plain', index: 0 } });
        const red = count((red, green, blue, at) => red === 255 && green === 0 && at % 320 >= 160);
        const hadSprite = !!stage.spriteOf(monster);
        scene.cameras.remove(second);
        step();
        return [bare, red, hadSprite, !!stage.spriteOf(monster), stage.window.width < 40];
      });
      expect(result).toEqual([[0, 0, 0, 0], 256, true, false, true]);
    });

    test('fog covers what a second camera shows, once', async () => {
      await start({ renderer });
      const counts = await tab.run(() => {
        const stage = dungeon.generate({ generator: 'cave', seed: 1, stream: true, populate: false, theme, fog: true });
        addWalker();
        scene.cameras.main.setSize(160, 240);
        scene.cameras.add(160, 0, 160, 240).centerOn(9000, 0);
        const unseen = count((red, green, blue, at) => at % 320 >= 160 && `${[red, green, blue]}` === '12,10,20');
        stage.level.reveal({ x: 562, y: 0 });
        return [unseen, count((red, green, blue, at) => at % 320 >= 160 && green > 95 && green < 110)];
      });
      expect(counts).toEqual([160 * 240, 160 * 240]);
    });

    test.each(['ignore', 'hideFrom'])('a HUD camera draws nothing of the stage after %s', async (way) => {
      await start({ renderer });
      const drawn = await tab.run((way) => {
        const config = { generator: 'rooms', seed: 1, stream: true, fog: true };
        dungeon.generate(config);
        addHero();
        const hud = scene.cameras.add().setZoom(2);
        if (way === 'ignore') hud.ignore(scene.children.list);
        else dungeon.hideFrom(hud);
        const changes = [() => step(3), () => scene.cameras.main.setZoom(0.5)];
        if (way === 'hideFrom') {
          changes.push(() => dungeon.stage.level.add({ kind: 'npc', ...dungeon.stage.level.start }));
          changes.push(() => dungeon.generate({ ...config, fog: false }));
          changes.push(() => dungeon.collide(scene.add.sprite(hero.x, hero.y, 'dungeon-hero')));
        }
        return changes.map((change) => {
          change();
          hud.centerOn(hero.x, hero.y);
          step(1, true);
          // Phaser's own `ignore` cannot know of the sprites that are made after it.
          return scene.children.list.filter((child) => child.willRender(hud) && (way === 'hideFrom' || !child.entity))
            .length;
        });
      }, way);
      expect(drawn).toEqual(drawn.map(() => 0));
    });
  });

  test('a camera gets its tiles while it eases, has a dead zone, is moved late or is in a paused scene', async () => {
    await start({});
    const bare = await tab.run(() => {
      dungeon.generate({ generator: 'cave', seed: 1, stream: true, populate: false, theme });
      addWalker();
      const target = { x: 0, y: 0 };
      const second = scene.cameras.add(160, 0, 160, 240);
      scene.cameras.main.setSize(160, 240);
      const changes = [
        () => second.startFollow(target, false, 0.1, 0.1),
        () => second.setDeadzone(40, 40),
        () => second.setLerp(1),
        () => scene.events.on('postupdate', () => (target.y += 200)),
        () => (scene.scene.pause(), step(), scene.cameras.main.setZoom(0.3)),
      ];
      const countBare = () => count((red, green, blue) => red === 255 && green === 0 && blue === 255);
      return changes.map((change) => {
        change();
        target.x += 5000;
        return countBare() + countBare();
      });
    });
    expect(bare).toEqual([0, 0, 0, 0, 0]);
  });

  test('a camera that shows more than 512 x 512 cells gets the middle of its view', async () => {
    await start({});
    const result = await tab.run(() => {
      const stage = dungeon.generate({ generator: 'cave', seed: 1, stream: true, populate: false, theme });
      const second = scene.cameras.add().setZoom(0.001).centerOn(16_000, 0);
      step();
      const { x, y, width, height } = stage.tiles.windowOf(second).box;
      return [width * height <= 512 * 512, x < 755, x + width > 1245, y < -245, y + height > 245];
    });
    expect(result).toEqual(Array(5).fill(true));
  });

  test('hideFrom refuses what is not a camera, and does not pass to a camera that is added later', async () => {
    await tab.start();
    const result = await tab.run(() => {
      const { layers } = dungeon.generate({ seed: 1 });
      const hud = scene.cameras.add();
      dungeon.hideFrom(hud);
      scene.cameras.remove(hud);
      const next = scene.cameras.add();
      step(1, true);
      return [layers.walls.willRender(next), refusal(() => dungeon.hideFrom({}))];
    });
    expect(result).toEqual([true, expect.stringMatching(/^DungeonError: hideFrom/)]);
  });
});
