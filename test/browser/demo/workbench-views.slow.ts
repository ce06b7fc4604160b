import { generate } from '../../../src/core';
import { field, useWorkbench } from './bench';

const bench = useWorkbench();
const SMALL = { width: 40, height: 28 };
const small = 'width=40&height=28';
const board = () => bench.page.locator('#board').boundingBox();

test('the view pans, zooms about the pointer, and fits again', async () => {
  await bench.open(small);
  const { mouse } = bench.page;
  const fitted = await board();
  const [x, y] = [Math.round(fitted.x) + 100, Math.round(fitted.y) + 100];
  await mouse.move(x - 30, y - 20);
  await mouse.down();
  await mouse.move(x, y);
  await mouse.up();
  const panned = await board();
  expect([panned.x - fitted.x, panned.y - fitted.y].map(Math.round)).toEqual([30, 20]);
  await mouse.wheel(0, -300);
  await bench.page.waitForFunction((width) => board.clientWidth > 1.5 * width, fitted.width);
  const zoomed = await board();
  expect((x - zoomed.x) / zoomed.width).toBeCloseTo((x - panned.x) / panned.width, 2);
  await bench.page.click('#zoom-fit');
  expect(await board()).toEqual(fitted);
});

test('the steps can be scrubbed from the finished level back to the start', async () => {
  await bench.open(`${small}&tab=steps`);
  const [pictures, names] = [new Set(), []];
  for (let at = Number(await bench.page.getAttribute('#scrubber', 'max')); at >= 0; at--) {
    await bench.page.fill('#scrubber', `${at}`);
    pictures.add(await bench.page.$eval('#frame', (canvas) => canvas.toDataURL()));
    names.unshift((await bench.text('#step-name')).split(': ')[1]);
  }
  expect(pictures.size).toBe(names.length);
  expect(names).toEqual(expect.arrayContaining(['start', 'place rooms', 'populate', 'finished']));
  await bench.page.click('#replay');
  await bench.page.waitForSelector('#step-name:has-text("2 of")');
});

test('the level can be walked on the spot, while the controls still take typing', async () => {
  const level = generate({ ...SMALL, generator: 'field', seed: 'oakvale', density: 0 });
  await bench.open(`generator=field&density=0&${small}`);
  await bench.tab('walk');
  await bench.page.waitForFunction(() => window.game?.scene.scenes[0]?.dungeon?.stage);
  expect(await bench.page.evaluate(() => game.scene.scenes[0].dungeon.stage.level.toAscii())).toBe(level.toAscii());
  await bench.page.keyboard.down('d');
  await bench.page.waitForFunction(() => {
    const { children, dungeon } = game.scene.scenes[0];
    return children.list.find((child) => child.texture?.key === 'dungeon-hero').x > dungeon.stage.spawn.x + 8;
  });
  await bench.page.keyboard.up('d');
  await bench.page.fill(field('seed'), '');
  await bench.page.keyboard.type('wasd');
  await bench.page.waitForFunction(() => game.scene.scenes[0]?.dungeon?.stage?.level.seed === 'wasd');
  expect(await bench.count('#walk canvas')).toBe(1);
});
