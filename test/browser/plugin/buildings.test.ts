import { onPhaser } from '../support/one-phaser';

onPhaser(4, (tab) => {
  test('through all the rooms of an inn, the events, the roof, the camera and the map know one building', async () => {
    await tab.start();
    const seen = await tab.run(() => {
      const stage = dungeon.generate({ generator: 'town', seed: 2, strollers: 0 });
      const { level } = stage;
      const inn = level.rooms.find(({ role }) => role === 'inn');
      const camera = scene.cameras.main.setZoom(0.5);
      addHero({ camera: 'room', roomCamera: { duration: 0 } });
      dungeon.addMinimap({ mode: 'rooms' });
      const events = [];
      for (const name of ['room', 'leave']) dungeon.on(name, (room) => events.push(`${name} ${room.role}`));
      const roles = new Set();
      const views = new Set();
      const isRoofed = (cell) => !!stage.tileAt(cell, 'overhead');
      let last;
      for (let y = inn.y; y < inn.y + inn.height; y++) {
        for (let x = inn.x; x < inn.x + inn.width; x++) {
          if (level.roomAt(x, y) !== inn || !level.isWalkable(x, y) || level.entitiesAt(x, y).length > 0) continue;
          teleport(x, y);
          step();
          last = { x, y };
          roles.add(Dungeon.innerRoomAt(level, x, y)?.role ?? 'doorway');
          views.add([camera.scrollX, camera.scrollY, isRoofed(last)].join());
        }
      }
      teleport(level.start.x, level.start.y);
      step();
      const onMap = level.rooms.filter(({ data }) => data.onMap).map(({ role }) => role);
      return { events, roles: [...roles].sort(), views: [...views], onMap, isRoofedAgain: isRoofed(last) };
    });
    expect(seen).toEqual({
      events: ['room inn', 'leave inn'],
      roles: ['bedroom', 'doorway', 'kitchen', 'taproom'],
      views: [expect.stringMatching(/false$/)],
      onMap: ['inn'],
      isRoofedAgain: true,
    });
  });
});
