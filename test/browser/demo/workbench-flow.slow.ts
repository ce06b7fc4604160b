import { generate } from '../../../src/core';
import { field, useWorkbench } from './bench';

const bench = useWorkbench({ viewport: { width: 1100, height: 700 } });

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

test('the flow editor draws rooms and links, sets locks and roles, and shows faults on the graph and six seeds', async () => {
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

test('the flow editor moves a room, hands on the goal, and keeps both through a reload until they are undone', async () => {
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
