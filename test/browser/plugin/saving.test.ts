import { onEachPhaser } from '../support';
onEachPhaser((tab) => {
  test('a game goes on from its slot after a restart', async () => {
    await tab.start();
    expect(
      await tab.run(async () => {
        const plan = { start: 'a', places: { a: { floors: 3 } } };
        const slot = new Dungeon.SaveStore('x').slot('m');
        await dungeon.playAndSave(plan, slot);
        addHero();
        dungeon.goTo('a', 2);
        dungeon.world.data.g = 1;
        step(2);
        scene.scene.restart();
        step(2);
        await dungeon.playAndSave(plan, slot);
        const at = dungeon.world.position.depth;
        dungeon.goTo('a', 1);
        await dungeon.world.loaded;
        step(30);
        return [at, dungeon.world.position.depth, dungeon.world.data, await dungeon.saveNow(), dungeon.slotName];
      }),
    ).toEqual([2, 1, { g: 1 }, true, 'm']);
  });
});
