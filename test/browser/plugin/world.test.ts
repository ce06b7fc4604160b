import { pluginTests } from './harness';

pluginTests((tab) => {
  const begin = async () => {
    await tab.start();
    await tab.run(() => {
      window.plan = {
        seed: 'run',
        places: {
          land: { generator: 'overworld', exits: ['oakvale', 'crypt'] },
          oakvale: { generator: 'town' },
          crypt: { floors: 3, floor: (depth) => ({ width: 40, height: 30, fog: depth === 2, populate: false }) },
        },
      };
      window.trips = [];
      const name = (address) => (address ? `${address.place}${address.depth}` : '');
      dungeon.on('travel', ({ from, to }) => trips.push(`${name(from)}?${name(to)}`));
      dungeon.on('arrive', ({ from, to }) => trips.push(`${name(from)}>${name(to)}`));
      window.where = () => ({ at: name(dungeon.world.position), cell: heroCell() });
      // Stands the hero beside an exit, and gives the key that walks onto it.
      window.approach = (place, depth = 1) => {
        const { level } = dungeon.stage;
        const { x, y } = level.exits.find(({ data }) => data.to.place === place && data.to.depth === depth);
        const ways = { ArrowUp: [x, y + 1], ArrowDown: [x, y - 1], ArrowLeft: [x + 1, y], ArrowRight: [x - 1, y] };
        const key = Object.keys(ways).find(
          (key) => level.isWalkable(...ways[key]) && !level.entitiesAt(...ways[key]).length,
        );
        teleport(...ways[key]);
        return key;
      };
      dungeon.play(plan);
      addHero();
    });
  };
  const walkTo = async (...address) => {
    await tab.hold(await tab.run((address) => approach(...address), address), 7);
    await tab.step(40);
  };

  test('walking onto a town fades to inside its gate, and leaving leads back to where the player entered', async () => {
    await begin();
    const key = await tab.run(() => approach('oakvale'));
    const outside = await tab.run(() => where());
    await tab.hold(key, 12);
    expect(await tab.run(() => [where().at, scene.cameras.main.fadeEffect.alpha > 0.2])).toEqual(['land1', true]);
    await tab.step(40);
    const [inside, start, fade] = await tab.run(() => [
      where(),
      dungeon.stage.level.start,
      scene.cameras.main.fadeEffect.alpha,
    ]);
    expect([inside, fade]).toEqual([{ at: 'oakvale1', cell: [start.x, start.y] }, 0]);
    await walkTo('land');
    expect(await tab.run(() => where())).toEqual(outside);
    expect(await tab.run(() => trips)).toEqual([
      '>land1',
      'land1?oakvale1',
      'land1>oakvale1',
      'oakvale1?land1',
      'oakvale1>land1',
    ]);
  });

  test('stairs lead both ways, a floor is as it was left, and each has its own stage options', async () => {
    await begin();
    const first = await tab.run(() => {
      const { level } = dungeon.goTo('crypt');
      level.remove(level.entities.find(({ kind }) => kind === 'door'));
      return level.toAscii();
    });
    const floor = () => tab.run(() => [where().at, !!dungeon.stage.fog]);
    await walkTo('crypt', 2);
    expect(await floor()).toEqual(['crypt2', true]);
    await walkTo('crypt', 1);
    expect(await floor()).toEqual(['crypt1', false]);
    expect(await tab.run(() => dungeon.stage.level.toAscii())).toBe(first);
  });

  test('a key that is still held does not carry the player straight back up the stairs', async () => {
    await begin();
    await tab.run(() => {
      const [first, second] = [1, 2].map((depth) => dungeon.world.level('crypt', depth));
      for (const [level, depth] of [
        [first, 2],
        [second, 1],
      ]) {
        for (let at = 0; at < 33; at++)
          level.setTerrain(1 + (at % 11), 1 + Math.floor(at / 11), at >= 11 && at < 22 ? 'floor' : 'wall');
        level.move(
          level.exits.find(({ data }) => data.to.place === 'crypt' && data.to.depth === depth),
          6,
          2,
        );
      }
      second.setTerrain(7, 2, 'wall');
      dungeon.goTo('crypt');
      teleport(5, 2);
    });
    await tab.hold('ArrowRight', 90);
    expect(await tab.run(() => where())).toEqual({ at: 'crypt2', cell: [6, 2] });
  });

  test('a veto keeps the player where they are, until it is lifted', async () => {
    await begin();
    await tab.run(() => void dungeon.once('travel', (trip) => trip.veto()));
    await walkTo('crypt');
    expect(await tab.run(() => [where().at, scene.cameras.main.fadeEffect.alpha])).toEqual(['land1', 0]);
    await walkTo('crypt');
    expect(await tab.run(() => where().at)).toBe('crypt1');
  });

  test("a world's save puts a new game's player back, with keys and fog, even on the stairs", async () => {
    await begin();
    const saved = await tab.run(() => {
      const { level } = dungeon.goTo('crypt', 2);
      dungeon.keys.push('red');
      dungeon.once('travel', (trip) => trip.veto());
      teleport(level.stairs.x, level.stairs.y);
      hero.x += 0.25;
      return { text: JSON.stringify(dungeon.save()), state: ['crypt2', hero.x, hero.y, ['red'], level.discovered] };
    });
    await begin();
    const state = await tab.run((text) => {
      hero.destroy();
      dungeon.play(plan, text);
      addHero();
      step(40);
      return [where().at, hero.x, hero.y, dungeon.keys, dungeon.stage.level.discovered];
    }, saved.text);
    expect(state).toEqual(saved.state);
  });

  test.each([false, true])('a single level resumes where the player stood (streamed: %s)', async (stream) => {
    await tab.start();
    await tab.run((stream) => (dungeon.generate({ generator: 'cave', seed: 3, stream }), addHero()), stream);
    await tab.hold(['ArrowLeft', 'ArrowDown'], 9);
    const [before, after] = await tab.run(() => {
      const { window: box } = dungeon.stage;
      const state = () => (step(), [hero.x, hero.y, dungeon.stage.level.toAscii(box), dungeon.stage.level.discovered]);
      const before = state();
      const saved = JSON.parse(JSON.stringify(dungeon.save()));
      dungeon.generate();
      dungeon.resume(saved);
      return [before, state()];
    });
    expect(after).toEqual(before);
  });

  test.each(['before', 'after'])(
    "a save made in a shutdown listener, added %s the plugin's own, is whole",
    async (order) => {
      await tab.start({ physics: 'matter' });
      const [before, after] = await tab.run((order) => {
        let saved;
        const listen = () => scene.events.once('shutdown', () => (saved = dungeon.save()));
        if (order === 'before') listen();
        const { level } = dungeon.generate({ seed: 2 });
        if (order === 'after') listen();
        addHero();
        teleport(level.stairs.x, level.stairs.y);
        const before = dungeon.save();
        scene.scene.restart();
        step(2);
        return [before, saved];
      }, order);
      expect(after).toEqual(before);
    },
  );

  test('a bad save, plan or destination is refused, and the running game is untouched', async () => {
    await begin();
    const { messages, before, after } = await tab.run(() => {
      dungeon.keys.push('red');
      step();
      const { stage, world } = dungeon;
      const look = () => [
        dungeon.stage === stage,
        dungeon.world === world,
        JSON.stringify(dungeon.save()),
        census(),
        [...trips],
      ];
      const before = look();
      const saved = dungeon.save();
      const unloaded = Dungeon.defineTheme({ sheet: 'nowhere', terrain: { floor: 0, wall: 0 } });
      const messages = [
        () => dungeon.play(plan, JSON.stringify(saved).slice(0, -40)),
        () => dungeon.play(plan, { ...saved, version: 99 }),
        () => dungeon.play(plan, '<html>'),
        () => dungeon.play(plan, { ...saved, player: { x: 'far', y: 1, keys: [] } }),
        () => dungeon.play(plan, { ...saved, player: { x: 1e12, y: 1, keys: [] } }),
        () => dungeon.resume(saved),
        () => dungeon.play({ places: { a: { exits: ['atlantis'] } } }),
        () => dungeon.play({ places: { a: { theme: unloaded } } }),
        () => dungeon.goTo('crypt', 4),
      ].map(refusal);
      return { messages, before, after: look() };
    });
    const causes = [
      'truncated',
      'newer',
      'foreign',
      'player.x',
      'off the map',
      'holds a world',
      'atlantis',
      'nowhere',
      'no floor 4',
    ];
    expect(messages).toEqual(causes.map((cause) => expect.stringMatching(`^DungeonError: .*${cause}`)));
    expect(after).toEqual(before);
  });
});
