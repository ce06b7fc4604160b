import { generate, levelFromAscii } from '../../../src/core';
import { hashAt } from '../../../src/core/base/noise';
import { BLOB_MASKS, Painter } from '../../../src/themes';
import { Picture } from '../../../src/themes/built-in/picture';
import { depthIn, fromHalves } from '../../../src/themes/built-in/tiles/shape';
import { cellPixels, opaqueCount, tilePixels } from './pixels';

const LOOKS = ['castle', 'cave', 'forest', 'town', 'crypt', 'sewer', 'ice', 'volcanic'];
const GLYPHS = {
  wall: '#',
  floor: '.',
  ground: ',',
  road: ':',
  water: '~',
  bridge: '=',
  tree: 'T',
  rock: 'o',
  chasm: ';',
  lava: '^',
  shallows: '-',
  rubble: "'",
  overgrowth: '"',
};
/** Clockwise from north, as the bits of a mask are. */
const AROUND = [0, 1, 1, 1, 0, -1, -1, -1].map((dx, at, all) => [dx, all[(at + 6) % 8]]);

/** All 256 neighbourhoods of a glyph in a row, the one for each mask centred on (3 * mask + 1, 1). */
function neighbourhoods(glyph, other) {
  const rows = [0, 1, 2].map(() => Array(3 * 256).fill(other));
  for (let mask = 0; mask < 256; mask++) {
    rows[1][3 * mask + 1] = glyph;
    AROUND.forEach(([dx, dy], bit) => (rows[1 + dy][3 * mask + 1 + dx] = mask & (1 << bit) ? glyph : other));
  }
  return levelFromAscii(rows.map((row) => row.join('')).join('\n'));
}

describe.each(LOOKS)('the %s look', (look) => {
  test.each(Object.entries(GLYPHS))('draws %s in every neighbourhood, with no hole', (_, glyph) => {
    const level = neighbourhoods(glyph, glyph === ',' ? '#' : ',');
    const painter = new Painter(level, look);
    const faulty = [];
    for (let mask = 0; mask < 256; mask++) {
      const { ground, walls } = cellPixels(painter, 3 * mask + 1, 1);
      const isFilled = Math.max(opaqueCount(ground), opaqueCount(walls)) === 256;
      if (!isFilled || opaqueCount(walls) > 80 === level.isWalkable(3 * mask + 1, 1)) faulty.push(mask);
    }
    expect(faulty).toEqual([]);
  });

  test('draws a treetop over the cell behind a tree', () => {
    const painter = new Painter(levelFromAscii(',,,\n,T,\n,,,'), look);
    expect(opaqueCount(cellPixels(painter, 1, 0).overhead)).toBeGreaterThan(4);
    expect(opaqueCount(cellPixels(painter, 1, 2).overhead)).toBe(0);
  });

  test('casts a shadow in front of a wall and none behind it', () => {
    const painter = new Painter(levelFromAscii('...\n###\n...'), look);
    expect([0, 2].map((y) => cellPixels(painter, 1, y).decor.some(Boolean))).toEqual([false, true]);
  });

  test('draws a cell the same whatever was painted before it', () => {
    const level = generate({ generator: 'overworld', seed: 1, width: 60, height: 40 });
    const painter = new Painter(level, look);
    const whole = painter.paint(level.bounds).map((layer) => layer.slice());
    for (let at = 60 * 40 - 1; at >= 0; at -= 7) {
      const alone = painter.paint({ x: at % 60, y: Math.floor(at / 60), width: 1, height: 1 });
      expect(alone.map((layer) => layer[0])).toEqual(whole.map((layer) => layer[at]));
    }
  });

  test('animates the shore, with frames that differ', () => {
    const painter = new Painter(levelFromAscii(',,,\n,~,\n,,,'), look);
    const { frames } = painter.animations.get(painter.paint({ x: 1, y: 1, width: 1, height: 1 })[1][0]);
    expect(tilePixels(painter, frames[0])).not.toEqual(tilePixels(painter, frames[1]));
  });

  test('draws the same pixels each time', () => {
    const [{ pixels }] = new Painter(levelFromAscii('.'), look).tilesets;
    jest.isolateModules(() => {
      const again = require('../../../src/themes/presets')
        .builtInThemes.find(({ name }) => name === look)
        .spec.sheet.draw();
      expect(Buffer.from(again.data).equals(Buffer.from(pixels.data))).toBe(true);
    });
  });
});

test.each([1, 2, 3])('the planks of a bridge %i wide all lie across the way over it', (width) => {
  const row = `~${'='.repeat(width)}~`;
  const down = Array(9).fill(row);
  const across = [...row].map((glyph) => glyph.repeat(9));
  for (let lane = 1; lane <= width; lane++) {
    const inkAt = (rows, x, y) => {
      const { ground } = cellPixels(new Painter(levelFromAscii(rows.join('\n')), 'forest'), x, y);
      return (column, line) => ground.readUInt32LE((line * 16 + column) * 4);
    };
    const [goingDown, goingAcross] = [inkAt(down, lane, 4), inkAt(across, 4, lane)];
    const middle = [4, 5, 6, 7, 8, 9, 10, 11];
    expect(new Set(middle.map((at) => goingDown(at, 8))).size).toBe(1);
    expect(new Set(middle.map((at) => goingDown(8, at))).size).toBeGreaterThan(1);
    expect(new Set(middle.map((at) => goingAcross(8, at))).size).toBe(1);
    expect(new Set(middle.map((at) => goingAcross(at, 8))).size).toBeGreaterThan(1);
  }
});

describe.each([
  { radius: 0, foot: 6 },
  { radius: 11, foot: 6 },
  { radius: 15, foot: 16 },
])('bands of depth with radius $radius and foot $foot', ({ radius, foot }) => {
  const draw = (mask) => {
    const picture = new Picture();
    picture.inks.set(depthIn(mask, radius, foot).map((depth) => Math.max(0, Math.min(depth, 6)) + 1));
    return picture;
  };

  test('are the same put together from halves as drawn whole', () => {
    const compose = fromHalves(draw);
    expect(BLOB_MASKS.filter((mask) => !Buffer.from(compose(mask).inks).equals(draw(mask).inks))).toEqual([]);
  });

  test('run on from tile to tile in any shape', () => {
    const isIn = (x, y) => hashAt(7, x, y) < 0.7;
    const tileAt = (x, y) => {
      const joins = AROUND.map(([dx, dy]) => isIn(x + dx, y + dy));
      const shows = (bit) => joins[bit] && (bit % 2 === 0 || (joins[bit - 1] && joins[(bit + 1) % 8]));
      return draw(joins.reduce((mask, _, bit) => mask | (+shows(bit) << bit), 0)).inks;
    };
    let widestStep = 0;
    for (let at = 0; at < 1600; at++) {
      const [x, y] = [at % 40, Math.floor(at / 40)];
      if (!isIn(x, y)) continue;
      const [own, east, south] = [tileAt(x, y), tileAt(x + 1, y), tileAt(x, y + 1)];
      for (let along = 0; along < 16; along++) {
        if (isIn(x + 1, y)) widestStep = Math.max(widestStep, Math.abs(own[along * 16 + 15] - east[along * 16]));
        if (isIn(x, y + 1)) widestStep = Math.max(widestStep, Math.abs(own[240 + along] - south[along]));
      }
    }
    expect(widestStep).toBeLessThanOrEqual(1);
  });
});
