import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { BLOB_MASKS, blob47 } from '../../../src/themes';
import { field, useWorkbench } from './bench';
import { PHONE } from './site';
import { image, pick, ROOM, sheet, tiledRoom, tileset, tilesShown, WANG_SET } from './workbench-art';

// At phone width, so that these also show that every control and message can be reached there.
const bench = useWorkbench(PHONE);

const bare = 'width=40&height=28&populate=[]&features=[]&roomThemes=[]';
const POOL = ROOM.join('\n');
const news = () => bench.text('#news');
const faultyFiles = () => bench.page.$$eval('#file-list .faulty', (all) => all.map((item) => item.dataset.file));
const listedFiles = () => bench.page.$$eval('#file-list li', (all) => all.map((item) => item.dataset.file));
const pools = async () => (await bench.ascii()).split('~').length - 1;

/** Maps the wall to tile 9, and the floor to tile 63. */
async function tuneSheet() {
  await bench.drop({ 'mine.png': sheet() });
  await bench.tab('tiles');
  await bench.act('fill', field('tileSize'), '8');
  await bench.act('selectOption', field('layout'), 'one tile');
  await pick(bench, 1, 1);
  await bench.act('click', '#targets [value=floor]');
  await pick(bench, 7, 7);
}

test('a text room builds a floor however it was saved, and stays through other generators and a reload', async () => {
  await bench.open(`${bare}&locks=1`);
  await bench.drop({ 'pool.txt': POOL });
  const floor = await bench.ascii();
  expect(await pools()).toBeGreaterThan(3);
  expect([await bench.value('generator'), await bench.value('locks')]).toEqual(['prefab', '1']);
  await bench.drop({
    'pool.txt': Buffer.from(`\ufeff${ROOM.join('\r\n')}\r\n`, 'utf16le'),
    '<img src=x>.txt': '<b>hi</b>',
  });
  expect([await faultyFiles(), await bench.count('img, b b')]).toEqual([['<img src=x>.txt'], 0]);
  await bench.act('reload');
  expect(await bench.ascii()).toBe(floor);
  await bench.act('selectOption', field('generator'), 'rooms');
  expect(await pools()).toBe(1);
  await bench.act('uncheck', field('use pool.txt'));
  expect(await pools()).toBe(0);

  // A generator that has been tuned is not left for another.
  await bench.open(`${bare}&loops=0.9`);
  await bench.drop({ 'pool.txt': POOL });
  expect([await bench.value('loops'), await pools()]).toEqual(['0.9', 1]);
});

test("a broken file with a good one's name, or a stray screenshot, gets a message and spoils nothing", async () => {
  await bench.open(bare);
  await tuneSheet();
  await bench.drop({ 'pool.txt': POOL });
  const picture = await bench.picture();
  await bench.drop({ 'pool.txt': '#####\n#.%.#\n#####', 'mine.png': sheet().subarray(0, 40) });
  expect(await news()).toMatch(/mine.png: .*damaged.*is kept.*pool.txt: .*"%".*is kept/);
  await bench.drop({ 'Screenshot 1.png': image(320, 200, (x, y) => [x, y, 0]) });
  expect(await news()).toContain('Added Screenshot 1.png');
  expect([await bench.picture(), await faultyFiles()]).toEqual([picture, []]);
});

test('the page keeps the bytes that it read, and a repainted sheet keeps its settings', async () => {
  await bench.open(bare);
  await tuneSheet();
  expect(await tilesShown(bench)).toEqual(['9/0', '63/0']);
  const repainted = sheet({ green: 1, columns: 10 });
  const [path] = bench.save({ 'mine.png': repainted });
  await bench.drop({ 'pool.txt': POOL });
  expect(await tilesShown(bench)).toEqual(['9/0', '63/0']);
  expect(Buffer.from(unzipSync((await bench.download('tiled')).bytes)['mine.png'])).toEqual(sheet());

  // The same columns and rows, on a sheet that has grown wider.
  await bench.dropPaths([path]);
  expect(await tilesShown(bench)).toEqual(['11/1', '77/1']);
  await bench.act('reload');
  expect(await tilesShown(bench)).toEqual(['11/1', '77/1']);
  await bench.travel('click', '#undo');
  expect(await tilesShown(bench)).toEqual(['9/0', '63/0']);
});

