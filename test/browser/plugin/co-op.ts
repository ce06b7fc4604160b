import { launchChrome, openGamePage } from '../support';

const PLAN = { seed: 'two', places: { crypt: { floors: 3, width: 40, height: 30, populate: false } } };

/** Declares the tests of several players, for one version of Phaser. */
export function coOpTests(version: 3 | 4) {
  let browser, tab;
  beforeAll(async () => {
    browser = await launchChrome();
    tab = await openGamePage(browser, version, { entry: 'test/browser/plugin/co-op-page.ts' });
  });
  afterEach(async () => {
    await tab.run(() => restart());
    expect(tab.problems.splice(0)).toEqual([]);
  });
  afterAll(() => tab.close().then(() => browser.close()));

  describe.each(['arcade', 'matter'])('with %s', (physics) => {
    beforeAll(() => tab.start({ physics }));

    test('each player has their own way, options and events, and they share the keys', async () => {
      const result = await tab.run(() => {
        const { level } = draw(['##########', '#@.......#', '##########', '#........#', '##########']);
        level.add({ kind: 'key', x: 3, y: 1, data: { lock: 'red' } });
        level.add({ kind: 'item', x: 3, y: 3 });
        level.add({ kind: 'trap', x: 5, y: 1, data: { springs: 'once' } });
        level.add({ kind: 'door', variant: 'locked', x: 6, y: 3, data: { lock: 'red' } });
        addPair({}, { x: 1, y: 1 }, { x: 1, y: 3 });
        dungeon.track(b, { pickups: false });
        hear('pickup', 'touch', 'trap', 'locked', 'door');
        const rows = { a: new Set(), b: new Set() };
        dungeon.on('cell', ({ x, y }, { name }) => rows[name].add(`${x},${y}`));
        a.go(900, 0);
        b.go(600, 0);
        step(8, false, 50);
        step(30);
        return { heard: heard.sort(), keys: dungeon.keys, a: [...rows.a], b: [...rows.b] };
      });
      const row = (y) => [1, 2, 3, 4, 5, 6, 7, 8].map((x) => `${x},${y}`);
      expect(result).toEqual({
        heard: ['door b', 'locked b', 'pickup a', 'touch b', 'trap a'],
        keys: [],
        a: row(1),
        b: row(3),
      });
    });

    test('inside comes once the body is clear of the doorway, and leave before the next room', async () => {
      const { heard, clearances } = await tab.run(() => {
        const { level } = dungeon.generate({ seed: 3, populate: false, features: [], roomThemes: [] });
        const door = level.entities.find(
          ({ kind, x, y }) => kind === 'door' && level.roomAt(x + 1, y) && level.isWalkable(x + 3, y),
        );
        const room = level.roomAt(door.x + 1, door.y);
        const other = level.rooms.find((each) => each !== room && !each.mask).interior;
        addPair({}, other, door);
        step(2);
        hear('room', 'inside', 'leave');
        const clearances = [];
        dungeon.once('inside', (_, player) => clearances.push(player.x - 6 - (door.x + 1) * 16));
        for (const [speed, frames] of [
          [60, 30],
          [-60, 18],
          [60, 18],
        ]) {
          b.go(speed, 0);
          step(frames);
        }
        b.go(0, 0);
        put(b, { x: other.x + 1, y: other.y + 1 });
        step(2);
        const { stage } = dungeon;
        dungeon.on('leave', () => heard.push(dungeon.stage === stage));
        dungeon.generate({ seed: 4 });
        return { heard, clearances };
      });
      expect(heard).toEqual(['room b', 'inside b', 'leave b', 'room b', 'inside b', 'leave a', true, 'leave b', true]);
      expect(clearances[0]).toBeGreaterThanOrEqual(-0.01);
      expect(clearances[0]).toBeLessThan(3);
    });

    test("with exits: 'all' the exit waits for a queue, but not across a wall or for the fallen", async () => {
      const counts = await tab.run(() => {
        draw(['##########', '#@......>#', '##########', '#........#', '##########']);
        addPair({ exits: 'all' }, { x: 6, y: 1 }, { x: 8, y: 3 });
        hear('exit');
        const counts = [];
        const after = (change, frames = 3) => (change(), step(frames), counts.push(heard.splice(0).join()));
        const again = () => (put(a, { x: 6, y: 1 }), put(b, { x: 1, y: 1 }), step(40));
        after(() => a.go(120, 0), 40);
        after(() => put(b, { x: 1, y: 1 }));
        after(() => b.go(120, 0), 60);
        b.go(0, 0);
        step(2);
        after(again);
        after(() => b.setActive(false));
        after(() => (b.setActive(true), again()));
        after(() => b.destroy());
        return counts;
      });
      expect(counts).toEqual(['', '', 'exit a', '', 'exit a', '', 'exit a']);
    });

    test('play goes on when a listener destroys a player whom a camera follows', async () => {
      const result = await tab.run(() => {
        draw(field(30, 9)).level.add({ kind: 'item', x: 17, y: 4 });
        addPair({}, { x: 15, y: 4 }, { x: 5, y: 4 });
        dungeon.track(a, { camera: scene.cameras.add() }).on('pickup', (item, sprite, player) => player.destroy());
        a.go(120, 0);
        film(30);
        draw(field(9, 9));
        film(2);
        return [dungeon.players.map(({ name }) => name), cellOf(b), dungeon.save().player];
      });
      expect(result).toEqual([['b'], '4,4', { x: 4.5, y: 4.5, keys: [] }]);
    });

    test('far apart on a streamed level, each has tiles, sight, walls and live monsters', async () => {
      const result = await tab.run(() => {
        const stage = dungeon.generate({ generator: 'cave', stream: true, seed: 5, populate: false, fog: true });
        const { level } = stage;
        addPair();
        const far = { x: 3000, y: -2000 };
        for (let x = -5; x <= 5; x++)
          for (let y = -1; y <= 1; y++)
            level.setTerrain(far.x + x, far.y + y, y || Math.abs(x) === 5 ? 'wall' : 'floor');
        put(b, far);
        step(2);
        const monster = addPlayer('monster', { x: far.x - 2, y: far.y });
        dungeon.collide(monster);
        const chest = level.add({ kind: 'prop', x: far.x - 1, y: far.y - 1 });
        b.go(400, 0);
        monster.go(-400, 0);
        film(40);
        return {
          cells: [b, monster].map(cellOf),
          seen: [a, b].map((each) => stage.fog.visibilityAt(...Object.values(stage.cellOf(each)))),
          isShown: [monster.visible, !!stage.spriteOf(chest), isInView(scene.cameras.main, a)],
          isSmall: stage.tiles.windows.map(({ box }) => box.width * box.height < 3000),
          faults: faults(),
        };
      });
      expect(result).toEqual({
        cells: ['3004,-2000', '2996,-2000'],
        seen: ['visible', 'visible'],
        isShown: [true, true, true],
        isSmall: [true, true],
        faults: [],
      });
    });

    test('either takes all to the next floor, held through the fade, and a save keeps both', async () => {
      const result = await tab.run((plan) => {
        const { level } = dungeon.play(plan);
        addPair();
        step(2);
        hear('exit', 'travel', 'leave');
        put(b, level.stairs);
        step(2);
        const before = a.x;
        a.go(100, 0);
        step(6);
        const isHeld = a.x === before;
        a.go(0, 0);
        step(20);
        const [first, second] = [a, b].map((each) => dungeon.stage.cellOf(each));
        const places = () => dungeon.players.map(({ x, y }) => [x, y]);
        put(b, dungeon.stage.level.stairs).x += 3;
        const [stood, saved, events] = [places(), JSON.stringify(dungeon.save()), heard.slice(0, 5)];
        dungeon.goTo('crypt', 1);
        dungeon.play(plan, saved);
        step(30);
        const apart = Math.abs(first.x - second.x) + Math.abs(first.y - second.y);
        return { isHeld, apart, events, depth: dungeon.world.position.depth, stood, now: places() };
      }, PLAN);
      expect(result).toMatchObject({ isHeld: true, apart: 1, depth: 2, now: result.stood });
      expect(result.events).toEqual(['leave b', 'exit b', 'travel b', 'leave a', 'leave b']);
    });
  });

  describe('with no physics', () => {
    beforeAll(() => tab.start({ physics: 'none' }));

    test('players arrive on cells of their own, and never beyond a wall, a lock or an exit', async () => {
      const arrivals = await tab.run(() => {
        dungeon.track(['a', 'b', 'c'].map((name) => addPlayer(name)));
        const arrive = (rows, ...entities) => {
          const level = Dungeon.levelFromAscii(rows.join('\n'));
          for (const entity of entities) level.add(entity);
          dungeon.show(level);
          return dungeon.players.map(cellOf).join(' ');
        };
        const lock = { kind: 'door', variant: 'locked', x: 3, y: 1, data: { lock: 'red' } };
        return [
          arrive(['##########', '#..>@m...#', '##########', '#........#', '##########']),
          arrive(['#########', '#...@...#', '#########'], lock, {
            kind: 'trap',
            x: 5,
            y: 1,
            data: { springs: 'once' },
          }),
          arrive(['#######', '#...@.#', '#######'], lock),
        ];
      });
      expect(arrivals).toEqual(['4,1 6,1 7,1', '4,1 6,1 7,1', '4,1 5,1 4,1']);
    });

    test('four arrive on free cells near each other on generated levels, finite and streamed', async () => {
      const found = await tab.run(() => {
        dungeon.track(['a', 'b', 'c', 'd'].map((name) => addPlayer(name)));
        return ['rooms', 'cave', 'field'].flatMap((generator) =>
          [1, 2].flatMap((seed) => {
            const size = seed % 2 ? { stream: true } : { width: 40, height: 30 };
            const stage = dungeon.generate({ generator, seed, ...size });
            step();
            const cells = dungeon.players.map((each) => stage.cellOf(each));
            const isGood = (cell) =>
              stage.level.entitiesAt(cell.x, cell.y).length === 0 &&
              Dungeon.findPath(stage.level, cells[0], cell).length <= 7;
            return new Set(dungeon.players.map(cellOf)).size === 4 && cells.slice(1).every(isGood)
              ? []
              : generator + seed;
          }),
        );
      });
      expect(found).toEqual([]);
    });

    test('players join and leave in mid-play, and interact, bump and smash say who', async () => {
      const result = await tab.run(() => {
        const { level } = dungeon.generate({ seed: 3, populate: false, roomThemes: [] });
        const [a, b] = [addPlayer('a'), addPlayer('b')];
        const names = [];
        const note = () => (step(), names.push(dungeon.players.map(({ name }) => name).join('')));
        dungeon.track(a, { fog: true });
        note();
        hear('room', 'leave', 'talk', 'break');
        dungeon.track(b);
        note();
        const cell = dungeon.stage.cellOf(b);
        const apart = Math.hypot(a.x - b.x, a.y - b.y);
        level.add({ kind: 'npc', ...cell });
        dungeon.interact(b);
        dungeon.bump(cell, a);
        dungeon.interact(new KeyboardEvent('keydown'));
        dungeon.smash(level.add({ kind: 'breakable', ...cell, data: { fragile: true } }), b);
        dungeon.untrack(a);
        note();
        const refusals = [
          () => dungeon.interact(a),
          () => dungeon.bump(cell, 1),
          () => dungeon.track([a, null]),
          () => dungeon.track(a, { exits: 'any' }),
          () => dungeon.track(a, { camera: {} }),
          () => dungeon.track(a, { maxZoomOut: 0.5 }),
        ].map(refusal);
        const hasFog = !!dungeon.stage.fog;
        dungeon.track(a);
        note();
        b.destroy();
        note();
        dungeon.untrack();
        note();
        return { names, apart, heard, refusals, hasFog: [hasFog, !!dungeon.stage.fog] };
      });
      expect(result).toEqual({
        names: ['a', 'ab', 'b', 'ba', 'a', ''],
        apart: 16,
        heard: ['room b', 'talk b', 'talk a', 'talk a', 'break b', 'leave a', 'talk b', 'room a', 'leave b', 'leave a'],
        refusals: ['interact', 'bump', 'track', 'track.exits', 'track.camera', 'track.maxZoomOut'].map((name) =>
          expect.stringMatching(new RegExp(`^DungeonError: (Option ")?${name}`)),
        ),
        hasFog: [true, false],
      });
    });

    test('each player lifts a roof, which comes back when the last has left', async () => {
      const roofed = await tab.run(() => {
        const stage = dungeon.generate({ generator: 'town', seed: 2, populate: false });
        const homes = stage.level.rooms.filter(({ kind, mask }) => kind === 'building' && !mask).slice(0, 2);
        const [one, two] = homes.map(({ interior }) => ({ x: interior.x + 1, y: interior.y + 1 }));
        addPair({ collide: false });
        return [
          [one, two],
          [two, two],
          [stage.level.start, two],
          [one, stage.level.start],
        ].map((cells) => {
          [a, b].forEach((each, at) => put(each, cells[at]));
          step(2);
          return [one, two].map((cell) => (stage.tileAt(cell, 'overhead') ? 'roof' : 'open')).join(' ');
        });
      });
      expect(roofed).toEqual(['open open', 'roof open', 'roof open', 'open roof']);
    });

    test("the camera frames all, smoothly and within its limit, and gives back the game's zoom", async () => {
      const result = await tab.run(() => {
        draw(field(80, 40));
        const camera = scene.cameras.main.setZoom(2);
        addPair();
        film(2);
        const zooms = [camera.zoom];
        let [last, jolt, isLost] = [{ ...camera.midPoint, zoom: 2 }, 0, false];
        const watch = () => {
          const { midPoint, zoom } = camera;
          jolt = Math.max(jolt, Math.abs(midPoint.x - last.x) / 160, Math.abs(zoom - last.zoom) / zoom);
          last = { ...midPoint, zoom };
        };
        b.setPosition(a.x + 16, a.y);
        film(52, () => ((a.x -= 2), (b.x += 2), watch(), (isLost ||= !isInView(camera, a) || !isInView(camera, b))));
        film(60, watch);
        const offCentre = Math.abs(camera.midPoint.x - (a.x + b.x) / 2);
        film(100, () => ((b.x += 3), watch()));
        zooms.push(camera.zoom);
        const shown = [a, b].map((each) => isInView(camera, each));
        dungeon.untrack(b);
        film(90, watch);
        zooms.push(camera.zoom);
        const isFollowed = camera._follow === a;
        for (const change of [
          () => dungeon.track(b),
          () => camera.setZoom(3),
          () => dungeon.track(b, { maxZoomOut: 1 }),
          () => dungeon.track(b, { maxZoomOut: 3 }),
          () => camera.startFollow(b),
        ]) {
          change();
          film(90);
          zooms.push(camera.zoom);
        }
        return { zooms, jolt, isLost, offCentre, shown, isFollowed };
      });
      expect(result).toMatchObject({
        zooms: [2, 1, 2, 1, 1.5, 3, 1, 3],
        isLost: false,
        shown: [true, false],
        isFollowed: true,
      });
      expect(result.offCentre).toBeLessThanOrEqual(1);
      expect(result.jolt).toBeLessThan(0.12);
    });

    test('a camera of their own follows a player, discovers for them, and fades with a trip', async () => {
      const result = await tab.run((plan) => {
        const { level } = dungeon.generate({ generator: 'field', stream: true, seed: 1, populate: false });
        const cameras = [scene.cameras.main.setSize(160, 240), scene.cameras.add(160, 0, 160, 240).setZoom(0.25)];
        addPair({ collide: false });
        dungeon.track(b, { camera: cameras[1] });
        put(b, { x: 900, y: 900 });
        film(60);
        const shown = () => cameras.map((camera, at) => isInView(camera, [a, b][at]));
        const far = [...shown(), level.isDiscovered(900, 928), cameras[0].zoom];
        put(a, dungeon.play(plan).level.stairs);
        film(6);
        const isFading = cameras.map(({ fadeEffect }) => fadeEffect.alpha > 0);
        film(40);
        const next = [...shown(), cameras[1].getBounds().width, cameras[1].fadeEffect.alpha];
        scene.cameras.remove(cameras[1]);
        put(b, { x: a.x / 16 + 9, y: a.y / 16 });
        film(60);
        return { far, isFading, next, isBack: isInView(cameras[0], b) };
      }, PLAN);
      expect(result).toEqual({
        far: [true, true, true, 1],
        isFading: [true, true],
        next: [true, true, 640, 0],
        isBack: true,
      });
    });

    test('a save keeps the place of each player, even of one who is tracked late or not at all', async () => {
      const result = await tab.run(() => {
        draw(field(20, 9));
        addPair({}, { x: 2, y: 3 }, { x: 17.25, y: 7 });
        const saved = dungeon.save();
        restart();
        const { spawn } = dungeon.resume(saved);
        const kept = [dungeon.save().player];
        for (const name of ['a', 'b', 'c']) {
          dungeon.track(addPlayer(name).copyPosition(spawn));
          step();
          if (name !== 'c') kept.push(dungeon.save().player);
        }
        const cells = dungeon.players.map(cellOf);
        const withPartner = (partner) => ({ ...saved, player: { ...saved.player, partners: [partner] } });
        const refused = refusal(() => dungeon.resume(withPartner({ x: 'far' })));
        dungeon.resume(withPartner({ x: 1e9, y: 0 }));
        return {
          kept,
          cells,
          refused,
          rescued: Math.hypot(dungeon.players[1].x - spawn.x, dungeon.players[1].y - spawn.y),
        };
      });
      const player = { x: 2.5, y: 3.5, keys: [], partners: [{ x: 17.75, y: 7.5 }] };
      expect(result).toEqual({
        kept: [player, player, player],
        cells: ['2,3', '17,7', '2,2'],
        refused: expect.stringContaining('partners'),
        rescued: 16,
      });
    });

    test('a slot keeps every position as the scene ends, and a wait at the exit goes on', async () => {
      const result = await tab.run(async (plan) => {
        const slot = new Dungeon.SaveStore('co-op').slot('main');
        const { level } = await dungeon.playAndSave(plan, slot, { fade: 0 });
        addPair({ exits: 'all' });
        put(b, level.stairs);
        step(3);
        const before = [a, b].map(cellOf);
        restart();
        await dungeon.playAndSave(plan, slot, { fade: 0 });
        await dungeon.world.loaded;
        addPair({ exits: 'all' });
        step(3);
        const [after, depths] = [[a, b].map(cellOf), [dungeon.world.position.depth]];
        put(a, { x: level.stairs.x + 1, y: level.stairs.y });
        step(3);
        return { before, after, depths: [...depths, dungeon.world.position.depth] };
      }, PLAN);
      expect(result).toMatchObject({ after: result.before, depths: [1, 2] });
    });
  });
}
