import { makeShownLevel } from '../../../demo/workbench/levels';
import { measure, shownRooms } from '../../../demo/workbench/measures';
import { findLinks } from '../../../demo/workbench/room-links';
import { generate, levelFromAscii } from '../../../src/core';
import { finish } from '../../../src/core/base/steps';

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
  // The lone pillar makes no loop.
  expect(finish(measure(level))).toEqual({
    'open %': 26,
    rooms: 0,
    loops: 1,
    'dead ends': 1,
    'steps to the stairs': 7,
  });
});

test('the links that are found for streamed rooms mean what those of a finite level do', () => {
  for (const seed of [1, 2, 3]) {
    const level = generate({ seed, features: [], setPieces: [] });
    const linksOf = finish(findLinks(level));
    const agreeing = level.rooms.filter((room) => `${[...linksOf(room)].sort()}` === `${[...room.links].sort()}`);
    expect(agreeing.length).toBe(level.rooms.length);
  }
});

test('a streamed room whose only way leaves the view is still linked', () => {
  const level = finish(makeShownLevel({ seed: 1, stream: true }));
  const linksOf = finish(findLinks(level));
  expect(shownRooms(level).filter((room) => linksOf(room).length === 0)).toEqual([]);
});
