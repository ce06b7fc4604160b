import { levelFromAscii, Random } from '../../src/core';
import { BLOB_MASKS, defineTheme, FLIP_DIAGONAL, FLIP_X, FLIP_Y, INDEX_BITS, Painter } from '../../src/themes';
import { tilesetFromTiled } from '../../src/tiled';
import { COMPASS, disagreements, randomRows, rowsOf } from '../themes/support';

const BLOB = BLOB_MASKS.map((mask) => COMPASS.map((_, bit) => ((mask >> bit) & 1 ? 1 : 2)));
const cornerSet = (colours) =>
  Array.from({ length: colours ** 4 }, (_, at) =>
    [0, 1, 2, 3].flatMap((corner) => [0, (Math.floor(at / colours ** corner) % colours) + 1]),
  );

const tsx = (ids, extra = '', colours = ['Stone', 'Sand']) => `<?xml version="1.0"?>
<tileset name="cliffs" tilewidth="8" tileheight="8" margin="1" spacing="2"><image source="cliffs.png" width="100" height="100"/>${extra}
<wangsets><wangset name="Ground" type="mixed">${colours.map((name) => `<wangcolor name="${name}"/>`).join('')}
${ids.map((id, at) => `<wangtile tileid="${at}" wangid="${id}"/>`).join('\n')}</wangset></wangsets></tileset>`;

function themeFrom(text, colours, terrain = {}) {
  const { sheet, wang } = tilesetFromTiled(text);
  return defineTheme({ sheet, terrain: { ...terrain, ...wang(colours) } });
}

function tilesOf(rows, theme) {
  const { ground, walls } = rowsOf(new Painter(levelFromAscii(rows.join('\n')), theme));
  return walls.map((row, y) => row.map((tile, x) => Math.max(tile, ground[y][x])));
}

/** The colours around a tile as it is drawn, flips and all. */
const pictureOf = (ids, tile) =>
  COMPASS.map(([dx, dy]) => {
    const [x, y] = [tile & FLIP_X ? -dx : dx, tile & FLIP_Y ? -dy : dy];
    const [u, v] = tile & FLIP_DIAGONAL ? [y, x] : [x, y];
    return ids[tile & INDEX_BITS][COMPASS.findIndex(([a, b]) => a === u && b === v)];
  }).join('');

/** Any shape but a lone cell, which no tile of a Wang set fits. */
function rowsWithNoLoneCell(random) {
  const cells = randomRows(random).map((row) => [...row]);
  cells.forEach((row, y) =>
    row.forEach((cell, x) => {
      const beside = [row[x - 1], row[x + 1], cells[y - 1]?.[x], cells[y + 1]?.[x]];
      if (beside.every((other) => other && other !== cell)) row[x] = beside[0];
    }),
  );
  return cells.map((row) => row.join(''));
}

function expectAgreement(ids, theme, rowsFor = (random) => randomRows(random, theme.minWall)) {
  for (let seed = 0; seed < 25; seed++) {
    const pictures = tilesOf(rowsFor(new Random(seed)), theme).map((row) => row.map((tile) => pictureOf(ids, tile)));
    expect(disagreements(pictures)).toEqual([]);
  }
}

test('the sheet has the measures of the tileset', () => {
  expect(tilesetFromTiled(tsx(BLOB), 'mine')).toMatchObject({
    sheet: { key: 'mine', margin: 1, spacing: 2, tileSize: { width: 8, height: 8 } },
    image: 'cliffs.png',
    wangSets: { Ground: ['Stone', 'Sand'] },
  });
});

test.each([
  [{ wall: 'Stone', floor: 'Sand' }, 46],
  [{ floor: 'Sand', wall: 'Stone' }, 46],
  [{ wall: 'Sand', floor: 'Stone' }, 0],
])('a blob draws any shape with %j', (colours, solidWall) => {
  const theme = themeFrom(tsx(BLOB), colours);
  expect(tilesOf(['#'], theme)).toEqual([[solidWall]]);
  expectAgreement(BLOB, theme, rowsWithNoLoneCell);
});

test('a set asks for no lone walls, which it would draw as floor', () => {
  expect(themeFrom(tsx(BLOB), { wall: 'Stone', floor: 'Sand' }).minWall).toEqual({ width: 2, height: 1 });
});

test('a set of one colour leaves the rest unset', () => {
  const ids = BLOB.map((id) => id.map((colour) => colour % 2));
  expectAgreement(ids, themeFrom(tsx(ids, '', ['Stone']), { wall: 'Stone' }, { floor: 0 }));
});

