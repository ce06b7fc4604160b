import { pluginTests } from './harness';

const VAULT = ['#########', '#########', '#..##.$.#', '#.@S..m>#', '#..##...#', '#########'];

pluginTests((tab) => {
  beforeEach(async () => {
    await tab.start();
    await tab.run((rows) => {
      window.show = (text = rows) => showAscii(text);
      window.picture = () => (step(), drawFrame().data.join());
      window.kinds = () => dungeon.stage.sprites.map(({ entity }) => entity.kind).sort();
      window.map = dungeon.addMinimap({ width: 12, height: 8 });
    }, VAULT);
  });

  test('a secret room is solid wall, on screen and on the minimap, until its door is found', async () => {
    const before = await tab.run((rows) => {
      show(rows.map((row) => row.slice(0, 3).padEnd(9, '#')));
      addHero();
      const solid = picture();
      let made = 0;
      dungeon.spawnWith('monster', () => void made++);
      show();
      window.hiddenMap = (picture(), map.texture.pixels.join());
      return [picture() === solid, kinds(), made];
    }, VAULT);
    expect(before).toEqual([true, [], 0]);
    await tab.run(() => dungeon.interact());
    const after = await tab.run(() => (picture(), [kinds(), faults(), map.texture.pixels.join() === hiddenMap]));
    expect(after).toEqual([['chest', 'exit', 'monster'], [], false]);
  });

  test('a torch on its wall shows only once it is found, and goes with that wall', async () => {
    const counts = await tab.run(() => {
      const { level } = show();
      const torches = () => (step(), kinds().filter((kind) => kind === 'fixture').length);
      addHero();
      for (const x of [1, 6]) level.add({ kind: 'fixture', variant: 'torch', x, y: 1, mounted: true });
      const hidden = torches();
      dungeon.interact();
      const found = torches();
      level.setTerrain(6, 1, 'floor');
      return [hidden, found, torches()];
    });
    expect(counts).toEqual([1, 2, 1]);
  });

  test.each(['setTerrain', 'removeTileAt', 'teleport', 'resume'])('it comes to light through %s too', async (way) => {
    const kinds = await tab.run((way) => {
      const { level, layers } = show();
      addHero();
      if (way === 'setTerrain') for (const x of [3, 4]) level.setTerrain(x, 2, 'floor');
      else if (way === 'removeTileAt') layers.walls.removeTileAt(3, 3);
      else teleport(5, 4);
      if (way === 'resume') dungeon.resume(dungeon.save());
      else step();
      return [kinds(), dungeon.stage.tileAt({ x: 6, y: 4 }, 'walls')];
    }, way);
    expect(kinds).toEqual([['chest', 'exit', 'monster'], null]);
  });

  test("a game's edits neither give a secret room away nor wall it up", async () => {
    const seen = await tab.run(() => {
      const stage = show();
      const { walls, decor } = stage.layers;
      const { index } = stage.tileAt({ x: 0, y: 3 });
      addHero();
      walls.forEachTile((tile) => tile.index >= 0 && (tile.index = index));
      decor.putTileAt(5, 6, 4);
      const look = () => (step(), ['walls', 'decor'].map((layer) => stage.tileAt({ x: 6, y: 4 }, layer)?.index));
      const [wall, decal] = look();
      dungeon.interact();
      return [wall === index, decal === 5, look(), stage.level.isWalkable(6, 4)];
    });
    expect(seen).toEqual([true, false, [undefined, 5], true]);
  });
});
