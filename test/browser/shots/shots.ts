import { launchChrome, openGamePage } from '../support';

/** Declares the tests of shots, fliers, rays and the event `terrain` on one version of Phaser. */
export function testShots(version: 3 | 4) {
  let browser, tab;
  beforeAll(async () => {
    browser = await launchChrome();
    tab = await openGamePage(browser, version, { entry: 'test/browser/shots/page.ts' });
  });
  afterEach(() => expect(tab.problems.splice(0)).toEqual([]));
  afterAll(async () => {
    await tab.close();
    await browser.close();
  });

  describe.each(['arcade', 'matter', 'none'])('with physics %s', (physics) => {
    const half = physics === 'none' ? 0 : 2;
    beforeAll(() => tab.start({ physics }));

    test('a shot of any speed, at any frame rate, crosses pits and hits once where it first touches', async () => {
      const found = await tab.run(() =>
        [150, 2000, 90_000].flatMap((speed) =>
          [7, 16.7, 100].map((ms) =>
            onLevel(['@~;^o#.', '.~;^.+.', '.~;^.&.', '.~;^.S.', '.~;^.T.'], () => {
              const onHit = (shot, hit) => {
                hits[hit.cell.y] ??= [];
                const { terrain, entity, point, normal } = hit;
                hits[hit.cell.y].push(terrain, entity?.kind, ...[point.x, point.y, shot.x, normal.x].map(Math.round));
              };
              const shots = [0, 1, 2, 3, 4].map((y) => addShot({ x: 0, y }));
              dungeon.collide(shots, { flies: true, onHit });
              for (const shot of shots) shot.go(speed, 0);
              for (let frame = 0; frame < 200 && hits.length < 5; frame++) step(1, false, ms);
              step(5, false, ms);
              return hits;
            }),
          ),
        ),
      );
      const things = [['wall'], ['floor', 'door'], ['floor', 'prop'], ['wall'], ['tree']];
      const expected = things.map(([terrain, kind], y) => [terrain, kind, 80, 16 * y + 8, 80 - half, -1]);
      expect(found).toEqual(Array(9).fill(expected));
    });

    test('a fast shot keeps to its line past a corner, and does not slip between two that meet', async () => {
      const found = await tab.run(() => [
        onLevel(['@.#...', '......', '......', '......'], () => {
          dungeon.collide(addShot({ x: 0, y: 0 }).go(9000, 4500), { onHit: noteAndDestroy });
          step(3);
          return hits;
        }),
        onLevel(['@.#.', '..#.', '##..', '....'], () => {
          dungeon.collide(addShot({ x: 0, y: 0 }).go(9000, 9000), { onHit: noteAndDestroy });
          step(3);
          return hits;
        }),
      ]);
      expect(found).toEqual([['wall 6,3'], ['wall 2,1']]);
    });

    test('pushing and sliding along a wall is one contact, until it ends or turns into something else', async () => {
      const found = await tab.run(() =>
        onLevel(['#####^^###', '@.........', '..........'], () => {
          const walker = addShot({ x: 0, y: 1 }, 10);
          dungeon.collide(walker, { onHit: noteHit });
          drive(walker, 0, -120, 20);
          for (let frame = 0; frame < 80 && walker.x < 134; frame++) drive(walker, 120, -120, 1);
          drive(walker, 0, 120, 3);
          drive(walker, 0, -120, 10);
          return hits.map((line) => line.slice(0, -2));
        }),
      );
      expect(found).toEqual(['wall 0', 'lava 5', 'wall 7', 'wall 8']);
    });

    test('a shot that is made inside a wall, off the map or against a wall hits at once', async () => {
      const found = await tab.run(
        (half) =>
          onLevel(['@.#..', '..#..', '..#..'], () => {
            const shots = [addShot({ x: 2, y: 0 }), addShot({ x: 1, y: 1 }).setX(32 - half), addShot({ x: -2, y: 2 })];
            dungeon.collide(shots, { flies: true, onHit: noteHit });
            for (const shot of shots) shot.go(60, 0);
            step(2);
            const atOnce = [...hits].sort();
            step(4);
            return [atOnce, hits.length];
          }),
        half,
      );
      expect(found).toEqual([['wall -2,2', 'wall 2,0', 'wall 2,1'], 3]);
    });

    test('a pooled shot starts anew where it is fired again, even in the frame that it was killed in', async () => {
      const found = await tab.run(() => {
        const ways = [
          (shot, pool) => (pool.killAndHide(shot), pool.get(54, 8).setActive(true)),
          (shot, pool) => (pool.kill(shot), step(2), shot.setActive(true).setPosition(54, 8)),
          (shot) => ((shot.active = false), step(2), Object.assign(shot.setPosition(54, 8), { active: true })),
          (shot) => (scene.physics ? shot.disableBody(true, true).enableBody(true, 54, 8, true, true) : undefined),
        ];
        return ways.slice(0, scene.physics ? 4 : 3).map((reuse) =>
          onLevel(['@.#...#'], () => {
            const pool = scene.add.group();
            dungeon.collide(pool, { flies: true, onHit: noteHit });
            const shot = addShot({ x: 1, y: 0 });
            pool.add(shot);
            step(2);
            reuse(shot, pool);
            step();
            drive(shot, 600, 0, 10);
            pool.destroy();
            return hits;
          }),
        );
      });
      expect(found).toEqual(Array(physics === 'arcade' ? 4 : 3).fill(['wall 6,0']));
    });

    test('onHit may smash a pot or a cracked wall, throw, or replace the stage', async () => {
      const found = await tab.run(() => [
        onLevel(['@.....#', '......#'], ({ level }) => {
          level.add({ kind: 'breakable', x: 3, y: 0, solid: true, data: { fragile: true } });
          level.add({ kind: 'door', variant: 'cracked', x: 3, y: 1, data: { fragile: true } });
          const shots = [0, 0, 1].map((y, at) => addShot({ x: at % 2, y }));
          const onHit = (shot, hit) => (noteHit(shot, hit), hit.entity && dungeon.smash(hit.entity), shot.destroy());
          dungeon.collide(shots, { onHit });
          for (const shot of shots) shot.go(300, 0);
          step(25);
          return [hits, level.entities.length];
        }),
        onLevel(['@.#', '..#'], () => {
          hearErrors();
          const shots = [0, 1].map((y) => addShot({ x: 0, y }).go(900, 0));
          dungeon.collide(shots, { onHit: (shot, hit) => (noteHit(shot, hit), fail('dud')()) });
          step(5);
          return [hits, errors];
        }),
        onLevel(['@.#', '..#'], () => {
          const shots = [0, 1].map((y) => addShot({ x: 0, y }).go(9000, 0));
          const onHit = (shot, hit) => {
            noteAndDestroy(shot, hit);
            dungeon.show(Dungeon.levelFromAscii('@....#\n.....#'));
          };
          dungeon.collide(shots, { onHit });
          step(1, false, 50);
          drive(shots[1], 900, 0, 8);
          return hits;
        }),
      ]);
      expect(found).toEqual([
        [['breakable 3,0', 'door 3,1', 'wall 6,0'], 0],
        [['wall 2,0', 'wall 2,1'], ['dud']],
        ['wall 2,0', 'wall 5,1'],
      ]);
    });

    test("a flier with no onHit stops at a shut door, and its own options override its group's", async () => {
      const cells = await tab.run(() =>
        onLevel(['@.~~.+.', '..~~.+.'], (stage) => {
          const bats = [0, 1].map((y) => addShot({ x: 0, y }, 10));
          const group = scene.add.group(bats);
          dungeon.collide(bats[1], { flies: false }).collide(group, { flies: true });
          for (const bat of bats) drive(bat, 200, 0, 40);
          group.destroy();
          return bats.map((bat) => stage.cellOf(bat).x);
        }),
      );
      expect(cells).toEqual([4, 1]);
    });

    test('terrain is raised in order for each on the way, at any speed, but not for a flier', async () => {
      const found = await tab.run(() =>
        [120, 1500, 5000].map((speed) =>
          onLevel(Array(3).fill(`..-.'"...${'.'.repeat(12)}`), () => {
            const actors = [0, 1, 2].map((y) => addShot({ x: 0, y }));
            const heard = [[], [], []];
            dungeon
              .track(actors[0])
              .collide(actors[1], { onHit() {} })
              .collide(actors[2], { flies: true });
            dungeon.on('terrain', (name, actor) => heard[actors.indexOf(actor)].push(name));
            step();
            for (const actor of actors) {
              // With no body, a long move counts as a walk only if it carries on a shorter one.
              drive(actor, Math.min(speed, 1800), 0, 1);
              actor.go(speed, 0);
              step(Math.ceil(7000 / speed));
              actor.go(0, 0);
            }
            return heard;
          }),
        ),
      );
      const way = ['floor', 'shallows', 'floor', 'rubble', 'overgrowth', 'floor'];
      expect(found).toEqual(Array(3).fill([way, way, []]));
    });

    test('terrain follows an edit, skips what a jump leaps, and ends when a listener moves the actor', async () => {
      const heard = await tab.run(() =>
        onLevel([`@.-.'..."...`], ({ level }) => {
          const heard = [];
          const hero = addShot({ x: 0, y: 0 });
          dungeon.track(hero).on('terrain', (name) => {
            heard.push(name);
            if (name === 'shallows') hero.go(0, 0).setX(168);
          });
          step(2);
          drive(hero, 1200, 0, 1);
          hero.go(3000, 0);
          step(4);
          level.setTerrain(10, 0, 'road');
          step();
          return heard;
        }),
      );
      expect(heard).toEqual(['floor', 'shallows', 'floor', 'road']);
    });

    test('on an endless level a shot ends at the edge of the window, and makes little terrain', async () => {
      const found = await tab.run(() => {
        const stage = dungeon.generate({ generator: 'cave', stream: true, seed: 1, populate: false });
        const { level, window: box } = stage;
        const { x, y } = level.start;
        for (let at = x; at < x + 200; at++) level.setTerrain(at, y, 'chasm');
        return [900, 1e7].map((speed) => {
          window.hits = [];
          const shot = addShot(level.start).go(speed, 0);
          dungeon.collide(shot, { flies: true, onHit: noteAndDestroy });
          step(90);
          const column = Number(hits[0].split(/[ ,]/)[1]);
          return [hits.length, column >= box.x + box.width - 2 && column <= x + 130];
        });
      });
      expect(found).toEqual(Array(2).fill([1, true]));
    });

    test('random shots never end in or beyond what blocks, and each hit is on a blocking cell that they touch', async () => {
      const { faults, count } = await tab.run((half) => {
        const faults = [];
        let count = 0;
        for (let seed = 0; seed < 12; seed++) {
          const random = new Dungeon.Random(`shots ${seed}`);
          const glyph = (x, y) => random.pick(x + y === 13 ? '#L&' : x < 3 && y < 3 ? '.' : '..........~~;#&');
          const rows = Array.from({ length: 14 }, (_, y) => Array.from({ length: 14 }, (_, x) => glyph(x, y)).join(''));
          onLevel(rows, ({ level }) => {
            const blocks = (x, y) => level.terrainAt(x, y) === 'wall' || level.entitiesAt(x, y).length > 0;
            const onHit = (shot, { cell, point, normal }) => {
              const gap = Math.max(Math.abs(point.x - shot.x), Math.abs(point.y - shot.y));
              const isTrue = blocks(cell.x, cell.y) && Math.abs(gap - half) < 0.1 && (normal.x || normal.y);
              if (!isTrue) faults.push({ seed, cell, gap, normal });
              count++;
            };
            const shots = [0, 1, 2].map((at) => addShot({ x: at, y: at }));
            for (const shot of shots) shot.setBounce?.(random.pick([0, 1])).setSensor?.(true);
            dungeon.collide(shots, { flies: true, onHit });
            for (let frame = 0; frame < 100; frame++) {
              const top = random.pick([100, 900, 20_000]);
              random.pick(shots).go(top * (2 * random.next() - 1), top * (2 * random.next() - 1));
              step(1, false, random.pick([5, 17, 60]));
              for (const { x, y } of shots)
                if (blocks(x >> 4, y >> 4) || (x >> 4) + (y >> 4) > 13) faults.push({ seed, frame });
            }
          });
        }
        return { faults: faults.slice(0, 3), count };
      }, half);
      expect(faults).toEqual([]);
      expect(count).toBeGreaterThan(500);
    });

    test('under fog a spent shot stays hidden when its place comes into sight', async () => {
      const isVisible = await tab.run(() =>
        onLevel([`@${'.'.repeat(20)}#`], () => {
          const [hero, shot] = [0, 1].map((x) => addShot({ x, y: 0 }));
          const pool = scene.add.group([shot.go(900, 0)]);
          dungeon.track(hero, { fog: true }).collide(pool, { onHit: () => pool.killAndHide(shot) });
          step(60);
          hero.setX(280);
          step(3);
          pool.destroy();
          return [shot.active, shot.visible];
        }),
      );
      expect(isVisible).toEqual([false, false]);
    });

    if (physics === 'none') return;

    test('a flying player crosses water, opens a door, hits a wall once, and is put ashore on landing', async () => {
      const found = await tab.run(() =>
        onLevel(['########', '#@~~.+.#', '########'], (stage) => {
          const hero = addShot({ x: 1, y: 1 }, 12);
          dungeon.track(hero).collide(hero, { flies: true, onHit: noteHit });
          drive(hero, 120, 0, 60);
          drive(hero, -120, 0, 26);
          drive(hero, 0, 0, 2);
          const over = stage.cellOf(hero).x;
          dungeon.collide(hero, { flies: false });
          step(2);
          return [hits, over, stage.cellOf(hero).x];
        }),
      );
      expect(found).toEqual([['wall 7,1', 'water 3,1'], 3, 4]);
    });

    test('a bouncing shot reports each bounce, whatever its shape', async () => {
      const found = await tab.run(() =>
        ['square', 'round', 'turned'].map((shape) =>
          onLevel(['#.....#', '#@~~..#', '#.....#'], () => {
            const shot = addShot({ x: 1, y: 1 });
            if (shape === 'round') shot.setCircle(3);
            if (shape === 'turned' && scene.matter) shot.setRectangle(12, 3).setAngle(20);
            shot.setBounce(1).setFrictionAir?.(0);
            dungeon.collide(shot.go(600, 0), { flies: true, onHit: noteHit });
            step(27);
            return hits;
          }),
        ),
      );
      expect(found).toEqual(Array(3).fill(['wall 6,1', 'wall 0,1', 'wall 6,1']));
    });

    test("the game's own callback for walls is not set off by a flier over water, but is by a walker", async () => {
      const stops = await tab.run(() =>
        onLevel(['@.~~.#', '..~~.#'], ({ layers }) => {
          const bodies = [0, 1].map((y) => addShot({ x: 0, y }).go(120, 0));
          const stops = [];
          for (const [at, body] of bodies.entries()) {
            const note = () => (stops[at] ??= body.body.position.x >> 4);
            if (scene.matter) body.setOnCollide(note);
            else scene.physics.add.collider(body, layers.walls, note);
          }
          dungeon.collide(bodies[0], { flies: true }).collide(bodies[1]);
          step(50);
          return stops;
        }),
      );
      expect(stops).toEqual([4, 1]);
    });
  });

  describe('with no bodies', () => {
    beforeAll(() => tab.start({ physics: 'none' }));

    test('a flying player on a grid may be tracked over water, may bump onto it, and springs no trap', async () => {
      const found = await tab.run(() =>
        onLevel(['@~~.#'], ({ level }) => {
          const trap = level.add({ kind: 'trap', x: 3, y: 0, data: { springs: 'once' } });
          const hero = addShot({ x: 1, y: 0 });
          dungeon.collide(hero, { flies: true }).track(hero);
          const found = [hero.x, dungeon.bump({ x: 2, y: 0 })];
          hero.setX(56);
          step(2);
          return [...found, dungeon.bump({ x: 4, y: 0 }), trap.data.sprung];
        }),
      );
      expect(found).toEqual([24, true, false, undefined]);
    });

    test('a tween is stopped at what it meets, and a turn-based step passes a corner', async () => {
      const found = await tab.run(() =>
        onLevel(['@~..#.', '#.....'], (stage) => {
          const [bolt, bat] = [addShot({ x: 0, y: 0 }), addShot({ x: 1, y: 1 })];
          dungeon.collide([bolt, bat], { flies: true, onHit: noteHit });
          scene.tweens.add({ targets: bolt, x: 400, duration: 50 });
          scene.tweens.add({ targets: bat, x: 8, y: 8, duration: 1000 / 15 });
          step(10);
          return [hits, stage.cellOf(bolt), [bat.x, bat.y]];
        }),
      );
      expect(found).toEqual([['wall 4,0'], { x: 3, y: 0 }, [8, 8]]);
    });

    test('raycast and canSee each stop at their own things', async () => {
      const found = await tab.run(() =>
        onLevel(['@.~..', '..&..', '..+..', '..S..', '..T..', '.....', '.....'], (stage) => {
          const gate = stage.level.add({ kind: 'door', variant: 'gate', x: 2, y: 5, data: { switch: 'a' } });
          const look = (y) => {
            const ends = [stage.toWorld({ x: 0, y }), stage.toWorld({ x: 4, y })];
            const name = (hit) => hit && `${hit.entity?.kind ?? hit.terrain} ${hit.point.x}`;
            const rays = [dungeon.raycast(...ends), dungeon.raycast(...ends, { flies: false })];
            return [...rays.map(name), dungeon.canSee(...ends)].join();
          };
          const shut = [0, 1, 2, 3, 4, 5, 6].map(look);
          stage.level.update(gate, { open: true });
          return [...shut, look(5), dungeon.canSee({ x: 8, y: 40 }, stage.spriteOf(stage.level.entitiesAt(2, 2)[0]))];
        }),
      );
      expect(found).toEqual([
        ',water 32,true',
        'prop 32,prop 32,true',
        'door 32,door 32,false',
        'wall 32,wall 32,false',
        'tree 32,tree 32,false',
        'door 32,door 32,true',
        ',,true',
        ',,true',
        true,
      ]);
    });

    test('sight is the same both ways, agrees with a ray, and never crosses a diagonal of walls', async () => {
      const { faults, seen } = await tab.run(() => {
        const random = new Dungeon.Random('sight');
        const glyph = (x, y) => (x + y === 9 || random.chance(0.1) ? '#' : '.');
        const rows = Array.from({ length: 10 }, (_, y) => Array.from({ length: 10 }, (_, x) => glyph(x, y)).join(''));
        return onLevel(rows, ({ level }) => {
          const faults = [];
          let seen = 0;
          for (let trial = 0; trial < 6000; trial++) {
            const any = () => 16 * random.int(0, 9) + (trial % 2 ? 8 : 0.1 + 15.8 * random.next());
            const [a, b] = [0, 1].map(() => ({ x: any(), y: any() }));
            if ([a, b].some(({ x, y }) => level.isOpaque(x / 16, y / 16))) continue;
            const [isFirstHalf, isOtherToo] = [a, b].map(({ x, y }) => (x >> 4) + (y >> 4) < 9);
            const sees = dungeon.canSee(a, b);
            seen += sees;
            const agrees = sees === dungeon.canSee(b, a) && sees === !dungeon.raycast(a, b);
            if (!agrees || (sees && isFirstHalf !== isOtherToo)) faults.push([a, b]);
          }
          return { faults: faults.slice(0, 3), seen };
        });
      });
      expect(faults).toEqual([]);
      expect(seen).toBeGreaterThan(500);
    });

    test('a ray on an endless level is bounded, and stops at a door that is still to be discovered', async () => {
      const found = await tab.run(() => {
        const stage = dungeon.generate({ stream: true, seed: 1, populate: false });
        const { level, spawn } = stage;
        const box = { x: level.start.x + 100, y: level.start.y + 100, width: 64, height: 64 };
        const door = level.entitiesAhead(box).find(({ kind }) => kind === 'door');
        const [dx, dy] = door.data.axis === 'x' ? [0, 1] : [1, 0];
        const ends = [-1, 1].map((way) => stage.toWorld({ x: door.x + way * dx, y: door.y + way * dy }));
        const { cell, entity } = dungeon.raycast(...ends);
        const atDoor = [cell.x - door.x, cell.y - door.y, entity, dungeon.canSee(...ends)];
        for (let x = 0; x < 140; x++) level.setTerrain(level.start.x + x, level.start.y, 'floor');
        const row = { ...level.start, width: 140, height: 1 };
        for (let x = 0; x < 140; x += 8) level.reveal({ x: row.x + x, y: row.y });
        for (const each of level.entitiesIn(row)) level.remove(each);
        const to = (cells) => ({ x: spawn.x + 16 * cells, y: spawn.y });
        return [
          atDoor,
          dungeon.canSee(spawn, to(120)),
          dungeon.canSee(spawn, to(135)),
          dungeon.raycast(spawn, to(1e9)),
        ];
      });
      expect(found).toEqual([[0, 0, undefined, false], true, false, undefined]);
    });

    test('bad input is refused by name', async () => {
      const refusals = await tab.run(() =>
        onLevel(['@.'], ({ spawn }) =>
          [
            () => dungeon.collide(addShot({ x: 0, y: 0 }), { fly: true }),
            () => dungeon.collide(addShot({ x: 0, y: 0 }), { onHit: 3 }),
            () => dungeon.raycast(spawn, spawn, { flies: 1 }),
            () => dungeon.canSee(spawn, { x: NaN, y: 0 }),
            () => dungeon.raycast(undefined, spawn),
          ].map(refusal),
        ),
      );
      const words = ['"fly"', 'collide.onHit', 'raycast.flies', 'canSee needs points', 'raycast needs points'];
      expect(refusals).toEqual(words.map((word) => expect.stringMatching(new RegExp(`^DungeonError.*${word}`))));
    });
  });
}
