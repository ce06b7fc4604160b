import { generate } from '../../../src/core';
import { BLOB_MASKS, blob47 } from '../../../src/themes';
import { toPng } from '../../../src/tiled';
import { RUINS, ruinsImage, SHRINE_LEVEL } from '../../ldtk/ruins';
import { field, useWorkbench } from './bench';
import { image, pick, sheet, TILE, tilesShown } from './workbench-art';

const bench = useWorkbench({ viewport: { width: 1100, height: 700 } });
const bare = 'width=30&height=20&populate=[]&features=[]&roomThemes=[]&tab=tiles';

describe('the flow editor', () => {
  const room = (name) => `[data-room="${name}"]`;
  const marked = () => bench.page.$$eval('#graph .faulty', (all) => all.map((part) => part.ariaLabel));
  const seeds = () => bench.page.$$eval('#flow-seeds canvas', (all) => all.map((canvas) => canvas.toDataURL()));
  async function middleOf(selector) {
    const { x, y, width, height } = await bench.page.locator(selector).boundingBox();
    return [x + width / 2, y + height / 2];
  }
  async function drag(from, to) {
    const { mouse } = bench.page;
    await mouse.move(...from);
    await mouse.down();
    await mouse.move(...to, { steps: 2 });
    await mouse.up();
    await bench.settled();
  }

  test('draws rooms and links, sets locks and roles, and shows faults on the graph and six seeds', async () => {
    await bench.open('tab=flow&populate=[]');
    expect(await bench.value('generator')).toBe('rooms');
    await bench.act('click', '#draw-flow');
    const first = await seeds();
    expect(new Set(first).size).toBe(6);

    const graph = await bench.page.locator('#graph').boundingBox();
    await drag(await middleOf(`${room('entry')} .handle`), [graph.x + 60, graph.y + graph.height - 40]);
    await bench.act('fill', field('room name'), 'vault');
    await bench.act('fill', field('room role'), 'treasure');
    await drag(await middleOf(`${room('vault')} .handle`), await middleOf(`${room('study')} > rect`));
    await bench.act('selectOption', field('door'), 'locked door');
    expect(await bench.text('#flow-fault')).toContain('"blue", which no room has');
    expect(await marked()).toEqual(['link from vault to study']);
    await bench.act('selectOption', field('found in'), 'hall');
    expect(await marked()).toEqual([]);
    expect((await seeds()).filter((seed) => !first.includes(seed))).toHaveLength(6);

    await bench.page.mouse.dblclick(graph.x + graph.width - 30, graph.y + 20);
    expect(await marked()).toEqual(['room room1']);
    await bench.act('press', room('room1'), 'Delete');
    const flow = {
      rooms: {
        entry: { role: 'start' },
        hall: { role: 'fight', key: 'blue' },
        study: { key: 'red' },
        throne: { role: 'goal' },
        vault: { role: 'treasure' },
      },
      links: [
        ['entry', 'hall'],
        ['hall', 'study'],
        ['hall', 'throne', { lock: 'red' }],
        ['entry', 'vault'],
        ['vault', 'study', { lock: 'blue' }],
      ],
    };
    expect((await bench.options()).flow).toEqual(flow);
    await bench.act('click', '#flow-seeds button:last-of-type');
    expect(await bench.ascii()).toBe(generate({ generator: 'flow', seed: 'oakvale-6', populate: [], flow }).toAscii());
  });

  test('moves a room, hands on the goal, and keeps both through a reload until they are undone', async () => {
    await bench.open('tab=flow&populate=[]');
    await bench.act('click', '#draw-flow');
    const placeOf = () => bench.page.getAttribute(room('hall'), 'transform');
    const [before, [x, y]] = [await placeOf(), await middleOf(`${room('hall')} > rect`)];
    await drag([x, y], [x - 10, y + 40]);
    const moved = await placeOf();
    expect(moved).not.toBe(before);
    await bench.act('click', `${room('study')} > rect`);
    await bench.act('fill', field('room role'), 'goal');
    await bench.act('reload');
    const { rooms } = (await bench.options()).flow;
    expect([await placeOf(), rooms.study.role, rooms.throne]).toEqual([moved, 'goal', {}]);
    for (let undone = 0; undone < 2; undone++) await bench.travel('click', '#undo');
    expect(await placeOf()).toBe(before);
  });
});

describe('the tileset mapper', () => {
  test('offers every layout, and each draws from the place that is clicked', async () => {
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

  test('takes terrains and things from other sheets, and tall tiles, into code that runs', async () => {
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

  test('draws a standard blob sheet that is dropped alone, in the order that it has', async () => {
    await bench.open(bare);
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
      await bench.act('click', field(`Remove ${order}.png`));
    }
  });

  test("takes an LDtk project: it asks for the project's files, draws by its rules, and builds with its levels", async () => {
    const [project, png, level] = [
      JSON.stringify(RUINS),
      Buffer.from(toPng(ruinsImage())),
      JSON.stringify(SHRINE_LEVEL),
    ];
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
});
