import { cellsOfRoom, defineGenerator, generate, loadLevel, Random } from '../../../src/core';
import { seeds } from '../../support/configs';
import { brokenPromises, cellsOf } from '../../support/promises';

const ELL = { x: 4, y: 4, width: 16, height: 16 };
const NOOK = { x: 13, y: 4, width: 7, height: 7 };
const isInEll = (x, y) => x < 12 || y >= 12;

/** An L, with a second room in its notch. */
const notched = defineGenerator({
  name: 'notched',
  stream: true,
  carve(draft) {
    const { origin } = draft;
    const inDraft = (box) => ({ ...box, x: box.x - origin.x, y: box.y - origin.y });
    const mask = (x, y) => isInEll(x + origin.x, y + origin.y);
    const ell = draft.addRoom({ interior: inDraft(ELL), mask, name: 'ell', data: { theme: 'library', books: [1, 2] } });
    const nook = draft.addRoom({ interior: inDraft(NOOK), name: 'nook' });
    for (const { x, y } of [ell, nook].flatMap(cellsOfRoom)) draft.set(x, y, 'floor');
  },
});

const reopened = (level, context?) => loadLevel(JSON.stringify(level.save()), context);

describe('a room of any shape', () => {
  it.each([
    ['finite', {}],
    ['streamed', { stream: true }],
  ])('owns just its own cells and its data on a %s level, and after a save', (_, config) => {
    const level = generate({ generator: notched, seed: 1, width: 64, height: 64, ...config });
    for (const cell of [ELL, NOOK]) level.reveal({ x: cell.x + 2, y: cell.y + 2 }, { sight: 30 });
    level.roomAt(5, 5).data.isCleared = true;
    for (const each of [level, reopened(level, { generators: [notched] })]) {
      for (const { x, y } of cellsOf(ELL)) {
        const name = isInEll(x, y) ? 'ell' : x > 12 && y < 11 ? 'nook' : undefined;
        expect([x, y, each.roomAt(x, y)?.name]).toEqual([x, y, name]);
      }
      expect(each.roomAt(5, 5).data).toEqual({ theme: 'library', books: [1, 2], isCleared: true });
      expect(each.roomAt(14, 5).data).toEqual({});
    }
  });

  it('keeps the promises', () => {
    expect(brokenPromises(generate({ generator: notched, seed: 1, passageWidth: 2 }))).toEqual([]);
  });

  it('is saved exactly, holes and islands too', () => {
    const speckled = defineGenerator({
      name: 'speckled',
      carve(draft) {
        const random = new Random(`${draft.depth}`);
        draft.fill(draft, 'floor');
        draft.addRoom({ interior: ELL, mask: () => random.chance(0.6) });
      },
    });
    for (const seed of seeds(20)) {
      const level = generate({ generator: speckled, seed, depth: seed + 1, width: 24, height: 24 });
      expect(reopened(level).rooms[0].mask).toEqual(level.rooms[0].mask);
    }
  });

  it.each(['halls', 'prefab'])('is found from each of its cells in %s', (generator) => {
    const level = generate({ generator, seed: 2 });
    expect(level.rooms.some((room) => room.mask)).toBe(true);
    for (const room of level.rooms) for (const { x, y } of cellsOfRoom(room)) expect(level.roomAt(x, y)).toBe(room);
  });

  it('is refused with a mask of another size', () => {
    const generator = defineGenerator({
      name: 'odd',
      carve: (draft) => void draft.addRoom({ interior: ELL, mask: ['.#'] }),
    });
    expect(() => generate({ generator })).toThrow(/"mask" of just the size/);
  });
});
