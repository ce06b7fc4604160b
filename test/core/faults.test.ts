import { generate, levelFromAscii } from '../../src/core';

const fail = (message) => () => {
  throw new Error(message);
};

test('a listener that throws does not stop the others, and the caller gets its error', () => {
  const heard = [];
  const level = levelFromAscii('..')
    .on('terrain', fail('first'))
    .on('terrain', fail('second'))
    .on('terrain', (cell) => heard.push(cell));
  expect(() => level.setTerrain(1, 0, 'wall')).toThrow('first');
  expect(heard).toEqual([{ x: 1, y: 0 }]);
});

test('a call that a listener makes throws to that listener', () => {
  const level = levelFromAscii('..').on('add', fail('inner'));
  level.on('terrain', () => expect(() => level.add({ kind: 'monster', x: 0, y: 0 })).toThrow('inner'));
  level.setTerrain(1, 0, 'wall');
  expect.assertions(1);
});

test.each(['listener', 'chance'])('a %s that throws costs a streamed level none of its other entities', (culprit) => {
  const reveal = (isFaulty) => {
    const chance = isFaulty && culprit === 'chance' ? fail('broken') : () => 0;
    const populate = [
      { kind: 'trap', chance },
      { kind: 'monster', chance: 0.1 },
    ];
    const level = generate({ generator: 'rooms', seed: 1, stream: true, populate });
    const heard = [];
    if (isFaulty && culprit === 'listener') level.on('add', fail('broken'));
    level.on('add', ({ id }) => heard.push(id)).on('reveal', (cells) => heard.push(cells.length));
    if (isFaulty) expect(() => level.reveal(level.start, 20)).toThrow('broken');
    else level.reveal(level.start, 20);
    return { heard, entities: level.entities };
  };
  expect(reveal(false).entities.length).toBeGreaterThan(10);
  expect(reveal(true)).toEqual(reveal(false));
});
