import { generate, storeyConfig } from '../../src/core';
import { defineTheme, Painter } from '../../src/themes';

test("a theme's stairs serve for those of a building, unless it has art for them", () => {
  const town = generate({ generator: 'town', seed: 1, storeys: true });
  const cellar = generate(storeyConfig(town, town.rooms.find(({ role }) => role === 'inn').id, -1));
  const stairs = ['upstairs', 'downstairs'].map((variant) => ({ ...cellar.exits[0], variant }));
  const framesWith = (more) => {
    const sheet = { key: 'tiles', size: { width: 64, height: 64 } };
    const entities = { exit: 1, 'exit.up': 2, 'exit.down': 3, ...more };
    const painter = new Painter(cellar, defineTheme({ sheet, terrain: { wall: 0, floor: 0 }, entities }));
    return stairs.map((exit) => painter.spriteOf(exit).frames[0].index);
  };
  expect([framesWith({}), framesWith({ 'exit.upstairs': 4 })]).toEqual([
    [2, 3],
    [4, 3],
  ]);
});
