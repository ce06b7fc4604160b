import { generate, levelFromAscii } from '../../src/core';
import { brokenPromises } from './promises';
import { brokenLocks } from './solver';

function drawn(text, config = {}) {
  const level = levelFromAscii(text);
  Object.assign(
    level.config,
    { passageWidth: 1, minWall: { width: 1, height: 1 }, stairsDown: true, stairsUp: false, stairsDistance: 0.5 },
    config,
  );
  return level;
}

describe("the tests' own checker", () => {
  it('passes a sound level', () => {
    expect(brokenPromises(drawn('#######\n#@.+.>#\n#######'))).toEqual([]);
  });

  it.each([
    ['unreachable cell', '########\n#@..>#.#\n########'],
    ['unreachable cell', '#######\n#@$..>#\n#######'],
    ['open edge', '##.###\n#@..>#\n######'],
    ['door without a doorway', '#######\n#@.+.>#\n#.....#\n#######'],
    ['0 stairs down', '#####\n#@..#\n#####'],
    ['stairs too near', '##########\n#>@......#\n##########'],
    ['thin wall', '#######\n#@...>#\n#..#..#\n#.....#\n#######', { minWall: { width: 2, height: 1 } }],
    ['no square reaches the exit', '########\n#@.##..#\n#.....>#\n########', { passageWidth: 2 }],
  ])('finds: %s', (...[fault, text, config]) => {
    expect(brokenPromises(drawn(text, config)).join()).toContain(fault);
  });

  it('finds a key behind its own lock, and a lock that is missing', () => {
    const level = generate({ seed: 1, locks: 1 });
    const door = level.entities.find(({ variant }) => variant === 'locked');
    const stairs = level.entities.find(({ variant }) => variant === 'down');
    level.move(
      level.entities.find(({ kind }) => kind === 'key'),
      stairs.x,
      stairs.y - 1,
    );
    expect(brokenLocks(level)).toContain('cannot be finished');
    level.remove(door);
    expect(brokenLocks(level)).toContain('0 locks opened of 1');
  });

  it('finds a lock that can be walked around', () => {
    const level = drawn('#######\n#k....#\n#.###.#\n#@.L.>#\n#######', { locks: 1 });
    for (const entity of level.entities) level.update(entity, { lock: 'red' });
    expect(brokenLocks(level)).toContain('finished without the red key');
  });
});
