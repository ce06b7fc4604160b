import { BLOB_MASKS } from '../../../src/themes';
import { toPng } from '../../../src/tiled';

export const TILE = 8;
export const ROOM = ['###+###', '#.....#', '+..~..+', '#.....#', '###+###'];

export function image(width: number, height: number, colourAt: (x: number, y: number) => number[]) {
  const data = new Uint8ClampedArray(width * height * 4);
  for (let at = 0; at < width * height; at++) data.set([...colourAt(at % width, Math.floor(at / width)), 255], at * 4);
  return Buffer.from(toPng({ width, height, data }));
}

/** A sheet on which each tile's red is its index. The green tells one sheet, or one version of it, from another. */
export function sheet({ columns = 8, rows = 8, green = 0, tile = TILE } = {}) {
  const indexAt = (x, y) => Math.floor(y / tile) * columns + Math.floor(x / tile);
  return image(columns * tile, rows * tile, (x, y) => [indexAt(x, y), green, 200]);
}

export const tileset = ({ source = 'mine.png', inside = '' } = {}) =>
  `<tileset name="mine" tilewidth="${TILE}" tileheight="${TILE}" tilecount="64" columns="8">
    <image source="${source}" width="64" height="64"/>${inside}</tileset>`;

/** A Wang set of two colours, whose full wall is tile 46 and whose floor is tile 47. */
export const WANG_SET = (() => {
  const tiles = [...BLOB_MASKS, -1].map((mask, id) => {
    const colours = [0, 1, 2, 3, 4, 5, 6, 7].map((bit) => (mask >= 0 && (mask >> bit) & 1 ? 1 : 2));
    return mask === 0 ? '' : `<wangtile tileid="${id}" wangid="${colours}"/>`;
  });
  return `<wangsets><wangset name="cave" type="mixed" tile="-1"><wangcolor name="Stone" color="#000000"/>
    <wangcolor name="Sand" color="#ffffff"/>${tiles.join('')}</wangset></wangsets>`;
})();

/** A Tiled room with gaps for doorways, whose walls are tile 10 on the layer `walls`, and whose floor is `floor`. */
export function tiledRoom({ source = 'mine.tsx', walls = 'stone', floor = 20 } = {}) {
  const layer = (name, gidOf) => ({
    type: 'tilelayer',
    name,
    width: 7,
    height: 5,
    data: [...ROOM.join('')].map(gidOf),
  });
  return JSON.stringify({
    type: 'map',
    orientation: 'orthogonal',
    width: 7,
    height: 5,
    tilewidth: TILE,
    tileheight: TILE,
    tilesets: [{ firstgid: 1, source }],
    layers: [layer('art', () => floor + 1), layer(walls, (glyph) => (glyph === '#' ? 11 : 0))],
  });
}

/** The tiles of the test sheets that the workbench's picture shows, each as `index/green`. */
export async function tilesShown(bench): Promise<string[]> {
  expect(await bench.page.locator('#error:visible').allTextContents()).toEqual([]);
  return bench.page.$eval('#picture', (canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const found = new Set();
    for (let at = 0; at < data.length; at += 4)
      if (data[at + 2] === 200 && data[at + 1] < 10) found.add(256 * data[at] + data[at + 1]);
    return [...found].sort((a, b) => a - b).map((both) => `${both >> 8}/${both & 255}`);
  });
}

/** Clicks a tile on the mapper's sheet. */
export async function pick(bench, column: number, row: number, columns = 8) {
  const { width } = await bench.page.locator('#sheet').boundingBox();
  const position = { x: ((column + 0.5) * width) / columns, y: ((row + 0.5) * width) / columns };
  await bench.act('click', '#sheet', { position });
}