test('a room with no doorway is marked and left out, and each file can be removed', async () => {
  await bench.open(bare);
  await bench.drop({ 'pool.txt': POOL, 'shut.txt': '#####\n#...#\n#####' });
  expect(await faultyFiles()).toEqual(['shut.txt']);
  expect(await news()).toContain('no doorway');
  expect(await pools()).toBeGreaterThan(3);
  await bench.act('click', field('Remove shut.txt'));
  expect(await listedFiles()).toEqual(['pool.txt']);
  await bench.act('click', field('Remove pool.txt'));
  await bench.travel('click', '#undo');
  expect(await pools()).toBeGreaterThan(3);
});

test('a room that does not suit the level, by its size or its tiles, is left out until it does', async () => {
  await bench.open(bare);
  const wide = ROOM.map((row) => row[0] + row[1].repeat(40) + row.slice(1)).join('\n');
  await bench.drop({
    'wide.txt': wide,
    'hall.tmj': tiledRoom({ walls: 'walls' }),
    'mine.tsx': tileset(),
    'mine.png': sheet(),
  });
  expect(await news()).toMatch(/wide.txt is left out.*"width"/);
  expect([await faultyFiles(), await tilesShown(bench)]).toEqual([['wide.txt'], ['10/0', '20/0']]);
  await bench.act('fill', field('width'), '70');
  expect(await faultyFiles()).toEqual([]);
  await bench.drop({ 'big.png': sheet({ columns: 5, tile: 16 }) });
  await bench.act('selectOption', field('theme'), 'big.png');
  expect(await bench.text('.faulty[data-file="hall.tmj"]')).toContain("8 x 8 pixels, but the level's are 16 x 16");
  expect(await pools()).toBeGreaterThan(0);
});

test('the copied code of a Wang theme and of own rooms is a whole scene that shows the same level', async () => {
  await bench.open('width=40&height=28');
  const files = {
    'mine.tsx': tileset({ inside: WANG_SET }),
    'mine.png': sheet(),
    'pool #1.txt': POOL.replace('~', '.'),
  };
  await bench.drop({ 'mine.tsx': files['mine.tsx'], 'mine.png': files['mine.png'] });
  expect(await tilesShown(bench)).toEqual(expect.arrayContaining(['46/0', '47/0']));
  await bench.drop({ 'pool #1.txt': files['pool #1.txt'], 'hall.tmj': tiledRoom() });
  await bench.act('fill', field('walls of hall.tmj'), 'stone');
  const assets = Object.entries({ ...files, 'hall.tmj': tiledRoom() }).map(([name, content]) => [
    `assets/${encodeURIComponent(name)}`,
    content,
  ]);
  expect(await bench.paste(await bench.copy('code'), Object.fromEntries(assets))).toEqual({
    ascii: await bench.ascii(),
    tileWidth: 8,
    textures: expect.arrayContaining(['mine', 'mine.png']),
  });
  await bench.tab('walk');
  await bench.page.waitForFunction(() => window.game?.scene.scenes[0]?.dungeon?.stage?.map.tileWidth === 8);
});

test('a standard blob sheet that is dropped alone is drawn, in the order that it has', async () => {
  await bench.open(`${bare}&tab=tiles`);
  for (const [order, columns, rows] of [
    ['cr31', 7, 7],
    ['godot', 12, 4],
    ['gamemaker', 8, 6],
    ['reading', 8, 6],
    ['ascending', 47, 1],
  ]) {
    // Each tile is light towards the neighbours that it joins.
    const masks = new Map(BLOB_MASKS.map((mask) => [blob47(0, order).pick({ mask }), mask]));
    const colourAt = (x, y) => {
      const mask = masks.get((y >> 4) * columns + (x >> 4)) ?? 0;
      const bit = [
        [7, 0, 1],
        [6, -1, 2],
        [5, 4, 3],
      ][Math.floor((y % 16) / 5.4)][Math.floor((x % 16) / 5.4)];
      return bit < 0 || (mask >> bit) & 1 ? [mask, 0, 200] : [0, 200, 0];
    };
    await bench.drop({ [`${order}.png`]: image(16 * columns, 16 * rows, colourAt) });
    expect(await bench.value('order')).toBe(order);
    expect(await tilesShown(bench)).toContain('255/0');
    const picture = await bench.picture();
    if (order === 'reading') {
      await bench.act('selectOption', field('order'), 'ascending');
      expect(await bench.picture()).not.toBe(picture);
    }
    await bench.act('dispatchEvent', field(`Remove ${order}.png`), 'click');
  }
});

