import { Random } from '../../../src/core';
import { Scratch } from '../../../src/core/base/scratch';
import { finish } from '../../../src/core/base/steps';
import { Automaton } from '../../../src/core/generators/cavern/automaton';
import { cellsOf } from '../../support/promises';

function openCellsOf(automaton) {
  const open = new Set();
  finish(
    automaton.forEachRun((left, y, width) =>
      cellsOf({ x: left, y, width, height: 1 }).forEach(({ x }) => open.add(`${x},${y}`)),
    ),
  );
  return open;
}

describe('the automaton', () => {
  it.each([20, 33, 34, 35, 66, 80])(
    'follows the majority of nine cells on a map %d wide, and leaves the edge solid',
    (width) => {
      const automaton = new Automaton({ width, height: 15, scratch: new Scratch() });
      finish(automaton.scatter(new Random('automaton'), 0.6));
      const before = openCellsOf(automaton);
      const inner = cellsOf({ x: 1, y: 1, width: width - 2, height: 13 });
      const openAround = ({ x, y }) =>
        cellsOf({ x: x - 1, y: y - 1, width: 3, height: 3 }).filter((cell) => before.has(`${cell.x},${cell.y}`));
      finish(automaton.smooth());
      expect(inner.filter(({ x, y }) => before.has(`${x},${y}`))).toHaveLength(before.size);
      expect(openCellsOf(automaton)).toEqual(
        new Set(inner.filter((cell) => openAround(cell).length >= 5).map(({ x, y }) => `${x},${y}`)),
      );
    },
  );

  it.each([0.4, 0.52, 0.7])('scatters a share of %d open', (share) => {
    const automaton = new Automaton({ width: 202, height: 202, scratch: new Scratch() });
    finish(automaton.scatter(new Random('share'), share));
    expect(Math.abs(openCellsOf(automaton).size / 40000 - share)).toBeLessThan(0.012);
  });
});
