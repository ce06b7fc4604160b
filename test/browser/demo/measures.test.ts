import { MEASURES } from '../../../demo/workbench/measures';
import { levelFromAscii } from '../../../src/core';

test("the workbench's figures are right for a level that can be counted by eye", () => {
  const level = levelFromAscii(`
    ############
    #@.....#####
    #.####.....#
    #.####.#####
    #......#####
    #.#.########
    #..>########
    ############`);
  const figures = Object.fromEntries(Object.entries(MEASURES).map(([name, measure]) => [name, measure(level)]));
  // The lone pillar makes no loop.
  expect(figures).toEqual({ 'open %': 26, rooms: 0, loops: 1, 'dead ends': 1, 'steps to the stairs': 7 });
});
