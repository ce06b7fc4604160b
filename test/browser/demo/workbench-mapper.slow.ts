import { toPng } from '../../../src/tiled';
import { RUINS, ruinsImage, SHRINE_LEVEL } from '../../ldtk/ruins';
import { field, useWorkbench } from './bench';
import { image, pick, sheet, TILE, tilesShown } from './workbench-art';

const bench = useWorkbench({ viewport: { width: 1100, height: 700 } });
const bare = 'width=30&height=20&populate=[]&features=[]&roomThemes=[]&tab=tiles';

test('the mapper offers every layout, and each draws from the place that is clicked', async () => {
  await bench.open(bare);
  await bench.drop({ 'mine.png': sheet({ columns: 16, rows: 15 }) });
  await bench.act('fill', field('tileSize'), `${TILE}`);
  await bench.act('click', '#targets [value=floor]');
  await bench.act('selectOption', field('layout'), '');
  await bench.act('click', '#targets [value=wall]');
  // The tiles that each may draw from. RPG Maker's wall has its face below its top.
  const blocks = {
    'one tile': [1, 1],
    weighted: [1, 1],
    animated: [1, 1],
    patch: [3, 3],
    cappedWalls: [3, 3],
    blob47: [8, 6],
    edges16: [4, 4],
    corners16: [4, 4],
    dualGrid: [4, 4],
    rpgMaker: [2, 5],
    byRoomFloor: [1, 1],
    tall: [1, 2],
  };
  const offered = await bench.page.locator(`${field('layout')} option`).allTextContents();
  expect(offered.map((name) => name.trim())).toEqual(['built-in art', ...Object.keys(blocks)]);
  for (const [layout, [width, height]] of Object.entries(blocks)) {
    await bench.act('selectOption', field('layout'), layout);
    await pick(bench, 4, 5, 16);
    if (layout === 'cappedWalls') {
      await bench.act('click', '#places [value=face]');
      await pick(bench, 5, 6, 16);
    }
    const cells = (await tilesShown(bench)).map((tile) => [(parseInt(tile) % 16) - 4, (parseInt(tile) >> 4) - 5]);
    const strays = cells.filter(([x, y]) => x < 0 || y < 0 || x >= width || y >= height);
    expect([layout, strays, cells.length >= Math.min(2, width * height)]).toEqual([layout, [], true]);
  }
});

test('the mapper takes terrains and things from other sheets, and tall tiles, into code that runs', async () => {
  const files = { 'mine.png': sheet({ columns: 5 }), 'more.png': sheet({ columns: 5, green: 1 }) };
  await bench.open('width=30&height=20&populate=[{"kind":"chest","count":2}]&tab=tiles');
  await bench.drop(files);
  await bench.act('fill', field('tileSize'), `${TILE}`);
  await bench.act('selectOption', field('sheet'), 'more.png');
  await bench.act('fill', field('pixels height'), `${2 * TILE}`);
  await bench.act('click', '#targets [value=chest]');
  await pick(bench, 2, 1, 5);
  expect(await tilesShown(bench)).toEqual(['0/1', '1/0', '5/1', '7/0']);
  const assets = { 'assets/mine.png': files['mine.png'], 'assets/more.png': files['more.png'] };
  expect((await bench.paste(await bench.copy('code'), assets)).ascii).toBe(await bench.ascii());
});

test("the mapper takes an LDtk project: it asks for the project's files, draws by its rules, and builds with its levels", async () => {
  const [project, png, level] = [JSON.stringify(RUINS), Buffer.from(toPng(ruinsImage())), JSON.stringify(SHRINE_LEVEL)];
  await bench.open('width=40&height=30&tab=tiles');
  const castle = await bench.picture();
  await bench.drop({ 'ruins.ldtk': project });
  expect(await bench.text('#news')).toMatch(/ruins\/Shrine.ldtkl.*art\/ruins.png/);
  await bench.drop({ 'art/ruins.png': png, 'ruins/Shrine.ldtkl': level });
  expect(await bench.value('theme')).toBe('ruins.ldtk');
  const ruled = await bench.picture();
  expect(ruled).not.toBe(castle);
  await bench.act('selectOption', field('wall'), 'Terrain.water');
  expect(await bench.picture()).not.toBe(ruled);
  await bench.travel('click', '#undo');
  const before = await bench.ascii();
  await bench.act('check', field('use ruins.ldtk'));
  const assets = { 'assets/ruins.ldtk': project, 'assets/art/ruins.png': png, 'assets/ruins/Shrine.ldtkl': level };
  const { ascii } = await bench.paste(await bench.copy('code'), assets);
  expect([ascii, ascii === before]).toEqual([await bench.ascii(), false]);
});

test('the mapper knows the sheets of RPG Maker, a dual grid and two packs when they are dropped', async () => {
  const plain = (width, height) => image(width, height, () => [1, 0, 200]);
  const cases = {
    "rpgMaker('A4', 0)": { 'Dungeon_A4.png': plain(256, 240) },
    "dualGrid(0, 'cr31')": { 'grass.png': plain(64, 64) },
    "tinyDungeon({ key: 'tilemap.png', spacing: 1 })": { 'tilemap.png': plain(203, 186) },
    "lowWalls: 'low.png'": { 'low.png': plain(192, 64), '0x72_DungeonTilesetII_v1.7.png': plain(512, 512) },
  };
  await bench.open(bare);
  for (const [code, files] of Object.entries(cases)) {
    await bench.drop(files);
    expect([await bench.text('#code'), await tilesShown(bench)]).toEqual([
      expect.stringContaining(code),
      expect.arrayContaining(['1/0']),
    ]);
    await bench.travel('click', '#undo');
  }
});

test('a level in very large tiles is shrunk, and still shown in them', async () => {
  await bench.open('width=60&height=40&populate=[]&features=[]&roomThemes=[]&tab=tiles');
  await bench.drop({ 'large.png': sheet({ columns: 2, rows: 1, tile: 96 }) });
  await bench.act('fill', field('tileSize'), '96');
  expect(await bench.page.$eval('#picture', ({ width }) => width)).toBe(60 * 48);
  expect(await tilesShown(bench)).toEqual(expect.arrayContaining(['0/0', '1/0']));
});
