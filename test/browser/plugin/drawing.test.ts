import { pluginTests, RENDERERS } from './harness';

pluginTests((tab) => {
  describe.each(RENDERERS)('%s', (renderer) => {
    test('a town on screen is, pixel for pixel, what the rasteriser without an engine draws', async () => {
      await tab.start({ renderer, width: 480, height: 480 });
      const wrong = await tab.run(() => {
        const { level, sprites } = dungeon.generate({ generator: 'town', seed: 1, width: 30, height: 30 });
        for (const sprite of sprites) sprite.setVisible(false);
        const expected = Tiled.toPixels(level, undefined, { sprites: false, roofs: true }).data;
        return drawFrame().data.filter((byte, at) => Math.abs(byte - expected[at]) > 2).length;
      });
      expect(wrong).toBe(0);
    });

    test.each(['crypt', 'sewer', 'ice', 'volcanic'])('so is a floor with features in the theme %s', async (theme) => {
      await tab.start({ renderer, width: 640, height: 640 });
      const [wrong, ascii] = await tab.run((theme) => {
        const { level, sprites } = dungeon.generate({ seed: 1, width: 40, height: 40, theme });
        for (const sprite of sprites) sprite.setVisible(false);
        const expected = Tiled.toPixels(level, theme, { sprites: false }).data;
        // An animated tile goes by the clock.
        const painter = new Dungeon.Painter(level, theme);
        const layers = painter.paint(level.bounds);
        const cellOf = (pixel) => Math.floor(pixel / 640 / 16) * 40 + ((pixel % 640) >> 4);
        const isStill = (pixel) => !layers.some((tiles) => painter.animations.has(tiles[cellOf(pixel)]));
        const isWrong = (byte, at) => Math.abs(byte - expected[at]) > 2 && isStill(at >> 2);
        return [drawFrame().data.filter(isWrong).length, level.toAscii()];
      }, theme);
      expect(ascii).toMatch(/[~;^]/);
      expect(wrong).toBe(0);
    });

    test('without pixelArt, tiles neither bleed nor show gaps at a fractional scroll', async () => {
      await tab.start({ renderer, pixelArt: false, backgroundColor: '#0000ff' });
      const colours = await tab.run(() => {
        addColours('plain', ['#f00', '#0f0', '#f00']);
        const theme = Dungeon.defineTheme({ sheet: 'plain', terrain: { floor: 1, wall: 0 } });
        showAscii(Array(40).fill('.'.repeat(40)), { theme });
        return [1, 2, 3].map((zoom) => {
          scene.cameras.main.setZoom(zoom).centerOn(300.3, 300.6);
          return [...new Set(new Uint32Array(drawFrame().data.buffer))];
        });
      });
      expect(colours).toEqual(Array(3).fill([0xff00ff00]));
    });

    test("a piece's painted tiles are drawn as painted, with each of Tiled's eight flips", async () => {
      await tab.start({ renderer });
      const marks = await tab.run(() => {
        addSheet('art', 1, (pen) => {
          pen.fillRect(0, 0, 16, 16);
          Object.assign(pen, { fillStyle: '#f0f' }).fillRect(4, 0, 4, 4);
        });
        const sheet = {
          name: 'art',
          image: 'art.png',
          imageWidth: 16,
          imageHeight: 16,
          tileWidth: 16,
          tileHeight: 16,
          margin: 0,
          spacing: 0,
        };
        const level = Dungeon.levelFromAscii('........');
        for (let flips = 0; flips < 8; flips++) {
          level.grid.paint.set(flips, [
            { sheet, index: 0, flipX: !!(flips & 1), flipY: !!(flips & 2), flipDiagonal: !!(flips & 4) },
          ]);
        }
        dungeon.show(level);
        const frame = drawFrame();
        const quarters = Array.from({ length: 16 }, (_, at) => [at % 4, at >> 2]);
        const isMark = (cell, [x, y]) =>
          `${colourAt({ x: cell * 16 + x * 4 + 2, y: y * 4 + 2 }, frame)}` === '255,0,255';
        return Array.from({ length: 8 }, (_, cell) => `${quarters.filter((quarter) => isMark(cell, quarter))}`);
      });
      // The diagonal flip swaps x and y, and comes first.
      expect(marks).toEqual(['1,0', '2,0', '1,3', '2,3', '0,1', '3,1', '0,2', '3,2']);
    });

    test('tiles from two sheets of 24 pixels are drawn, and animated ones take turns', async () => {
      await tab.start({ renderer });
      const seen = await tab.run(() => {
        addColours('land', ['#f00', '#0f0'], 24);
        addColours('sea', ['#00f', '#0ff'], 24);
        const water = { sheet: 'sea', tiles: Dungeon.animated([0, 1], 10) };
        const theme = Dungeon.defineTheme({ tileSize: 24, sheet: 'land', terrain: { wall: 0, floor: 1, water } });
        const stage = showAscii(['#@~'], { theme });
        const seen = [new Set(), new Set(), new Set()];
        for (let round = 0; round < 4; round++, step(2)) {
          const frame = drawFrame();
          seen.forEach((colours, x) => colours.add(`${colourAt(stage.toWorld({ x, y: 0 }), frame)}`));
        }
        return [seen.map((colours) => [...colours].sort()), stage.spawn, scene.add.sprite(0, 0, 'dungeon-hero').width];
      });
      expect(seen).toEqual([[['255,0,0'], ['0,255,0'], ['0,0,255', '0,255,255']], { x: 36, y: 12 }, 24]);
    });
  });

  test("cutting sprites from a game's image leaves the image as it was", async () => {
    await tab.start();
    const sizes = await tab.run(() => {
      addColours('art', ['#f00', '#0f0', '#00f']);
      const theme = Dungeon.defineTheme({ sheet: 'art', terrain: { wall: 0, floor: 1 }, entities: { door: 2 } });
      const { level } = dungeon.generate({ theme, seed: 1, passageWidth: 2 });
      const stage = dungeon.show(level, { theme });
      const doors = stage.sprites.filter(({ entity }) => entity.kind === 'door');
      const sizes = new Set(doors.map((door) => `${door.entity.data.axis} ${door.displayWidth} ${door.displayHeight}`));
      return [scene.add.image(0, 0, 'art').width, stage.map.tilesets[0].total, [...sizes].sort()];
    });
    expect(sizes).toEqual([48, 3, ['x 32 16', 'y 16 32']]);
  });

  test("a theme's minWall reaches the generator, in a world too", async () => {
    await tab.start();
    const walls = await tab.run(() => {
      const theme = Dungeon.defineTheme({ extends: 'castle', minWall: { width: 2, height: 3 } });
      return [
        dungeon.generate({ theme }),
        dungeon.generate({ theme, minWall: { width: 3, height: 1 } }),
        dungeon.play({ places: { keep: { theme } } }),
        dungeon.play({ places: { keep: {} } }, undefined, { theme }),
      ].map(({ level }) => `${level.config.minWall.width} x ${level.config.minWall.height}`);
    });
    expect(walls).toEqual(['2 x 3', '3 x 3', '2 x 3', '2 x 3']);
  });

  test('a theme with only walls and a floor gets no features, in a world too', async () => {
    await tab.start();
    const floors = await tab.run(() => {
      addColours('plain', ['#f00', '#0f0']);
      const theme = Dungeon.defineTheme({ sheet: 'plain', terrain: { floor: 1, wall: 0 } });
      const keep = { generator: 'cave', theme };
      return [dungeon.generate(keep), dungeon.play({ places: { keep } })].map(({ level }) => level.toAscii());
    });
    for (const floor of floors) expect(floor).not.toMatch(/[~;^'"=-]/);
  });

  test('a preview labels the tiles of a theme, can be dragged, and goes with its stage', async () => {
    await tab.start();
    const [before, ink] = await tab.run(() => {
      addColours('plain', Array(12).fill('#080'));
      const theme = Dungeon.defineTheme({ sheet: 'plain', terrain: { floor: [0, 1], wall: 2 } });
      window.plain = () => (dungeon.show(Dungeon.levelFromAscii('#.'), { theme }), step(), census());
      const before = plain();
      dungeon.preview(theme);
      return [before, drawFrame().data.filter((byte, at) => at % 4 === 0 && byte > 200).length];
    });
    await tab.page.mouse.move(200, 100);
    await tab.page.mouse.down();
    await tab.page.mouse.move(150, 100);
    await tab.page.mouse.up();
    expect(ink).toBeGreaterThan(200);
    expect(await tab.run(() => scene.cameras.main.scrollX)).toBe(50);
    expect(await tab.run(() => plain())).toEqual(before);
  });
});