test('a corner set asks for thick walls, and joins three colours', () => {
  const ids = cornerSet(3);
  const theme = themeFrom(tsx(ids, '', ['Stone', 'Sand', 'Sea']), { floor: 'Sand', wall: 'Stone', water: 'Sea' });
  expect(theme.minWall).toEqual({ width: 2, height: 2 });
  expectAgreement(ids, theme, (random) =>
    randomRows(random)
      .map((row) => row.replace(/./g, (cell) => (cell === '#' ? cell : random.pick(['.', '~'])).repeat(2)))
      .flatMap((row) => [row, row]),
  );
});

test.each([
  ['blob', BLOB, ['Stone', 'Sand'], { water: 'Stone', floor: 'Sand' }],
  ['corner', cornerSet(3), ['Stone', 'Sand', 'Sea'], { wall: 'Stone', floor: 'Sand', water: 'Sea' }],
])('no cell is hidden by a %s set, however thin its shape', (_, ids, names, colours) => {
  const theme = themeFrom(tsx(ids, '', names), colours);
  const colourOf = { '#': colours.wall, '.': colours.floor, '~': colours.water };
  const glyphs = Object.keys(colourOf).filter((glyph) => colourOf[glyph]);
  for (let seed = 0; seed < 10; seed++) {
    const random = new Random(seed);
    const rows = randomRows(random).map((row) => row.replace(/./g, () => random.pick(glyphs)));
    const hidden = tilesOf(rows, theme).flatMap((row, y) =>
      row.filter((tile, x) => !ids[tile].includes(names.indexOf(colourOf[rows[y][x]]) + 1)),
    );
    expect(hidden).toEqual([]);
  }
});

test('an edge set draws thin walls', () => {
  const ids = cornerSet(2).map((id) => [...id.slice(1), 0]);
  const theme = themeFrom(tsx(ids), { wall: 'Stone', floor: 'Sand' });
  expect(theme.minWall.height).toBe(1);
  expectAgreement(ids, theme, rowsWithNoLoneCell);
});

test('tiles are turned and flipped where the tileset allows it', () => {
  const ids = ['2222', '1222', '1122', '1212', '1112', '1111'].map((corners) =>
    [...corners].flatMap((colour) => [0, +colour]),
  );
  expectAgreement(ids, themeFrom(tsx(ids, '<transformations rotate="1"/>'), { wall: 'Stone', floor: 'Sand' }));
});

test('a .tsj gives variants by their probability, and animations', () => {
  const wangtiles = [0, 1, 2].map((tileid) => ({ tileid, wangid: Array(8).fill(1) }));
  const tiles = [
    { id: 1, probability: 0.25 },
    {
      id: 2,
      probability: 0,
      animation: [
        { tileid: 2, duration: 200 },
        { tileid: 3, duration: 100 },
      ],
    },
  ];
  const tsj = { name: 'a', image: 'a.png', imagewidth: 64, imageheight: 16, tilewidth: 16, tileheight: 16, tiles };
  const theme = themeFrom(JSON.stringify({ ...tsj, wangsets: [{ colors: [{ name: 'Sand' }], wangtiles }] }), {
    floor: 'Sand',
  });
  const drawn = tilesOf(Array(50).fill('.'.repeat(50)), theme).flat();
  expect([0, 1, 2].map((tile) => Math.round(drawn.filter((each) => each === tile).length / 250))).toEqual([8, 2, 0]);
  expect(new Painter(levelFromAscii('.'), theme).animations.get(2)).toEqual({ frames: [2, 2, 3], frameRate: 10 });
});

test.each([
  [() => tilesetFromTiled(tsx(BLOB)).wang({ wall: 'stone' }), /Did you mean "Stone"/],
  [() => tilesetFromTiled(tsx(BLOB)).wang({ wall: 'Stone' }, 'Grund'), /Unknown Wang set "Grund".*Ground/],
  [() => tilesetFromTiled(tsx(BLOB, '', ['Stone', 'Sand', 'Sea'])).wang({ water: 'Sea' }), /No tile .* "Sea"/],
  [() => tilesetFromTiled(tsx([]).replace(/<wangsets>.*<\/wangsets>/s, '')).wang({ wall: 'Stone' }), /no Wang sets/],
  [() => tilesetFromTiled(tsx([]).replace(/<image.*?>/, '')), /one image/],
  [() => tilesetFromTiled(tsx(['0x10101010'])), /wangid/],
])('a fault is named: %#', (read, message) => expect(read).toThrow(message));
