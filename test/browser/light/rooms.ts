import type { GamePage } from '../support/game-page';

/**
 * Starts a game, and puts `showRooms` in the page. Its rooms are `a`, `b` and `c` wall to wall, then a corridor to the
 * `hall`, which is larger than the view. Under `a` is a `secret` room, and under `b` an `ell` behind a locked door.
 */
export async function startWithRooms(tab: GamePage, config = {}) {
  await tab.start(config);
  await tab.run(() => {
    const boxes = {
      a: [1, 1, 11, 7],
      b: [13, 1, 11, 7],
      c: [25, 1, 11, 7],
      hall: [56, 1, 40, 7],
      secret: [1, 9, 11, 7],
      ell: [13, 9, 11, 7],
    };
    const extras = {
      b: { tags: ['shop'] },
      c: { tags: ['boss'] },
      secret: { role: 'treasure' },
      hall: { tags: ['well'] },
    };
    const isInEll = (x, y) => x < 20 || y < 12;
    const isOpen = (x, y) =>
      (y === 4 && x > 0 && x < 60) ||
      (y === 8 && (x === 6 || x === 18)) ||
      Object.entries(boxes).some(
        ([id, [left, top, width, height]]) =>
          x >= left && y >= top && x < left + width && y < top + height && (id !== 'ell' || isInEll(x, y)),
      );
    const glyphs = { '6,4': '@', '6,8': 'S', '18,8': 'L' };
    const row = (y) => Array.from({ length: 97 }, (_, x) => glyphs[`${x},${y}`] ?? (isOpen(x, y) ? '.' : '#')).join('');
    const drawn = Dungeon.levelFromAscii(Array.from({ length: 17 }, (_, y) => row(y)).join('\n'));
    window.showRooms = (options) => {
      const rooms = Object.entries(boxes).map(([id, [x, y, width, height]]) => ({
        ...{ id, kind: 'room', x: x - 1, y: y - 1, width: width + 2, height: height + 2, data: {} },
        interior: { x, y, width, height },
        ...(id === 'ell' && { mask: Array.from({ length: 7 }, (_, at) => row(9 + at).slice(13, 24)) }),
        ...extras[id],
      }));
      const { config, look, grid, start, idsUsed } = drawn;
      const entities = structuredClone(drawn.entities);
      return dungeon.show(new Dungeon.Level({ config, look, grid, start, idsUsed, entities, rooms }), options);
    };
    /** The middle of the view, in cells. */
    window.centre = () => {
      const { scrollX, scrollY, width, height } = scene.cameras.main;
      return [(scrollX + width / 2) / 16, (scrollY + height / 2) / 16];
    };
    window.put = (actor, x, y, frames = 30) => (actor.setPosition(x * 16 + 8, y * 16 + 8), step(frames));
  });
}
