import { unzipSync } from 'fflate';
import { BLOB_MASKS } from '../../../src/themes';
import { toPng } from '../../../src/tiled';
import { useWorkbench } from './bench';
import { PHONE } from './site';

// At phone width, so that these also show that every control can be reached there.
const bench = useWorkbench(PHONE);

const TILE = 8;
const ROOM = ['###+###', '#.....#', '+..~..+', '#.....#', '###+###'];

/** A sheet of 8 x 8 tiles, each filled with a red that is its index. */
const SHEET = (() => {
  const side = 8 * TILE;
  const data = new Uint8ClampedArray(side * side * 4);
  for (let at = 0; at < side * side; at++) {
    data.set([Math.floor(at / side / TILE) * 8 + Math.floor((at % side) / TILE), 0, 200, 255], at * 4);
  }
  return Buffer.from(toPng({ width: side, height: side, data }));
})();

const tileset = (inside = '') =>
  `<tileset name="mine" tilewidth="${TILE}" tileheight="${TILE}" tilecount="64" columns="8">
    <image source="../art/Mine.png" width="64" height="64"/>${inside}</tileset>`;

/** Drops files on the page, as from a file manager. */
async function drop(files) {
  const list = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]);
  const dataTransfer = await bench.page.evaluateHandle((list) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of list) transfer.items.add(new File([new Uint8Array(bytes)], name));
    document.querySelector('#file-list').replaceChildren();
    return transfer;
  }, list);
  await bench.page.dispatchEvent('#viewport', 'drop', { dataTransfer });
  await bench.page.waitForSelector('#file-list li');
  await bench.settled();
}

/** The index of the sheet's tile that is drawn on the first cell with a glyph. */
async function tileOn(glyph) {
  expect(await bench.page.locator('#error:visible').allTextContents()).toEqual([]);
  const rows = (await bench.ascii()).split('\n');
  const y = rows.findIndex((row) => row.includes(glyph));
  const at = [rows[y].indexOf(glyph) * TILE, y * TILE];
  const [red, ...rest] = await bench.page.$eval(
    '#picture',
    (canvas, [x, y]) => [...canvas.getContext('2d').getImageData(x, y, 1, 1).data],
    at,
  );
  expect(rest).toEqual([0, 200, 255]);
  return red;
}

test('an ASCII room builds a floor however it was saved, and a bad file is named as text', async () => {
  await bench.open();
  await drop({ 'pool.txt': ROOM.join('\n') });
  const floor = await bench.ascii();
  expect(await bench.text('#call')).toContain('prefabs: yourRooms');
  expect(floor.split('~').length).toBeGreaterThan(4);

  await drop({
    'pool.txt': Buffer.from(`\ufeff${ROOM.join('\r\n')}\r\n`, 'utf16le'),
    '<img src=x>.txt': '<b>hello</b>',
    'broken.png': 'no',
  });
  expect(await bench.ascii()).toBe(floor);
  const faults = await bench.page.locator('li.faulty').allTextContents();
  expect(faults.map((text) => text.split(':')[0]).sort()).toEqual(['<img src=x>.txt', 'broken.png']);
  expect(await bench.page.locator('img, b').count()).toBe(0);

  await bench.act('selectOption', '#generator', 'rooms');
  expect((await bench.ascii()).split('~')).toHaveLength(2);
});

test('a Tiled room asks for what it lacks, and is then drawn as painted', async () => {
  const data = [...ROOM.join('')].map((glyph) => (glyph === '#' ? 11 : 21));
  const map = {
    type: 'map',
    orientation: 'orthogonal',
    width: 7,
    height: 5,
    tilewidth: TILE,
    tileheight: TILE,
    tilesets: [{ firstgid: 1, source: 'sets/mine.tsx' }],
    layers: [{ type: 'tilelayer', name: 'art', width: 7, height: 5, data }],
  };
  await bench.open();
  await drop({ 'hall.tmj': JSON.stringify(map) });
  expect(await bench.text('li.faulty')).toContain('sets/mine.tsx');
  await drop({ 'mine.tsx': tileset(), 'mine.png': SHEET });
  expect(await bench.text('li.faulty')).toContain('"walls"');
  await bench.page.fill('[aria-label=walls]', '[10]');
  await bench.page.press('[aria-label=walls]', 'Enter');
  await bench.page.waitForSelector('text=a room of 7 x 5');
  await bench.act('selectOption', '#theme', '');
  expect(await tileOn('@')).toBe(20);
});

test('an image becomes a theme by its indexes, and goes into the Tiled download', async () => {
  await bench.open('populate=false');
  await bench.page.setInputFiles('#files', { name: 'mine.png', mimeType: 'image/png', buffer: SHEET });
  await bench.act('fill', '[aria-label=tileSize]', `${TILE}`);
  await bench.act('fill', '[aria-label=wall]', '9');
  await bench.act('fill', '[aria-label=floor]', '63');
  expect([await tileOn('#'), await tileOn('@')]).toEqual([9, 63]);
  await bench.act('selectOption', '[aria-label=layout]', 'patch');
  expect(await tileOn('#')).toBe(18);
  expect(await bench.page.inputValue('[aria-label=minWall]')).toBe('{"width":2,"height":2}');
  expect(await bench.text('#call')).toContain('wall: patch({ first: 9, columns: 8 }), floor: 63');
  expect(Buffer.from(unzipSync((await bench.download('tiled')).bytes)['mine.png'])).toEqual(SHEET);
  await bench.act('fill', '[aria-label=floor]', '64');
  expect(await bench.text('#error')).toContain('tile 64');

  await bench.page.click('#forget-files');
  await bench.page.waitForSelector('#error', { state: 'hidden' });
  expect(await bench.page.inputValue('#theme')).toBe('');
});

test("a tileset's Wang set becomes a theme with no index typed, in the walk too", async () => {
  const wangTiles = [...BLOB_MASKS, -1].map((mask, id) => {
    const colours = [0, 1, 2, 3, 4, 5, 6, 7].map((bit) => (mask >= 0 && (mask >> bit) & 1 ? 1 : 2));
    return mask === 0 ? '' : `<wangtile tileid="${id}" wangid="${colours}"/>`;
  });
  const wangSet = `<wangsets><wangset name="cave" type="mixed" tile="-1"><wangcolor name="Stone" color="#000000"/>
    <wangcolor name="Sand" color="#ffffff"/>${wangTiles.join('')}</wangset></wangsets>`;
  await bench.open('populate=false');
  await drop({ 'mine.tsx': tileset(wangSet), 'mine.png': SHEET });
  expect([await tileOn('#'), await tileOn('@')]).toEqual([46, 47]);
  await bench.act('click', '[value=walk]');
  await bench.page.waitForFunction(() => window.game?.scene.scenes[0]?.dungeon?.stage?.map.tileWidth === 8);
});

test('no tab is wider than a phone, and two fingers zoom', async () => {
  await bench.open('width=30&height=20');
  for (const tab of ['steps', 'seeds', 'statistics', 'level']) {
    await bench.act('tap', `[value=${tab}]`);
    const overflowing = await bench.page.$$eval('html, aside, #bench, section:not(#viewport)', (all) =>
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
