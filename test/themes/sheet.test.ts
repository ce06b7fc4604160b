import { measure } from '../../src/themes/sheet';

test("a drawn sheet is scaled from its own pixels when they are a part of a Node Buffer's memory", () => {
  const data = Buffer.from([9, 9, 9, 9, 1, 2, 3, 255]).subarray(4);
  const sheet = { key: 'dot', tileSize: { width: 1, height: 1 }, draw: () => ({ width: 1, height: 1, data }) };
  expect([...measure(sheet, { width: 2, height: 1 }).pixels.data]).toEqual([1, 2, 3, 255, 1, 2, 3, 255]);
});
