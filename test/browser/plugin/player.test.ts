import { ENGINES, pluginTests } from './harness';

const corridor = (row) => ['#'.repeat(row.length), row, '#'.repeat(row.length)];
const DOORWAY = ['#######', '#.....#', '#.....#', '###+###', '#.....#', '#..@..#', '#######'];

pluginTests((tab) => {
  describe.each(ENGINES)('%s', (physics) => {
    const play = async (rows, options?) => {
      await tab.start({ physics });
      await tab.run(([rows, options]) => (showAscii(rows), addHero(options)), [rows, options]);
    };
    const state = () =>
      tab.run(() => ({ log, cell: heroCell(), left: dungeon.stage.level.entities.map((e) => e.kind) }));

    test('walls and furniture stop the hero', async () => {
      await play(corridor('#..@..&.#'));
      await tab.hold('ArrowRight', 60);
      expect(await state()).toMatchObject({ cell: [5, 1], log: ['touch 6,1'] });
      await tab.hold('ArrowLeft', 60);
      expect(await tab.run(() => hero.x)).toBeCloseTo(24, 0);
    });

    test('a touched door is gone for good, and never slows the hero', async () => {
      await play(corridor('#@.+...#'));
      await tab.run(() => {
        scene.events.off('update', hero.steer);
        hero.setFrictionAir?.(0).setFriction(0);
        hero.setVelocity(scene.matter ? 2 : 120, 0);
        step(60);
      });
      expect(await state()).toEqual({ log: ['door 3,1'], cell: [6, 1], left: [] });
    });

    test('as an option a door swings open', async () => {
      await play(corridor('#@.+..#'), { doors: 'open' });
      const look = () => tab.run(() => dungeon.stage.sprites[0].frame.name);
      const closed = await look();
      await tab.hold('ArrowRight', 50);
      expect(await state()).toEqual({ log: ['door 3,1'], cell: [5, 1], left: ['door'] });
      expect(await look()).not.toBe(closed);
    });

    test('passing a door or a chest does nothing', async () => {
      await play(['##+#$##', '#@....#', '#######']);
      await tab.hold('ArrowRight', 50);
      expect(await state()).toMatchObject({ log: [], cell: [5, 1] });
    });

    test('only the player opens doors', async () => {
      await play(corridor('#@..+..#'));
      const x = await tab.run(() => {
        const rat = (scene.physics ?? scene.matter).add.sprite(48, 24, 'dungeon-hero');
        dungeon.collide(scene.add.group([rat]));
        for (let frame = 0; frame < 40; frame++, step()) rat.setVelocity(scene.matter ? 2 : 120, 0);
        return rat.x;
      });
      expect(x).toBeCloseTo(56, 0);
      expect(await state()).toMatchObject({ log: [], left: ['door'] });
    });

    test.each([-7, -3, -0.3, 3, 5.5])(
      'a hero as wide as a tile, %d px off centre, gets through a door',
      async (offset) => {
        await play(DOORWAY);
        await tab.run((offset) => void (hero.x += offset), offset);
        await tab.hold('ArrowUp', 50);
        expect(await state()).toMatchObject({ log: ['door 3,3'], cell: [3, 1] });
      },
    );

    test('a hero who slides along a wall, pressing into it, turns into the doorway', async () => {
      await play(DOORWAY);
      await tab.run(() => void hero.setPosition(25.3, 72));
      await tab.hold(['ArrowUp', 'ArrowRight'], 60);
      expect(await state()).toMatchObject({ log: ['door 3,3'], cell: [5, 1] });
    });

    test.each([
      [56, ['ArrowUp'], 3],
      [60, ['ArrowUp'], 3],
      [25.3, ['ArrowUp', 'ArrowRight'], 5],
    ])(
      'a hero that steers in preUpdate, flush against the wall at x = %d, gets through too',
      async (x, keys, column) => {
        await play(DOORWAY);
        await tab.run((x) => {
          scene.events.off('update', hero.steer);
          hero.setPosition(x, 72).preUpdate = hero.steer;
        }, x);
        await tab.hold(keys, 60);
        expect(await state()).toMatchObject({ log: ['door 3,3'], cell: [column, 1] });
      },
    );

    test('walking into an NPC raises talk once for each approach, with its sprite', async () => {
      await play(corridor('#@..n#'));
      await tab.run(() => void dungeon.on('talk', (npc, sprite) => log.push(sprite.entity === npc)));
      await tab.hold('ArrowRight', 60);
      await tab.hold('ArrowLeft', 30);
      await tab.hold('ArrowRight', 60);
      expect((await state()).log).toEqual(['talk 4,1', true, 'talk 4,1', true]);
    });

    test('chests are picked up, monsters touched, and exits raised on stepping onto them', async () => {
      await play(corridor('#@$.m.>.#'));
      await tab.step(5);
      expect((await state()).log).toEqual([]);
      await tab.hold('ArrowRight', 70);
      expect(await state()).toEqual({
        log: ['pickup 2,1', 'touch 4,1', 'exit 6,1'],
        cell: [7, 1],
        left: ['monster', 'exit'],
      });
    });

    test('a gate does not let the hero off the map', async () => {
      await play(corridor('#@.E'));
      await tab.hold('ArrowRight', 60);
      expect(await state()).toMatchObject({ log: ['exit 3,1'], cell: [3, 1] });
    });

    test('each part of tracking can be turned off', async () => {
      await play(corridor('#@>k.+.#...#'), { doors: false, exits: false, pickups: false, camera: false });
      await tab.hold('ArrowRight', 60);
      expect(await state()).toEqual({ log: ['touch 3,1'], cell: [4, 1], left: ['exit', 'key', 'door'] });
      expect(await tab.run(() => (dungeon.track(hero, { collide: false }), scene.cameras.main._follow))).toBe(null);
      await tab.hold('ArrowRight', 40);
      expect((await state()).cell).toEqual([9, 1]);
    });

    test('a very fast body does not pass through a thin wall', async () => {
      await play(corridor('#@........#.........#'));
      const x = await tab.run(() => {
        const bolt = (scene.physics ?? scene.matter).add.sprite(45, 24, 'dungeon-hero');
        dungeon.collide(bolt);
        for (let frame = 0; frame < 10; frame++, step()) bolt.setVelocity(scene.matter ? 50 : 3000, 0);
        return bolt.x;
      });
      expect(x).toBeGreaterThan(140);
      expect(x).toBeLessThan(160);
    });

    test('generate is safe in an exit handler, and tracking and colliders carry over', async () => {
      await play(corridor('#@.>#'));
      await tab.run(() => {
        window.pet = (scene.physics ?? scene.matter).add.sprite(24, 200, 'dungeon-hero');
        dungeon
          .collide(pet)
          .once('exit', () => dungeon.show(Dungeon.levelFromAscii('#######\n#.....#\n#######\n#.@+..#\n#######')));
      });
      await tab.hold('ArrowRight', 70);
      expect(await state()).toMatchObject({ log: ['exit 3,1', 'door 3,3'], cell: [5, 3] });
      const x = await tab.run(() => {
        pet.setPosition(40, 24);
        for (let frame = 0; frame < 60; frame++, step()) pet.setVelocity(scene.matter ? 2 : 120, 0);
        return pet.x;
      });
      expect(x).toBeCloseTo(88, 0);
    });

    test("generate is safe inside the game's own collision callback", async () => {
      await play(corridor('#@..#'));
      const result = await tab.run(() => {
        let stage;
        const next = () => (stage ??= dungeon.generate({ seed: 5 }));
        if (scene.matter) scene.matter.world.on('collisionactive', next);
        else scene.physics.add.collider(hero, dungeon.stage.layers.walls, next);
        while (!stage) {
          hero.setVelocity(scene.matter ? 2 : 120, 0);
          step();
        }
        step(5);
        return {
          drift: Math.hypot(hero.x - stage.spawn.x, hero.y - stage.spawn.y),
          layers: scene.children.list.filter((child) => child.isTilemap).length,
        };
      });
      expect(result.drift).toBeLessThan(physics === 'arcade' ? 1e-9 : 4);
      expect(result.layers).toBe(4);
    });

    test('a key goes on the ring, and is spent on its own door', async () => {
      await play(corridor('#k.@L.L.#'));
      await tab.run(() =>
        dungeon.stage.level.entities.forEach((e) => dungeon.stage.level.update(e, { lock: e.x < 6 ? 'red' : 'blue' })),
      );
      await tab.hold('ArrowRight', 20);
      await tab.hold('ArrowLeft', 30);
      expect(await tab.run(() => dungeon.keys)).toEqual(['red']);
      await tab.hold('ArrowRight', 60);
      const log = ['locked 4,1', 'pickup 1,1', 'locked 4,1', 'door 4,1', 'locked 6,1'];
      expect(await state()).toEqual({ log, cell: [5, 1], left: ['door'] });
      expect(await tab.run(() => dungeon.keys)).toEqual([]);
    });

    test('the game has the last word on a lock', async () => {
      await play(corridor('#@L.L.#'));
      await tab.run(() => {
        dungeon.stage.level.entitiesAt(4, 1)[0].data.lock = 'red';
        dungeon.keys.push('red');
        dungeon.on('locked', (door, sprite, attempt) => (attempt.opens = !attempt.opens));
      });
      await tab.hold('ArrowRight', 60);
      expect((await state()).cell).toEqual([3, 1]);
      expect(await tab.run(() => dungeon.keys)).toEqual(['red']);
    });

    test('a secret door is a solid wall until the player pushes on it', async () => {
      await play(DOORWAY.map((row) => row.replace('+', 'S')));
      const look = () =>
        tab.run(() => {
          const frame = drawFrame();
          const { stage } = dungeon;
          const rows = (x) => [0, 3, 6, 9, 12, 15].map((y) => colourAt({ x: x * 16 + 1, y: 48 + y }, frame));
          return {
            pixels: rows(3),
            stops: stage.layers.walls.layer.data[3][3].collides,
            sprites: stage.sprites.length,
          };
        });
      const hidden = await look();
      await tab.hold('ArrowUp', 50);
      expect(await state()).toEqual({ log: ['door 3,3'], cell: [3, 1], left: [] });
      expect((await look()).pixels).not.toEqual(hidden.pixels);
      await tab.run(() => {
        teleport(3, 5);
        for (let at = 0; at < 15; at++) dungeon.stage.level.setTerrain(1 + (at % 5), 1 + Math.floor(at / 5), 'wall');
      });
      expect(await look()).toEqual(hidden);
    });
  });

  test('entering a room is announced once', async () => {
    await tab.start();
    const [entered, expected] = await tab.run(() => {
      const { level } = dungeon.generate({ seed: 4, populate: false });
      const entered = [];
      addHero();
      step();
      dungeon.on('room', (room) => entered.push(room.id));
      const rooms = level.rooms.filter((room) => room !== level.roomAt(level.start.x, level.start.y)).slice(0, 2);
      for (const { interior } of rooms) for (const dx of [1, 2]) teleport(interior.x + dx, interior.y + 1);
      return [entered, rooms.map(({ id }) => id)];
    });
    expect(entered).toEqual(expected);
  });

  test('interact reaches what is beside the player, and nothing through a corner', async () => {
    await tab.start();
    const kinds = await tab.run(() => {
      showAscii(['######', '#n####', '##@$.#', '##.n.#', '######']);
      addHero();
      const [, , npc] = dungeon.stage.level.entities;
      const first = dungeon.interact();
      dungeon.stage.level.remove(npc);
      return [first, dungeon.interact(), dungeon.interact()].map((entity) => entity?.kind ?? 'none').concat(log);
    });
    expect(kinds).toEqual(['npc', 'chest', 'none', 'talk 3,3', 'pickup 3,2']);
  });

  test('a tall hero with a body at its feet arrives with that body on the start cell', async () => {
    await tab.start();
    const body = await tab.run(() => {
      showAscii(['###', '#@#', '###']);
      addHero();
      hero.body.setSize(12, 8).setOffset(2, 24);
      dungeon.show(dungeon.stage.level);
      step(3);
      return [hero.body.center.x, hero.body.center.y];
    });
    expect(body).toEqual([24, 24]);
  });
});