test('each map asks for what it lacks, and has wall layers of its own', async () => {
  await bench.open(bare);
  await bench.drop({
    'hall.tmj': tiledRoom({ source: 'sets/mine.tsx' }),
    'vault.tmj': tiledRoom({ walls: 'rock', floor: 21 }),
  });
  expect(await news()).toContain('sets/mine.tsx');
  await bench.drop({ 'mine.tsx': tileset({ source: '../art/Mine.png' }), 'mine.png': sheet() });
  expect(await bench.text('[data-file="hall.tmj"]')).toContain('"walls"');
  await bench.act('fill', field('walls of hall.tmj'), 'stone');
  await bench.act('fill', field('walls of vault.tmj'), 'rock');
  await bench.act('selectOption', field('generator'), 'prefab');
  expect([await faultyFiles(), await tilesShown(bench)]).toEqual([[], ['10/0', '20/0', '21/0']]);
});

test('two tilesets of one name, and an image of another size than its tileset says, get messages', async () => {
  await bench.open(bare);
  await bench.drop({ 'hall.tmj': tiledRoom({ walls: 'walls' }), 'mine.tsx': tileset(), 'mine.png': sheet() });
  await bench.drop({
    'vault.tmj': tiledRoom({ walls: 'walls', source: 'other.tsx' }),
    'other.tsx': tileset({ source: 'other.png' }),
    'other.png': sheet({ green: 1 }),
  });
  expect(await news()).toMatch(/vault.tmj: Its tileset "mine" uses other.png, but hall.tmj .* rename/);
  await bench.drop({ 'mine.png': sheet({ columns: 9, green: 2 }) });
  expect(await news()).toMatch(/is 64 x 64 pixels, but the image is 72 x 64.*is kept/);
  expect([await faultyFiles(), await tilesShown(bench)]).toEqual([['vault.tmj'], ['10/0', '20/0']]);
  await bench.drop({ 'late.tsx': tileset({ source: 'late.png' }), 'late.png': sheet({ rows: 9 }) });
  expect(await bench.text('.faulty[data-file="late.tsx"]')).toContain('but the image is 64 x 72');
});

test('a .psd, a .zip, a folder and a huge image are refused with the true cause, in view', async () => {
  await bench.open(bare);
  const huge = sheet();
  huge.writeUInt32BE(30_000, 16);
  const files = {
    'art.psd': '8BPS\0\x01\0\0',
    'art.zip': Buffer.from(zipSync({ a: [1] })),
    'huge.png': huge,
    'art/a.txt': POOL,
  };
  const [psd, zip, png] = bench.save(files);
  const causes = {
    [psd]: 'Photoshop',
    [zip]: 'archive',
    [png]: '30000 x 64',
    [join(bench.folder, 'art')]: 'It is a folder',
  };
  for (const [path, cause] of Object.entries(causes)) {
    await bench.dropPaths([path]);
    expect([await news(), await bench.isInView('#news p')]).toEqual([expect.stringContaining(cause), true]);
  }
  expect(await listedFiles()).toEqual([]);
});

test('no tab is wider than a phone, seeds do not overlap there, and two fingers zoom', async () => {
  await bench.open('width=20&height=40&tab=seeds');
  const cards = await bench.page.$$eval('#seed-sheet button', (all) =>
    all.map((card) =>
      [card, card.querySelector('canvas'), card.lastElementChild].map((part) => part.getBoundingClientRect().toJSON()),
    ),
  );
  cards.forEach(([card, picture, name], at) => {
    expect([picture.top >= card.top, picture.bottom <= name.top, name.bottom <= card.bottom]).toEqual([
      true,
      true,
      true,
    ]);
    expect(picture.height).toBeGreaterThan(90);
    if (at >= 2) expect(card.top).toBeGreaterThan(cards[at - 2][0].bottom);
  });
  for (const tab of ['flow', 'tiles', 'steps', 'statistics', 'level']) {
    await bench.act('tap', `#tabs [value=${tab}]`);
    const overflowing = await bench.page.$$eval('html, header, nav, aside, #bench, section:not(#viewport)', (all) =>
      all.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.id || part.tagName),
    );
    expect(overflowing).toEqual([]);
  }
  const { width } = await bench.page.locator('#board').boundingBox();
  const screen = await bench.page.context().newCDPSession(bench.page);
  const touch = (type, ...xs) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 200, id })) });
  await touch('touchStart', 100, 150);
  await touch('touchMove', 100, 200);
  await touch('touchEnd');
  await bench.page.waitForFunction((width) => Math.abs(board.clientWidth - 2 * width) < 2, width);
});
