import { ENGINES, pluginTests } from './harness';

const CORNER = ['######', '#..###', '#.@###', '###..#', '###..#', '######'];

pluginTests((tab) => {
  describe.each(ENGINES)('%s', (physics) => {
    beforeEach(() => tab.start({ physics }));

    test.each(['L', '#'])('a monster cannot shove an idle hero into or through a %s', async (glyph) => {
      const farthest = await tab.run((glyph) => {
        const shove = (speed, isInUpdate) => {
          showAscii(['#########', `#..@${glyph}...#`, '#########']);
          const [hero, monster] = [3, 1].map((x) => addBody({ x, y: 1 }));
          dungeon.track(hero).collide(monster);
          const collide = () => scene.physics?.collide(hero, monster);
          if (isInUpdate) scene.events.on('update', collide);
          else scene.physics?.add.collider(hero, monster);
          let farthest = 0;
          for (let frame = 0; frame < 150; frame++, step()) {
            monster.go(speed, 0);
            if (frame > 90) hero.go(120, 0);
            farthest = Math.max(farthest, hero.x);
          }
          scene.events.off('update', collide);
          for (const sprite of [hero, monster]) sprite.destroy();
          return farthest;
        };
        return [shove(60), shove(60, true), shove(900), shove(900, true)];
      }, glyph);
      expect(farthest).toEqual(Array(4).fill(expect.closeTo(56, 3)));
    });

    test('a hero on whose cell something solid appears is put out of it, on their own side of a lock', async () => {
      const cells = await tab.run(() => {
        const edits = [
          (level) => level.setTerrain(4, 1, 'wall'),
          (level) => level.add({ kind: 'prop', x: 4, y: 1 }),
          (level) => [2, 3, 4].forEach((x) => level.setTerrain(x, 1, 'wall')),
        ];
        dungeon.track((window.hero = addBody({ x: 4, y: 1 })));
        return edits.map((edit) => {
          edit(showAscii(['########', '#...@L.#', '########']).level);
          for (let frame = 0; frame < 30; frame++, step()) hero.go(120, 0);
          return Math.round(hero.x);
        });
      });
      expect(cells).toEqual([56, 56, 24]);
    });

    test('a body that is nudged just as a wall closes on it crosses neither a lock nor the edge of the map', async () => {
      const cells = await tab.run(() =>
        [
          [24, 0],
          [0, 14],
          [-16, 0],
        ].map(([across, down]) => {
          const { level } = showAscii(['@..L..']);
          const body = addBody({ x: 2, y: 0 }, 4).setX(45);
          dungeon.collide(body);
          step();
          level.setTerrain(2, 0, 'wall');
          body.setPosition(body.x + across, body.y + down);
          step(2);
          const cell = [body.x >> 4, body.y >> 4];
          body.destroy();
          return cell;
        }),
      );
      expect(cells).toEqual(Array(3).fill([1, 0]));
    });

    test.each([
      [4, 300],
      [12, 900],
      [1, 6000],
    ])('a body of %i px at %i px/s does not cross where two walls meet at a corner', async (size, speed) => {
      const crossed = await tab.run(
        ([rows, size, speed]) => {
          showAscii(rows);
          return [-1, -0.5, 0, 0.5, 1].filter((offset) => {
            const bolt = addBody({ x: 2, y: 2 }, size);
            dungeon.collide(bolt.setX(bolt.x + offset));
            for (let frame = 0; frame < 20; frame++, step()) bolt.go(speed, speed);
            const hasCrossed = bolt.x > 48 || bolt.y > 48;
            bolt.destroy();
            return hasCrossed;
          });
        },
        [CORNER, size, speed],
      );
      expect(crossed).toEqual([]);
    });

    test("a body of any speed bounces, and sets off the game's own callback at a wall and at a door", async () => {
      const hits = await tab.run(() => {
        const { layers } = showAscii(['##########', '#@...#...#', '#....+...#', '##########']);
        return [1, 2].flatMap((y) =>
          [200, 4000].map((speed) => {
            const ball = addBody({ x: 1, y }, 4).setBounce(1);
            let calls = 0;
            if (scene.matter) ball.setOnCollide(() => calls++);
            else scene.physics.add.collider(ball, layers.walls, () => calls++);
            dungeon.collide(ball.go(speed, 0));
            for (let frame = 0; frame < 30 && !calls; frame++) step();
            const hit = [calls, Math.round(ball.x), Math.sign(ball.body.velocity.x)];
            ball.destroy();
            return hit;
          }),
        );
      });
      expect(hits).toEqual(Array(4).fill([1, 78, -1]));
    });

    test('a body that is moved by hand or by a tween stops at a wall, but may be sent anywhere', async () => {
      const stops = await tab.run(() => {
        showAscii(['##########', '#@..#....#', '##########']);
        dungeon.track((window.hero = addBody({ x: 1, y: 1 })));
        for (let frame = 0; frame < 30; frame++, step()) hero.x += 5;
        const stops = [hero.x];
        const tween = scene.tweens.add({ targets: hero, x: 120, duration: 100 });
        step(12);
        stops.push(hero.x, tween.isDestroyed());
        teleport(7, 1);
        return [...stops, hero.x];
      });
      expect(stops).toEqual([56, 56, true, 120]);
    });

    test('random bodies, speeds, frame rates, shoves and edits never put a body in or beyond what blocks', async () => {
      const { found, frames, pressed } = await tab.run(() => {
        const found = [];
        let [frames, pressed] = [0, 0];
        for (let seed = 0; seed < 40 && found.length === 0; seed++) {
          const random = new Dungeon.Random(`bodies ${seed}`);
          // Two halves, parted by a thin diagonal of walls, water, locks and furniture that is never edited.
          const isFence = (x, y) => x + y === 13;
          const glyphAt = (x, y) => random.pick(isFence(x, y) ? '##~L&' : `${'.'.repeat(14)}#&`);
          const rows = Array.from({ length: 14 }, (_, y) => Array.from({ length: 14 }, (_, x) => glyphAt(x, y)));
          const homes = [3, 10].flatMap((at) => [0, 1, 2].map((more) => ({ x: at + more - 1, y: at })));
          // Each half keeps a clearing, so that there is always somewhere to be put.
          const isClearing = (x, y) => homes.some((home) => Math.abs(home.x - x) <= 1 && Math.abs(home.y - y) <= 1);
          const text = rows.map((row, y) => row.map((glyph, x) => (isClearing(x, y) ? '.' : glyph)).join(''));
          const { level } = dungeon.show(Dungeon.levelFromAscii(text.join('\n')));
          const bodies = homes.map((home, at) => {
            const size = [random.int(2, 22), random.int(2, 22)];
            const body = addBody(home, ...size).setBounce(random.pick([0, 0, 0.5, 1]));
            const spins = scene.matter && at > 0 && random.chance(0.4);
            if (!spins) body.setFixedRotation?.();
            // Matter lets the corners of a spinning body sink in for a step or two, so its middle is what is checked.
            return Object.assign(body, {
              half: spins ? [0.5, 0.5] : size.map((side) => side / 2),
              isFirstHalf: at < 3,
            });
          });
          dungeon.track(bodies[0]).collide(bodies.slice(1));
          const colliders = [scene.physics?.add.collider(bodies, bodies)];
          if (seed % 2) colliders.push(scene.physics?.add.collider(bodies, dungeon.stage.layers.walls));
          if (scene.physics) scene.physics.world.fixedStep = seed % 3 > 0;
          const blocks = (x, y) =>
            !level.isWalkable(x, y) || level.entitiesAt(x, y).some((e) => e.solid || e.kind === 'door');
          const isIn = ({ x, y, half: [across, down] }, margin) => {
            for (let row = (y - down - margin) >> 4; row <= (y + down + margin) >> 4; row++)
              for (let at = (x - across - margin) >> 4; at <= (x + across + margin) >> 4; at++)
                if (blocks(at, row)) return true;
            return false;
          };
          const pace = random.pick([4, 7, 16.7, 16.7, 33, 100]);
          for (let frame = 0; frame < 150; frame++, frames++) {
            const [top, body] = [random.pick([60, 300, 900, 5000]), random.pick(bodies)];
            const any = (most) => (2 * random.next() - 1) * most;
            if (random.chance(0.6)) body.go(any(top), any(top));
            if (random.chance(0.1)) body.setPosition(body.x + any(12), body.y + any(12));
            const near = random.pick(bodies);
            const [x, y] = [near.x, near.y].map((at) => Math.min(13, Math.max(0, (at >> 4) + random.int(-1, 1))));
            if (random.chance(0.15) && !isFence(x, y) && !isClearing(x, y)) {
              level.entitiesAt(x, y).forEach((entity) => level.remove(entity));
              if (random.chance(0.2)) level.add({ kind: 'prop', x, y });
              else level.setTerrain(x, y, random.pick(['wall', 'floor', 'floor']));
            }
            step(1, false, pace * (0.5 + random.next()));
            for (const each of bodies) {
              const isBeyond = (each.x >> 4) + (each.y >> 4) < 13 !== each.isFirstHalf;
              if (isIn(each, -0.01) || isBeyond) found.push({ seed, frame, body: bodies.indexOf(each), isBeyond });
              pressed += isIn(each, 0.01);
            }
          }
          for (const each of [...colliders, ...bodies]) each?.destroy();
        }
        return { found: found.slice(0, 3), frames, pressed };
      });
      expect({ found, frames }).toEqual({ found: [], frames: 6000 });
      expect(pressed).toBeGreaterThan(3000);
    });
  });

  test('an immovable monster cannot crush the hero through a lock, however slow the frames', async () => {
    await tab.start();
    const farthest = await tab.run(() =>
      [17, 100, 250].map((ms) => {
        showAscii(['#########', '#..@L...#', '#########']);
        const [hero, monster] = [3, 1].map((x) => addBody({ x, y: 1 }));
        dungeon.track(hero);
        scene.physics.add.collider(hero, monster.setImmovable(true).go(60, 0));
        const places = Array.from(
          { length: 60 },
          (_, frame) => (hero.go(frame > 20 ? 120 : 0, 0), step(1, false, ms), hero.x),
        );
        for (const sprite of [hero, monster]) sprite.destroy();
        return Math.max(...places);
      }),
    );
    expect(farthest).toEqual([56, 56, 56]);
  });

  test('bump does not step between two obstacles that meet at a corner', async () => {
    await tab.start({ physics: 'none' });
    const answers = await tab.run((rows) => {
      const { level } = showAscii(rows);
      dungeon.track(scene.add.sprite(40, 40, 'dungeon-hero'));
      level.add({ kind: 'chest', x: 3, y: 3 });
      const answers = [dungeon.bump({ x: 3, y: 3 }), [...log]];
      level.setTerrain(3, 2, 'floor');
      return [...answers, dungeon.bump({ x: 3, y: 3 }), log];
    }, CORNER);
    expect(answers).toEqual([false, [], true, ['pickup 3,3']]);
  });

  test("collision on the game's own tilemaps is left as it was", async () => {
    await tab.start();
    const result = await tab.run(() => {
      showAscii(['@.......']);
      addColours('own', ['#f00', '#0f0']);
      const map = scene.make.tilemap({ data: [[0, 0, 0, 1, 0, 0, 0, 0]], tileWidth: 16, tileHeight: 16 });
      const layer = map.createLayer(0, map.addTilesetImage('own')).setCollision(1);
      dungeon.track((window.hero = addBody({ x: 0, y: 0 })));
      for (const each of [dungeon.stage.layers.walls, layer]) scene.physics.add.collider(hero, each);
      const walk = () => {
        for (let frame = 0; frame < 60; frame++, step()) hero.go(120, 0);
        return heroCell()[0];
      };
      return [walk(), layer.replaceByIndex(1, -1) && walk(), scene.physics.world.tileFilterOptions.isNotEmpty];
    });
    expect(result).toEqual([2, 7, true]);
  });

  test("a body with only the game's own collider on the walls stops at doors and furniture", async () => {
    await tab.start();
    const stops = await tab.run(() => {
      const { layers } = showAscii(['@..+.', '...&.', '...#.']);
      const rats = [0, 1, 2].map((y) => addBody({ x: 0, y }, 10).go(120, 0));
      scene.physics.add.collider(rats, layers.walls);
      step(60);
      return rats.map(({ x }) => x);
    });
    expect(stops).toEqual([43, 43, 43]);
  });
});
