import { ENGINES, pluginTests } from './harness';

const WAYS = { east: [1, 0], west: [-1, 0], south: [0, 1], north: [0, -1] };

pluginTests((tab) => {
  /** Two rooms with a door at (4, 4) that is passed along one axis. `walk` pushes the hero on, or takes turns with `bump`. */
  const start = async (physics) => {
    await tab.start({ physics });
    await tab.run((ways) => {
      window.log = [];
      for (const name of ['door', 'locked', 'switch', 'touch']) dungeon.on(name, () => log.push(name));
      dungeon.on('barred', (door, sprite, reason) => log.push(`barred: ${reason}`));
      const hasBody = scene.physics || scene.matter;
      window.hero = hasBody ? addBody({ x: 0, y: 0 }, 12) : scene.add.sprite(0, 0, 'dungeon-hero');
      dungeon.track(hero);
      window.build = (variant, data = {}) => {
        const axis = ['north', 'south'].includes(data.toward) ? 'x' : 'y';
        const isWall = (x, y) => {
          const [along, across] = axis === 'x' ? [x, y] : [y, x];
          return x % 8 === 0 || y % 8 === 0 || (across === 4 && (along < 4 || along >= 4 + (data.span ?? 1)));
        };
        const rows = Array.from({ length: 9 }, (_, y) =>
          Array.from({ length: 9 }, (_, x) => (isWall(x, y) ? '#' : x * y === 1 ? '@' : '.')).join(''),
        );
        window.level = Dungeon.levelFromAscii(rows.join('\n'));
        window.door = level.add({ kind: 'door', variant, x: 4, y: 4, data: { axis, ...data } });
        dungeon.show(level);
      };
      /** Says whether the hero got through, and what was raised. */
      window.walk = (way) => {
        const [dx, dy] = ways[way];
        hero.go?.(0, 0);
        teleport(4 - 3 * dx, 4 - 3 * dy);
        for (let frame = 0; frame < 45; frame++, step()) {
          const [x, y] = heroCell();
          if (hasBody) hero.go(150 * dx, 150 * dy);
          else if (dungeon.bump({ x: x + dx, y: y + dy })) hero.setPosition(hero.x + 16 * dx, hero.y + 16 * dy);
          else break;
        }
        hero.go?.(0, 0);
        const [x, y] = heroCell();
        const past = (x - 4) * dx + (y - 4) * dy;
        return [{ 3: 'through', '-1': 'stopped' }[past] ?? past, ...log.splice(0)].join(', ');
      };
      window.reload = () => {
        window.level = dungeon.resume(JSON.stringify(dungeon.save())).level;
        window.door = level.entity(door.id);
      };
    }, WAYS);
  };

  describe.each([...ENGINES, 'none'])('physics: %s', (physics) => {
    beforeAll(() => start(physics));

    test('a one-way door is passed one way only, shut or open, and after a save', async () => {
      const walks = await tab.run(() =>
        ['east west', 'west east', 'north south', 'south north'].map((pair, at) => {
          const [toward, back] = pair.split(' ');
          build('oneWay', { toward, span: 1 + (at % 2) });
          return [walk(back), walk(toward), walk(back), (reload(), walk(back)), walk(toward)];
        }),
      );
      const refused = 'stopped, barred: barred';
      expect(walks).toEqual(Array(4).fill([refused, 'through, door', refused, refused, 'through']));
    });

    test.each([true, 'open'])('a shortcut opens from one side, and then works both ways (doors: %s)', async (doors) => {
      const walks = await tab.run((doors) => {
        build('shortcut', { toward: 'west' });
        dungeon.track(hero, { doors });
        const walks = [walk('east'), walk('west'), (reload(), walk('east')), !!door];
        dungeon.track(hero, { doors: true });
        return walks;
      }, doors);
      expect(walks).toEqual(['stopped, barred: barred', 'through, door', 'through', doors === 'open']);
    });

    test.each([false, true])('a switch that is walked into opens its own gates, once (solid: %s)', async (solid) => {
      const result = await tab.run((solid) => {
        build('gate', { switch: 'a' });
        const others = ['a', 'b'].map((name, at) =>
          level.add({ kind: 'door', variant: 'gate', x: 6, y: 1 + at, data: { switch: name } }),
        );
        const shut = walk('east');
        const lever = level.add({ kind: 'switch', x: 1, y: 3, solid, data: { switch: 'a' } });
        const looks = () => [lever, door].map((entity) => dungeon.stage.spriteOf(entity).frame.name);
        const before = looks();
        const pull = () => {
          teleport(1, 4);
          if (!hero.go && dungeon.bump({ x: 1, y: 3 })) teleport(1, 3);
          for (let frame = 0; frame < 10; frame++, step()) hero.go?.(0, -100);
          return log.splice(0).join();
        };
        const pulled = pull();
        const isRedrawn = looks().every((name, at) => name !== before[at]);
        reload();
        return [shut, pulled, isRedrawn, others.map(({ data }) => !!data.open), pull(), walk('east'), walk('west')];
      }, solid);
      expect(result).toEqual([
        'stopped, barred: switch',
        'switch,door,door',
        true,
        [true, false],
        '',
        'through',
        'through',
      ]);
    });

    test('interact pulls a switch before it rattles the gate, and opens a shortcut only from its side', async () => {
      const result = await tab.run(() => {
        const use = (x, y) => (teleport(x, y), [dungeon.interact()?.kind, ...log.splice(0)].join(', '));
        build('gate', { switch: 'a' });
        level.add({ kind: 'switch', x: 2, y: 3, data: { switch: 'a' } });
        const uses = [use(5, 4), use(3, 4), use(3, 4)];
        build('shortcut', { toward: 'east' });
        return [...uses, use(5, 4), use(5, 3), use(3, 3)];
      });
      const refused = 'door, barred: barred';
      expect(result).toEqual(['door, barred: switch', 'switch, switch, door', '', refused, refused, 'door, door']);
    });

    test('a gate that appears after its switch was pulled opens at a push, and both can be reset', async () => {
      const walks = await tab.run(() => {
        build('gate', { switch: 'a' });
        const lever = level.add({ kind: 'switch', x: 1, y: 1, data: { switch: 'a', pulled: true } });
        const first = walk('west');
        level.update(lever, { pulled: false });
        level.update(door, { open: false });
        return [first, walk('west')];
      });
      expect(walks).toEqual(['through, door', 'stopped, barred: switch']);
    });

    test('a door that is sealed stops everyone, even if it was open', async () => {
      const walks = await tab.run(() => {
        build('', { open: true });
        level.update(door, { sealedBy: ['r1'] });
        return [walk('east'), (level.update(door, { sealedBy: [] }), walk('east'))];
      });
      expect(walks).toEqual(['stopped, barred: barred', 'through']);
    });

    test("a game's own variants behave as they are defined", async () => {
      const walks = await tab.run(() => {
        Dungeon.defineDoor({ variant: 'vault', opener: 'game' });
        Dungeon.defineDoor({ variant: 'turnstile', opener: 'key', oneWay: true, opaque: false });
        Dungeon.defineDoor({ variant: 'bookcase', opener: 'search', oneWay: 'untilOpen' });
        build('vault');
        const vault = [walk('east'), (level.update(door, { open: true }), walk('east'))];
        build('bookcase', { toward: 'east' });
        const bookcase = [!!dungeon.stage.spriteOf(door), walk('west'), walk('east'), walk('west')];
        build('turnstile', { toward: 'east', lock: 'coin' });
        const isThrough = (way) => walk(way).startsWith('through');
        const turnstile = [isThrough('east'), (dungeon.keys.push('coin'), isThrough('west')), [...dungeon.keys]];
        turnstile.push(walk('east'), [...dungeon.keys], isThrough('west'));
        return { vault, bookcase, turnstile };
      });
      expect(walks).toEqual({
        vault: ['stopped, barred: game', 'through'],
        bookcase: [false, 'stopped', 'through, door', 'through'],
        turnstile: [false, false, ['coin'], 'through, locked, door', [], false],
      });
    });
  });

  test.each(ENGINES)(
    'no speed, shove or change of size takes a body back through a one-way door (%s)',
    async (physics) => {
      await start(physics);
      const { wrong, right, pressed } = await tab.run(() => {
        const counts = { wrong: 0, right: 0, pressed: 0 };
        hero.destroy();
        for (let seed = 0; seed < 20; seed++) {
          const random = new Dungeon.Random(`one way ${seed}`);
          build('oneWay', { toward: 'east', open: true, span: 1 + (seed % 3) });
          const bodies = [2, 3, 5, 6].map((x) => addBody({ x, y: 4 }, random.int(3, 15)));
          for (const body of bodies) body.setFixedRotation?.();
          dungeon.track(bodies[seed % 4]).collide(bodies);
          const collider = scene.physics?.add.collider(bodies, bodies);
          for (let frame = 0; frame < 100; frame++) {
            const [body, top] = [random.pick(bodies), random.pick([100, 900, 5000])];
            const isAcross = (each) => (each.body.left ?? Math.min(...each.body.vertices.map(({ x }) => x))) > 79.99;
            const across = bodies.filter(isAcross);
            body.go(top * (frame < 20 ? 1 : 0.3 - random.next()), 10 * (72 - body.y));
            if (random.chance(0.2)) body.setX(body.x - random.int(0, 20));
            if (random.chance(0.1)) body.setScale(random.pick([0.5, 1])).setFixedRotation?.();
            step(2, false, random.pick([7, 16.7, 50]));
            counts.wrong += across.filter((each) => !isAcross(each)).length;
            counts.right += bodies.filter((each) => isAcross(each) && !across.includes(each)).length;
            counts.pressed += across.filter(({ x, y }) => x < 88 && y >> 4 === 4).length;
          }
          for (const each of [collider, ...bodies]) each?.destroy();
        }
        return counts;
      });
      expect(wrong).toBe(0);
      expect(right).toBeGreaterThan(15);
      expect(pressed).toBeGreaterThan(300);
    },
  );

  test("a body with only the game's own collider passes an open one-way door one way", async () => {
    await start('arcade');
    const ends = await tab.run(() => {
      build('oneWay', { toward: 'east', open: true });
      return [1, -1].map((way) => {
        const rat = addBody({ x: 4 - 2 * way, y: 4 }, 10).go(120 * way, 0);
        scene.physics.add.collider(rat, dungeon.stage.layers.walls);
        step(60);
        return rat.x >> 4;
      });
    });
    expect(ends).toEqual([7, 5]);
  });

  test("a switch that names no gate, and any with doors: false, is the game's own to handle", async () => {
    await start('none');
    const result = await tab.run(() =>
      [true, false].map((doors) => {
        build('gate', { switch: 'a' });
        dungeon.track(hero, { doors });
        level.add({ kind: 'switch', x: 2, y: 4, data: doors ? {} : { switch: 'a' } });
        return walk('east');
      }),
    );
    expect(result).toEqual(['stopped, touch, barred: switch', 'stopped, touch']);
  });

  test('the minimap marks the doors that are in the way, and a switch until it is pulled', async () => {
    await start('none');
    const marks = await tab.run(() => {
      const colours = { floor: 1, wall: 2, lockedDoor: 3, barredDoor: 4, oneWayDoor: 5, switch: 6 };
      const minimap = dungeon.addMinimap({ x: 0, y: 0, width: 9, height: 9, scale: 1, colours });
      const markAt = (x, y) => Object.keys(colours)[drawFrame().data[4 * (y * 320 + x) + 2] - 1];
      const marks = ['', 'locked', 'secret', 'oneWay', 'shortcut', 'gate'].map((variant) => {
        build(variant, { toward: 'east', switch: 'a' });
        return [markAt(4, 4), (level.update(door, { open: true }), markAt(4, 4))].join(' ');
      });
      const lever = level.add({ kind: 'switch', x: 2, y: 6, data: { switch: 'a' } });
      marks.push([markAt(2, 6), (level.update(lever, { pulled: true }), markAt(2, 6))].join(' '));
      minimap.destroy();
      return marks;
    });
    expect(marks).toEqual([
      'floor floor',
      'lockedDoor floor',
      'wall floor',
      'oneWayDoor oneWayDoor',
      'oneWayDoor floor',
      'barredDoor floor',
      'switch floor',
    ]);
  });

  test('the fog lifts behind the bars of a gate, and not behind a shortcut', async () => {
    await start('none');
    const seen = await tab.run(() =>
      ['gate', 'shortcut'].map((variant) => {
        dungeon.track(hero, { fog: true });
        build(variant, { toward: 'east', switch: 'a' });
        teleport(2, 4);
        return dungeon.stage.fog.visibilityAt(6, 4);
      }),
    );
    expect(seen).toEqual(['visible', 'unseen']);
  });
});
